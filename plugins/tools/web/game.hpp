// One visitor's process, from the title screen or a party's form until they leave.
#pragma once

#include "audience.hpp"
#include "homes.hpp"
#include "process.hpp"
#include "rate_limit.hpp"
#include "web/hidden_paths.hpp"

namespace spn::web {

class Game {
 public:
  struct Plan {
    SocketId player = 0;
    Path home;
    Path hero_note;     // Where the name of the hero to come back to is kept.
    std::string party;  // Its id, if any.
    Greeting greeting;
  };

  Game(Network& network, const Invocation& command, Plan plan, std::function<void()> ended)
      : network_(network),
        plan_(std::move(plan)),
        audience_(std::make_shared<Audience>(network, plan_.player)),
        process_(network, Invocation(command).set_variable("SPINNERET_DISPLAY", display_plugin),
                 plan_.home,
                 {.ended = std::move(ended), .sent = [this](auto packet) { hear(packet); }}) {}

  const Plan& plan() const { return plan_; }
  const Hero& hero() const { return hero_; }
  const std::string& id() const { return id_; }  // For watchers.
  bool can_be_watched() const { return !hero_.name.empty() && !process_.is_stopping(); }
  Clock::time_point last_input() const { return last_input_; }
  Audience& audience() const { return *audience_; }
  const Process& process() const { return process_; }

  void press(Key key) {
    last_input_ = Clock::now();
    count_input();
    process_.send(packet(Packet::key, static_cast<int32_t>(key)));
  }

  void resize(Point size) {
    count_input();
    plan_.greeting.columns = size.x;
    plan_.greeting.rows = size.y;
    process_.send(packet(Packet::size, size.x, size.y));
  }

  // It saves and ends. The player is told why once it has.
  void stop(Message last_words = farewell("")) {
    if (!process_.is_stopping()) last_words_ = std::move(last_words);
    process_.stop();
  }

  // Once the process has ended.
  void see_everyone_out() {
    audience_->dismiss_watchers(player_has_left);
    // Turned away under that name, they are asked for one the next time.
    if (!plan_.party.empty() && !process_.succeeded() && hero_.name.empty())
      write_note(plan_.hero_note, "");
    const bool as_asked = process_.succeeded() && last_words_.bytes;
    network_.send(plan_.player, as_asked ? last_words_ : farewell(own_last_words()));
    network_.close(plan_.player);
  }

 private:
  static constexpr auto player_has_left = "The player has left that game.";

  void count_input() {
    if (!human_pace_.spend() && !std::exchange(is_demoted_, true)) process_.demote();
  }

  std::string own_last_words() const {
    constexpr std::string_view signature = "spinneret: ";
    std::string_view line = process_.last_line();
    if (process_.succeeded()) return plan_.party.empty() ? "" : without_paths(line);
    if (!line.starts_with(signature)) return "The game has failed. Its last save stands.";
    std::string complaint = without_paths(line.substr(signature.size()));
    utf8::capitalise(complaint);
    return complaint.ends_with('.') ? complaint : complaint + ".";
  }

  void hear(std::string_view bytes) try {
    const std::string_view body = bytes.substr(1);
    switch (static_cast<Packet>(bytes[0])) {
      case Packet::opened:
        return process_.send(packet(Packet::greeting, plan_.greeting));
      case Packet::repaint:
        return audience_->repaint(body);
      case Packet::controls:
        return offer(wire::decode<Controls>(no_rows, body));
      case Packet::log:
        return audience_->add_to_log(wire::decode<std::vector<std::string>>(no_rows, body));
      case Packet::hero:
        return follow(wire::decode<Hero>(no_rows, body));
      default:
        throw wire::Garbled("a packet is out of place");
    }
  } catch (const wire::Garbled& fault) {
    stop(farewell(std::string("The game has failed: ") + fault.what() + "."));
  }

  void offer(const Controls& controls) {
    Json buttons = Json::array();
    for (const Button& button : controls.buttons)
      buttons.push_back({{"key", button.key}, {"label", button.label}});
    audience_->set_controls(message({{"buttons", buttons}, {"expects", controls.expects}}));
  }

  void follow(Hero hero) {
    hero_ = std::move(hero);
    plan_.greeting.resume.clear();
    // In a party, one who has fallen comes back to watch on.
    write_note(plan_.hero_note, hero_.is_playing || !plan_.party.empty() ? hero_.name : "");
    if (hero_.name.empty()) audience_->dismiss_watchers(player_has_left);
  }

  Network& network_;
  Plan plan_;
  std::string id_ = new_secret();
  Hero hero_;
  Clock::time_point last_input_ = Clock::now();
  RateLimit human_pace_{70, 250};
  bool is_demoted_ = false;
  Message last_words_;
  std::shared_ptr<Audience> audience_;
  Process process_;
};

}  // namespace spn::web
