// One game's screen, kept up to date for its player and its watchers. Nobody waits for a socket
// that is slow: it misses repaints, and has the whole picture once it has caught up.
#pragma once

#include <map>

#include "page_messages.hpp"

namespace spn::web {

class Audience : public std::enable_shared_from_this<Audience> {
 public:
  Audience(Network& network, SocketId player) : network_(network), player_{player} {}

  size_t watchers() const { return watchers_.size(); }

  // `bytes` are those of a Repaint.
  void repaint(std::string_view bytes) {
    if (keeps_up(player_)) network_.send(player_.socket, Message::binary(std::string(bytes)));
    picture_.apply(wire::decode<Repaint>(no_rows, bytes));
    plan_round();
  }

  void set_controls(Message controls) {
    controls_ = std::move(controls);
    if (keeps_up(player_)) network_.send(player_.socket, controls_);
  }

  void add_to_log(const std::vector<std::string>& lines) {
    if (keeps_up(player_)) network_.send(player_.socket, message({{"log", lines}}));
    if (watchers_.empty()) return;
    for (const std::string& line : lines) {
      if (unheard_.size() < most_unheard) unheard_.push_back(line);
    }
    plan_round();
  }

  void admit(SocketId watcher) {
    watchers_[watcher] = {watcher, true};
    plan_round();
  }
  void lose(SocketId watcher) { watchers_.erase(watcher); }

  void dismiss_watchers(std::string_view reason) {
    for (const auto& [socket, watcher] : std::exchange(watchers_, {})) {
      network_.send(socket, farewell(reason));
      network_.close(socket);
    }
  }

  void drained(SocketId socket) {
    if (socket != player_.socket) {
      const auto watcher = watchers_.find(socket);
      if (watcher != watchers_.end() && watcher->second.is_behind) plan_round();
    } else if (std::exchange(player_.is_behind, false)) {
      network_.send(socket, as_message(picture_.whole()));
      if (controls_.bytes) network_.send(socket, controls_);
    }
  }

 private:
  static constexpr size_t longest_backlog = 64 << 10;
  static constexpr size_t most_unheard = 10;
  static constexpr size_t watchers_at_a_time = 4;
  static constexpr std::chrono::milliseconds between_rounds{50};

  struct Viewer {
    SocketId socket = 0;
    bool is_behind = false;
  };

  // Watchers are written to in rounds, a few at a time, so that no key waits for them.
  struct Round {
    Message changes, whole, log;  // Any may have no bytes.
    SocketId next = 0;
  };

  static Message as_message(const Repaint& repaint) {
    return Message::binary(wire::encode(no_rows, repaint));
  }

  bool keeps_up(Viewer& viewer) const {
    viewer.is_behind = viewer.is_behind || network_.backlog(viewer.socket) > longest_backlog;
    return !viewer.is_behind;
  }

  void later(Clock::duration delay, void (Audience::*step)()) {
    network_.after(delay, [weak = weak_from_this(), step] {
      if (const auto self = weak.lock()) ((*self).*step)();
    });
  }

  void plan_round() {
    wants_round_ = !watchers_.empty();
    if (wants_round_ && !std::exchange(is_in_round_, true))
      later(between_rounds, &Audience::start_round);
  }

  void start_round() {
    wants_round_ = false;
    round_ = {};
    if (watched_ != picture_) round_.changes = as_message(picture_.changes_from(watched_));
    if (!unheard_.empty()) round_.log = message({{"log", std::exchange(unheard_, {})}});
    watched_ = picture_;
    continue_round();
  }

  void continue_round() {
    auto watcher = watchers_.lower_bound(round_.next);
    for (size_t served = 0; watcher != watchers_.end(); ++watcher, ++served) {
      round_.next = watcher->first;
      if (served == watchers_at_a_time) return later({}, &Audience::continue_round);
      serve(watcher->second);
    }
    is_in_round_ = false;
    if (wants_round_) plan_round();
  }

  void serve(Viewer& watcher) {
    if (keeps_up(watcher)) {
      for (const Message& news : {round_.changes, round_.log}) {
        if (news.bytes) network_.send(watcher.socket, news);
      }
    } else if (network_.backlog(watcher.socket) == 0) {
      if (!round_.whole.bytes) round_.whole = as_message(watched_.whole());
      network_.send(watcher.socket, round_.whole);
      watcher.is_behind = false;
    }
  }

  Network& network_;
  Viewer player_;
  Picture picture_;
  Message controls_;
  std::map<SocketId, Viewer> watchers_;
  Picture watched_;  // As the watchers have it once the round is over.
  std::vector<std::string> unheard_;
  Round round_;
  bool is_in_round_ = false;
  bool wants_round_ = false;
};

}  // namespace spn::web
