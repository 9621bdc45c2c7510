// Keeps those who are in the lobby told of the games that they can watch, and of the boards.
#pragma once

#include <map>

#include "homes.hpp"
#include "page_messages.hpp"
#include "process.hpp"

namespace spn::web {

class Lobby {
 public:
  Lobby(Network& network, const Homes& homes, Invocation command)
      : network_(network),
        homes_(homes),
        scores_command_(command.subcommand("scores").add("--json")) {}

  bool is_empty() const { return guests_.empty(); }
  void admit(SocketId socket, const Path& home) {
    guests_[socket] = {};
    tell_of_own(socket, home);
  }
  void lose(SocketId socket) { guests_.erase(socket); }

  // What that visitor can come back to.
  void tell_of_own(SocketId socket, const Path& home) const {
    Json parties = Json::array();
    for (const Path& note : files_in(home / "joined")) {
      if (!homes_.has(homes_.of_party(note.filename()))) {
        write_note(note, "");
      } else if (parties.size() < most_parties_listed) {
        parties.push_back({{"id", note.filename().native()}, {"hero", read_note(note)}});
      }
    }
    network_.send(socket,
                  message({{"own", {{"hero", read_note(home / "hero")}, {"parties", parties}}}}));
  }

  void show(const Json& games) {
    Message latest = message({{"games", games}});
    if (!games_.bytes || *games_.bytes != *latest.bytes) games_ = std::move(latest);
    read_boards_if_stale();
    tell_everyone();
  }

 private:
  static constexpr size_t most_parties_listed = 8;
  static constexpr size_t longest_backlog = 16 << 10;

  // What it was last sent.
  struct Guest {
    Message games, boards;
  };

  void tell_everyone() {
    for (auto& [socket, guest] : guests_) {
      if (network_.backlog(socket) > longest_backlog) continue;
      if (guest.games.bytes != games_.bytes) network_.send(socket, guest.games = games_);
      if (guest.boards.bytes != boards_.bytes) network_.send(socket, guest.boards = boards_);
    }
  }

  // By a child, as the file may be long. The daily board changes at midnight, UTC.
  void read_boards_if_stale() {
    std::error_code absent;
    const Edition edition{file_size(homes_.scores(), absent),
                          std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())};
    if (reader_ || edition == edition_) return;
    const auto take_boards = [this] {
      if (reader_->succeeded()) boards_ = Message::text(reader_->last_line());
      reader_.reset();
      tell_everyone();
    };
    reader_ = std::make_unique<Process>(network_, scores_command_, homes_.root(),
                                        Process::Listener{take_boards});
    edition_ = edition;
  }

  using Edition = std::pair<uintmax_t, std::chrono::sys_days>;

  Network& network_;
  const Homes& homes_;
  Invocation scores_command_;
  std::map<SocketId, Guest> guests_;
  Message games_, boards_;
  Edition edition_{};
  std::unique_ptr<Process> reader_;
};

}  // namespace spn::web
