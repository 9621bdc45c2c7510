// `spinneret serve`.
#pragma once

#include "challenges.hpp"
#include "fresh_seed.hpp"
#include "invitation.hpp"
#include "owners_pass.hpp"
#include "rule_set.hpp"
#include "server.hpp"

namespace spn::net {

struct ServeOptions {
  Text listen{};
  Text name{};
  int64_t seed = -1;
  Row route = no_row;
  Row start = no_row;
  List<Row> challenges;
  int32_t turn_limit = Limits{}.turn_seconds;
  int32_t rate = Limits{}.messages_a_second;
  int32_t silence_limit = Limits{}.silent_seconds;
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
    describe_challenges(field);
    field(&ServeOptions::update_packs, "update_packs",
          "Move the saved game to the installed versions of its packs");
    field(&ServeOptions::turn_limit, "turn_limit",
          "Seconds that a player has for a turn in a fight")
        .range(1, 86'400);
    field(&ServeOptions::silence_limit, "silence_limit",
          "Seconds of silence after which a client, or the server, is taken to have gone")
        .range(4, 86'400);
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
    const std::string name = name_of_game(options.name);
    const RuleSet saved = saved_rules(*this, span(PartyFiles(saves_, name).found.snapshot));
    restart_if_needed(*this, rules_to_resume_with(*this, saved, {true, options.update_packs}));
    const RowNames names(*this);
    const uint64_t seed = options.seed >= 0 ? static_cast<uint64_t>(options.seed) : fresh_seed();
    Session session(*this, names, saves_,
                    {name, seed, options.route, options.start, span(options.challenges)});
    Server server(names, session, {options.turn_limit, options.rate, options.silence_limit});
    const Tcp::endpoint where =
        server.listen(options.listen.size > 0 ? text(options.listen) : "127.0.0.1:7117");
    if (!session.players().empty()) {
      fmt::print("Resuming the saved game at turn {}.\n", session.turn());
      if (options.seed >= 0 || options.route || options.start || options.challenges.size > 0)
        fmt::print(
            "--seed, --route, --start and --challenge are for a new game: give one another "
            "--name.\n");
    }
    const OwnersPass pass(OwnersPass::path_for(*this, name), spelt(from_this_machine(where)),
                          server.owners_secret());
    fmt::print("{}", invitation(where, session.notes().code));
    std::fflush(stdout);
    if (!server.run()) return 1;
    if (session.is_over())
      log_line(
          fmt::format("Each hero's morgue file is in {}/parties/morgue.", folder(SPN_FOLDER_DATA)));
    return 0;
  }

  Saves saves_{*this};
};

}  // namespace spn::net
