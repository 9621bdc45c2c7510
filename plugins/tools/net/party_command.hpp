// `spinneret party`.
#pragma once

#include <spinneret/lines.hpp>

#include "client.hpp"
#include "owners_pass.hpp"

namespace spn::net {

struct PartyOptions {
  Text name{};
  Text free{};
  Text give_back{};

  static void describe(Fields<PartyOptions>& field) {
    field(&PartyOptions::name, "name", "The game's, as given to `serve`; otherwise `party`");
    field(&PartyOptions::free, "free",
          "Take this hero out of the run for good, so that a new one can join");
    field(&PartyOptions::give_back, "give_back",
          "Let the next player who joins under this hero's name have it, with no key");
  }
};

class PartyCommand : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&PartyCommand::run>(
        "party", "List the seats of a game that you are serving, free one, or give a hero back");
  }

  explicit PartyCommand(const Context& context) : Tool(context) {}

 private:
  int32_t run(const PartyOptions& options) {
    if (options.free.size > 0 && options.give_back.size > 0)
      throw Failure("give --free or --give-back, not both");
    const std::string game = name_of_game(options.name);
    const Path path = OwnersPass::path_for(*this, game);
    const Words pass = exists(path) ? items_of(read_text(path, 1 << 10), ' ') : Words();
    if (pass.size() != 2)
      throw Failure(fmt::format(
          "you are serving no game called \"{}\": start `spinneret serve` first", game));

    Request request{pass[1]};
    if (options.free.size > 0) request = {pass[1], Request::free, std::string(text(options.free))};
    if (options.give_back.size > 0)
      request = {pass[1], Request::give_back, std::string(text(options.give_back))};
    const RowNames names(*this);
    Client client(names, pass[0]);
    client.send(request);
    const Farewell& farewell = client.await_farewell();
    if (farewell.fault) throw Failure(farewell.reason);
    say(farewell.reason);
    return 0;
  }
};

}  // namespace spn::net
