// A tool that lets another program play. Each line of its input is a request in JSON, and gets one
// line in reply: {"error": ..}, or what the hero now knows. lookahead.py uses it.
//
//   {"do": "new", "seed": 7}                     starts a run, and replies with its "world" number
//   {"do": "clone", "world": 1}                  copies one, dice and all
//   {"do": "act", "world": 1, "action": "walking:walk", "target": [4, 2]}     also "slot", "choice"
//   {"do": "drop", "world": 1}                   frees one
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <spinneret/lines.hpp>
#include <spinneret/playtest.hpp>

namespace spn::pipe {

using Json = nlohmann::json;

struct NoOptions {
  static void describe(Fields<NoOptions>& /*field*/) {}
};

class Pipe : public Tool {
 public:
  explicit Pipe(const Context& context) : Tool(context) {}

  static void declare(Declarations& declare) {
    declare.subcommand<&Pipe::serve>("pipe", "Let a program play, through input and output");
  }

 private:
  int32_t serve(const NoOptions& /*options*/) {
    for (std::string line; std::getline(std::cin, line);) {
      Json reply;
      try {
        reply = answer(Json::parse(line));
      } catch (const std::exception& error) {
        reply = {{"error", error.what()}};
      }
      write_output(reply.dump(-1, ' ', true, Json::error_handler_t::replace) + "\n");
    }
    games_.clear();
    return 0;
  }

  Json answer(const Json& request) {
    const std::string verb = request.at("do");
    if (verb == "new") {
      const int number = keep(World(*this, request.at("seed").get<uint64_t>()));
      games_.at(number).seat().link<Runs>().begin({.name = "Program"});
      return report(number);
    }
    const int number = request.at("world");
    if (!games_.contains(number)) throw Failure("there is no world " + std::to_string(number));
    if (verb == "clone") return report(keep(World(*this, games_.at(number).world().snapshot())));
    if (verb == "act") return act(number, request);
    if (verb != "drop") throw Failure("there is no request " + verb);
    games_.erase(number);
    return Json::object();
  }

  int keep(World world) {
    games_.try_emplace(++last_number_, *this, std::move(world));
    return last_number_;
  }

  Json act(int number, const Json& request) const {
    const auto target = request.value("target", std::array<int32_t, 2>{});
    const Command command{.action = named_row(request.at("action")),
                          .target = {target[0], target[1]},
                          .slot = request.value("slot", 0),
                          .choice = named_row(request.value("choice", ""))};
    const Reply reply = games_.at(number).world().submit(0, command);
    games_.at(number).world().check();
    Json known = report(number);
    known["accepted"] = reply.reception == SPN_ACCEPTED;
    return known;
  }

  Row named_row(const std::string& id) const {
    const Row found = id.empty() ? no_row : row(nullptr, id.c_str(), optional);
    if (!id.empty() && found == no_row) throw Failure("there is no row " + id);
    return found;
  }

  // It comes from the seat, so it holds only what the hero knows.
  Json report(int number) const {
    const Playtest& game = games_.at(number);
    const View& view = Seated(game.seat().context()).view(SPN_VIEW_THINGS | SPN_VIEW_STATUS);
    Json known{{"world", number},
               {"hash", game.world().hash()},
               {"turn", view.turn},
               {"playing", view.outcome == SPN_PLAYING},
               {"at", {view.at.x, view.at.y}},
               {"enemies", Json::array()}};
    for (const Gauge& gauge : span(view.gauges)) known["gauges"][id_of(gauge.gauge)] = gauge.value;
    for (const Sighting& seen : span(view.sightings)) {
      if (!(seen.flags & SPN_SIGHTING_HOSTILE)) continue;
      known["enemies"].push_back({{"kind", id_of(seen.noun.look)},
                                  {"at", {seen.at.x, seen.at.y}},
                                  {"health", seen.health}});
    }
    return known;
  }

  std::map<int, Playtest> games_;
  int last_number_ = 0;
};

SPN_EXPORT =
    plugin<Pipe>({.id = "pipe", .version = "1.0.0", .role = SPN_ROLE_TOOL, .needs = "runs"});

}  // namespace spn::pipe
