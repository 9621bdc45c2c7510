// `spinneret join`.
#pragma once

#include <spinneret/bot.hpp>
#include <spinneret/company.hpp>
#include <spinneret/screen.hpp>

#include "client.hpp"
#include "pack_matching.hpp"
#include "player_key.hpp"

namespace spn::net {

struct JoinOptions : ScreenOptions {
  Text address{};
  Text code{};
  Text name{};
  Row hero_class = no_row;
  bool watch = false;
  bool bot = false;

  static void describe(Fields<JoinOptions>& field) {
    field(&JoinOptions::address, "address", "The server's HOST:PORT").positional().required();
    field(&JoinOptions::code, "code", "The join code that the server printed").required();
    field(&JoinOptions::name, "name",
          "Your hero: a new one, or yours from before. Otherwise you are asked");
    field(&JoinOptions::hero_class, "class", "A new hero's class").of("classes");
    field(&JoinOptions::watch, "watch", "Only watch");
    field(&JoinOptions::bot, "bot", "Let the explorer bot play, with no screen");
    describe_screen(field);
  }
};

// A person at a remote seat.
class RemotePlay {
 public:
  RemotePlay(Client& client, const Seat& seat, Screen& screen)
      : client_(client), seat_(seat), screen_(screen), company_(seat.link<Company>()) {}

  void play() {
    if (const LiveScreens screens{seat_.context(), optional}) screens.follow({this, fetch_news});
    if (const Courses courses{seat_.context(), optional}) courses.entrust(course_keeper());
    for (Wish wish = SPN_PLAY_ON; wish != SPN_OVER; wish = screen_.step()) {
      const bool stays = wish != SPN_LEAVE && take_in(true);
      // The end of the run is shown even if the server has already gone.
      if (wish == SPN_LEAVE || (!stays && client_.view(0).outcome == SPN_PLAYING)) return;
    }
    if (client_.farewell()) return;
    client_.send(WatchOn{});
    screen_.notify("You watch on.", false);
    watch();
  }

  void watch() {
    constexpr int32_t long_while = 60'000;
    while (take_in(false) && screen_.watch(long_while)) {
    }
  }

 private:
  // The interface calls these, so nothing may be thrown.
  template <class Work>
  static std::invoke_result_t<Work, RemotePlay&> guarded(void* self, Work work) {
    RemotePlay& play = *static_cast<RemotePlay*>(self);
    try {
      return work(play);
    } catch (const std::exception& error) {
      play.client_.fail(error.what());
      return std::invoke_result_t<Work, RemotePlay&>();
    }
  }

  static bool fetch_news(void* self) {
    return guarded(self, [](RemotePlay& play) { return play.take_in(true); });
  }

  spn_course_keeper course_keeper() {
    return {this,
            [](void* self, const Course* course) {
              guarded(self, [=](RemotePlay& play) { play.client_.set_course(*course); });
            },
            [](void* self) { guarded(self, [](RemotePlay& play) { play.client_.halt(); }); },
            [](void* self) { guarded(self, [](RemotePlay& play) { play.client_.settle(); }); },
            [](void* self) {
              return guarded(self, [](RemotePlay& play) { return play.client_.course_news(); });
            }};
  }

  // False once the server has gone.
  bool take_in(bool playing) {
    seat_.check();
    if (const char* words = company_.take_speech(); words != nullptr && playing)
      client_.send(Speech{words});
    client_.catch_up();
    for (const std::string& line : client_.take_speeches()) screen_.notify(line.c_str(), false);

    const PartyNews& news = client_.party();
    const int32_t own = playing ? client_.seat() : -1;
    std::vector<Companion> companions;
    std::string prompt;
    for (int32_t number = 0; const Member& member : news.members) {
      if (number != own && !member.name.empty())
        companions.push_back({member.name.c_str(), member.health, member.away});
      if (number == news.awaited && news.members.size() > 1)
        prompt = number == own ? "Your turn" : "Waiting for " + member.name;
      ++number;
    }
    if (!prompt.empty() && news.seconds > 0) prompt += fmt::format(": {} s", news.seconds);
    company_.show({client_.farewell() ? -1 : client_.descriptor(), lend(companions), prompt.c_str(),
                   news.awaited == own});
    return !client_.farewell();
  }

  Client& client_;
  const Seat& seat_;
  Screen& screen_;
  Company company_;
};

class JoinCommand : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&JoinCommand::run>("join",
                                          "Play in, or watch, a game that `serve` is holding");
  }

  explicit JoinCommand(const Context& context) : Tool(context) {}

 private:
  // Unwinds the screen, so that the game can start again with the server's packs.
  struct OtherPacks : std::exception {
    explicit OtherPacks(Words options) : choices(std::move(options)) {}

    Words choices;  // Options that spare the player from choosing a hero again.
  };

  int32_t run(const JoinOptions& options) {
    if (options.bot && (options.watch || options.name.size == 0))
      throw Failure("--bot needs a --name, and cannot --watch");
    const RowNames names(*this);
    std::unique_ptr<Client> client;
    try {
      const Seat seat(*this);
      if (options.bot) {
        client = std::make_unique<Client>(names, text(options.address));
        enter(*client, seat, options, std::string(text(options.name)), options.hero_class);
        let_the_bot_play(*client, seat);
      } else if (!join_with_a_screen(names, client, seat, options)) {
        return 0;
      }
    } catch (const OtherPacks& other) {
      const PackMatching matching(*this, client->servers_packs());
      client.reset();
      restart_if_needed(*this, matching.rules(), other.choices);
      throw Failure(matching.advice());
    }
    const std::optional<Farewell>& farewell = client->farewell();
    if (farewell && farewell->fault) throw Failure(farewell->reason);
    if (farewell) fmt::print("{}\n", utf8::harmless(farewell->reason));
    return 0;
  }

  // False if the player left before connecting.
  bool join_with_a_screen(const RowNames& names, std::unique_ptr<Client>& client, const Seat& seat,
                          const JoinOptions& options) const {
    Screen screen(seat);
    screen.use_settings(*this);
    screen.obey(options);
    spn_run_plan hero{options.watch ? "" : options.name.data, options.hero_class};
    if (!options.watch && options.name.size == 0) {
      screen.open();
      hero = screen.welcome({.plan = hero, .start = SPN_AS_GUEST}).plan;
      if (hero.name == nullptr) return false;
    }
    client = std::make_unique<Client>(names, text(options.address));
    enter(*client, seat, options, hero.name, hero.hero_class);
    screen.open();
    RemotePlay remote(*client, seat, screen);
    if (options.watch) {
      remote.watch();
    } else {
      remote.play();
    }
    return true;
  }

  // Returns once there is something to see.
  void enter(Client& client, const Seat& seat, const JoinOptions& options, const std::string& name,
             Row hero_class) const {
    client.send(Hello{.code = std::string(text(options.code)),
                      .rows = client.names().fingerprint(),
                      .name = name,
                      .key = name.empty() ? "" : player_key(*this, client.game()),
                      .hero_class = std::string(id_of(hero_class)),
                      .wants_briefings = !options.bot && !options.watch});
    for (bool told = false; !client.view(0).has_hero && !client.farewell();) {
      if (client.is_admitted() && client.party().members.empty() && !std::exchange(told, true)) {
        fmt::print(
            "Nobody has joined this game yet. You will watch as soon as somebody does; Ctrl-C "
            "leaves.\n");
        std::fflush(stdout);
      }
      client.catch_up(1000);
    }
    if (!client.servers_packs().packs.empty()) {
      Words choices;
      if (options.name.size == 0 && !name.empty()) choices.push_back("--name=" + name);
      if (!options.hero_class && hero_class)
        choices.push_back(fmt::format("--class={}", id_of(hero_class)));
      throw OtherPacks(std::move(choices));
    }
    if (!client.view(0).has_hero) throw Failure(client.farewell().value_or(Farewell{}).reason);
    seat.sit_remote(client);
  }

  static void let_the_bot_play(Client& client, const Seat& seat) {
    const auto bot = seat.link<Bot>();
    while (!client.farewell() && client.view(0).outcome == SPN_PLAYING) {
      client.catch_up(client.view(0).due ? 0 : 1000);
      client.take_speeches();
      if (client.view(0).due) bot.play(SPN_BOT_EXPLORER);
      seat.check();
    }
    const View& last = client.view(0);
    if (last.outcome != SPN_PLAYING)
      fmt::print("{} {} at turn {}.\n", utf8::harmless(last.name),
                 last.outcome == SPN_WON ? "won" : "died", last.turn);
  }
};

}  // namespace spn::net
