// `spinneret serve`.
#pragma once

#include <random>

#include "rule_set.hpp"
#include "server.hpp"

namespace spn::net {

struct ServeOptions {
  Text listen{};
  Text name{};
  int64_t seed = -1;
  Row route = no_row;
  Row start = no_row;
  int32_t turn_limit = Limits{}.turn_seconds;
  int32_t rate = Limits{}.messages_a_second;
  bool update_packs = false;

  static void describe(Fields<ServeOptions>& field) {
    field(&ServeOptions::listen, "listen",
          "HOST:PORT; otherwise 127.0.0.1:7117, which only this machine can reach");
    field(&ServeOptions::name, "name",
          "Of the game's save, which is resumed if there is one; otherwise `party`");
    field(&ServeOptions::seed, "seed", "The number that a new run is made from; otherwise any")
        .range(0, INT64_MAX);
    field(&ServeOptions::route, "route", "The stages that a new run goes through").of("routes");
    field(&ServeOptions::start, "start", "Begin a new run at this stage, as practice").of("stages");
    field(&ServeOptions::update_packs, "update_packs",
          "Move the saved game to the installed versions of its packs");
    field(&ServeOptions::turn_limit, "turn_limit",
          "Seconds that a player has for a turn in a fight")
        .range(1, 86'400);
    field(&ServeOptions::rate, "rate", "The most messages a second that are read from one client")
        .range(10, 1'000'000);
  }
};

class ServeCommand : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&ServeCommand::run>("serve",
                                           "Hold a game for up to four players, and watchers");
  }

  explicit ServeCommand(const Context& context) : Tool(context) {}

 private:
  int32_t run(const ServeOptions& options) {
    // Neither a closed log nor a full disk should end everybody's game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    const std::string name(options.name.size > 0 ? text(options.name) : "party");
    const RuleSet saved = saved_rules(*this, span(PartyFiles(saves_, name).found.snapshot));
    restart_if_needed(*this, rules_to_resume_with(*this, saved, {true, options.update_packs}));
    const RowNames names(*this);
    const uint64_t seed = options.seed >= 0 ? static_cast<uint64_t>(options.seed)
                                            : std::random_device()() % 1'000'000'000;
    Session session(*this, names, saves_, {name, seed, options.route, options.start});
    Server server(names, session, {options.turn_limit, options.rate});
    const Tcp::endpoint where =
        server.listen(options.listen.size > 0 ? text(options.listen) : "127.0.0.1:7117");
    if (!session.players().empty()) {
      fmt::print("Resuming the saved game at turn {}.\n", session.turn());
      if (options.seed >= 0 || options.route || options.start)
        fmt::print("--seed, --route and --start are for a new game: give one another --name.\n");
    }
    if (!where.address().is_loopback())
      fmt::print("Other machines can reach this game, and its traffic is not encrypted.\n");
    const std::string host_name = where.address().is_v6() ? "[" + where.address().to_string() + "]"
                                                          : where.address().to_string();
    fmt::print("To join: spinneret join {}:{} --code {} --name NAME\n", host_name, where.port(),
               session.notes().code);
    std::fflush(stdout);
    return server.run() ? 0 : 1;
  }

  Saves saves_{*this};
};

}  // namespace spn::net
