#pragma once

#include <set>
#include <spinneret/effects.hpp>
#include <spinneret/geometry.hpp>
#include <spinneret/views.hpp>

#include "chain_preview.hpp"
#include "view_builder.hpp"

namespace spn::view {

// A facet of messages.
struct Warning {
  bool refuses = false;

  static constexpr auto type_name = "warning";
  static void describe(Fields<Warning>& field) {
    field(
        &Warning::refuses, "refuses",
        "As a preview's warning, it means that nothing would happen, so it is shown as a refusal");
  }
};

// Answers a seat's questions, from its hero's knowledge alone.
class Answers : public Rules {
 public:
  static void declare(Declarations& declare) { declare.facet<Warning>("messages"); }

  explicit Answers(const Context& context) : Rules(context) {}

  const Answer& ask(int32_t seat, const Question& question) {
    AnswerBuffers& buffers = buffers_by_seat_[seat];
    buffers.answer = {.size = sizeof(Answer)};
    buffers.path.clear();
    buffers.area.clear();
    buffers.shown.clear();
    buffers.lines.clear();
    buffers.chain.clear();
    answer_buffers_ = &buffers;
    sightings_.set_answering(true);
    respond(seat, {question.topic, validated(question.command)});
    sightings_.set_answering(false);
    answer_buffers_ = nullptr;
    buffers.answer.path = lend(buffers.path);
    buffers.answer.area = lend(buffers.area);
    buffers.answer.lines = lend(buffers.lines);
    buffers.answer.chain = lend(buffers.chain);
    return buffers.answer;
  }

  void show_path(spn_points path) {
    if (answer_buffers_ != nullptr)
      answer_buffers_->path.insert(answer_buffers_->path.end(), begin(path), end(path));
  }
  void show_area(spn_points area) {
    if (answer_buffers_ == nullptr) return;
    for (const Point tile : area) {
      if (answer_buffers_->shown.emplace(tile.x, tile.y).second)
        answer_buffers_->area.push_back(tile);
    }
  }
  void show_line(const Phrase& line) {
    if (answer_buffers_ != nullptr) answer_buffers_->lines.push_back(line);
  }
  void warn(Row warning) {
    if (answer_buffers_ == nullptr) return;
    const Warning* terms = warnings_.find(warning);
    if (terms != nullptr && terms->refuses) {
      answer_buffers_->answer.refusal = warning;
    } else {
      answer_buffers_->answer.warning = warning;
    }
  }

 private:
  struct AnswerBuffers {
    Answer answer{};
    std::vector<Point> path;
    std::vector<Point> area;
    std::set<std::pair<int32_t, int32_t>> shown;  // The same, since shapes may overlap.
    std::vector<Phrase> lines;
    std::vector<Point> chain;
  };

  // As the host makes one that is submitted.
  Command validated(Command command) const {
    if (command.text == nullptr) command.text = "";
    for (Row* row : {&command.action, &command.choice}) {
      if (table_of(*row).empty()) *row = no_row;
    }
    return command;
  }

  void respond(int32_t seat, const Question& question) {
    const Command& command = question.command;
    if (question.topic == SPN_ASK_PREVIEW) {
      answer_buffers_->answer.refusal = turns_.refusal(seat, command);
      if (answer_buffers_->answer.refusal) return;
      chains_.begin(turns_.hero_at_seat(seat));
      turns_.preview(seat, command);
      answer_buffers_->answer.chain_harm = chains_.finish(answer_buffers_->chain);
      return;
    }
    const Entity hero = turns_.hero_at_seat(seat);
    if (!hero || !heroes_[hero].last_map) {
      answer_buffers_->answer.refusal = no_hero_;
    } else if (question.topic == SPN_ASK_ABOUT) {
      describe(hero, command);
    } else if (question.topic == SPN_ASK_ROUTE) {
      route(seat, hero, command.target);
    } else if (question.topic == SPN_ASK_EXPLORE) {
      explore(seat, hero);
    } else if (question.topic == SPN_ASK_RISK) {
      weigh_risk(seat, hero, command);
    }
  }

  void describe(Entity hero, const Command& command) {
    OnDescribe about{.hero = hero};
    if (command.slot != 0) {
      about.subject = items_ ? items_.in_slot(hero, command.slot) : nobody;
    } else if (command.choice) {
      about.row = command.choice;
    } else {
      const Entity creature = grid_.creature_at(heroes_[hero].last_map, command.target);
      if (creature && sight_.perceives(hero, creature)) about.subject = creature;
    }
    if (about.subject || about.row) describing_.propose(about);
    answer_buffers_->answer.matchup = about.matchup;
  }

  void weigh_risk(int32_t seat, Entity hero, const Command& command) {
    answer_buffers_->answer.refusal = turns_.refusal(seat, command);
    if (answer_buffers_->answer.refusal) return;
    turns_.preview(seat, command);
    const std::vector<Point>& struck = answer_buffers_->area;
    const FieldOfView& field = sight_.field(hero);
    const Exposure exposure = threats_.exposure(hero, command, !struck.empty());
    unseen_attackers_.each(hero, field, [&](const UnseenAttack& attack) {
      views_.show_line({.message = could_strike_,
                        .subject = {.count = 1, .flags = SPN_NOUN_UNSEEN},
                        .amount = attack.hardest,
                        .total = attack.hardest});
    });
    sightings_.gather(hero, in_view_);
    for (const Sighting& one : in_view_) {
      if (!(one.flags & SPN_SIGHTING_HOSTILE)) continue;
      // Waking takes a sleeper's whole act, unless a wound does it.
      if ((one.flags & SPN_SIGHTING_ASLEEP) && !holds(struck, one.at)) continue;
      const Threat threat = threats_.weigh(grid_.creature_at(field.map, one.at), exposure);
      if (threat.hits == 0 || threat.hardest == 0) continue;
      views_.show_line({.message = could_strike_,
                        .subject = one.noun,
                        .amount = threat.hardest,
                        .total = percent_of(threat.hardest, 100 * threat.hits)});
    }
  }

  const Plan& plan_with_dangers(int32_t seat, Entity hero) {
    const std::vector<Mark>& marks = view_builder_.marks_of(seat);
    const Plan& plan = views_.known_plan(hero);
    sightings_.overlook_friends(hero);
    for (const Mark& mark : marks) {
      if (mark.dangerous) sightings_.flag(mark.at, SPN_TILE_HAZARD);
    }
    return plan;
  }

  void route(int32_t seat, Entity hero, Point to) {
    const Plan& plan = plan_with_dangers(seat, hero);
    Search search{.from = heroes_[hero].last_at, .blocked = SPN_TILE_UNKNOWN, .to = to};
    if (to == search.from) return;
    if (is_used_from_beside(seat, plan, to)) {
      if (find_way(plan, search)) {
        answer_buffers_->path.pop_back();
        return;
      }
    } else if (!tile_is(plan, to, SPN_TILE_SOLID)) {
      if (!tile_is(plan, to, SPN_TILE_UNKNOWN) && find_way(plan, search)) return;
      // With no known way, strike out across what is unknown.
      search.blocked = 0;
      if (find_way(plan, search)) return;
    }
    answer_buffers_->answer.refusal = no_way_;
  }

  bool is_used_from_beside(int32_t seat, const Plan& plan, Point at) {
    if (!contains(plan, at) || !tile_is(plan, at, SPN_TILE_SOLID)) return false;
    const Triggers* known = triggers_.find(view_builder_.view(seat, 0).terrain[index_of(plan, at)]);
    return known != nullptr && known->on_use.size > 0;
  }

  void explore(int32_t seat, Entity hero) {
    const Plan& plan = plan_with_dangers(seat, hero);
    find_way(plan, {.from = heroes_[hero].last_at,
                    .blocked = SPN_TILE_UNKNOWN,
                    .goal = SPN_TILE_UNKNOWN | SPN_TILE_WANTED});
    std::vector<Point>& path = answer_buffers_->path;
    if (!path.empty() && tile_is(plan, path.back(), SPN_TILE_UNKNOWN)) path.pop_back();
    if (path.empty()) answer_buffers_->answer.refusal = all_explored_;
  }

  // Round creatures and hazards if it can, and through them if it must.
  bool find_way(const Plan& plan, Search search) {
    const uint32_t always = search.blocked | SPN_TILE_SOLID;
    search.blocked = always;
    if (!take(geometry_.route(plan, search))) return false;
    constexpr uint32_t hazards = SPN_TILE_HAZARD;
    for (const uint32_t avoided : {hazards | SPN_TILE_OCCUPIED, hazards}) {
      search.blocked = always | avoided;
      if (!crosses(plan, avoided) || take(geometry_.route(plan, search))) return true;
    }
    search.blocked = always | SPN_TILE_OCCUPIED;
    if (crosses(plan, SPN_TILE_OCCUPIED)) take(geometry_.route(plan, search));
    views_.warn(way_is_hazardous_);
    return true;
  }

  bool take(std::span<const Point> path) {
    if (!path.empty()) answer_buffers_->path.assign(path.begin(), path.end());
    return !path.empty();
  }

  bool crosses(const Plan& plan, uint32_t flags) const {
    const std::vector<Point>& path = answer_buffers_->path;
    return std::any_of(path.begin(), path.end() - 1,
                       [&](Point tile) { return tile_is(plan, tile, flags); });
  }

  ChainPreview& chains_ = part<ChainPreview>();
  Sightings& sightings_ = part<Sightings>();
  ViewBuilder& view_builder_ = part<ViewBuilder>();
  Threats& threats_ = part<Threats>();
  UnseenAttackers& unseen_attackers_ = part<UnseenAttackers>();
  Components<Hero> heroes_{*this};
  Facet<Triggers> triggers_{*this, optional};
  Facet<Warning> warnings_{*this};
  Event<OnDescribe> describing_{*this};
  Geometry geometry_{*this};
  Grid grid_{*this};
  Items items_{*this, optional};
  Sight sight_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Row no_hero_ = message("no_hero");
  Row no_way_ = message("no_way");
  Row all_explored_ = message("all_explored");
  Row way_is_hazardous_ = message("way_is_hazardous");
  Row could_strike_ = message("could_strike");
  std::vector<Sighting> in_view_;
  std::map<int32_t, AnswerBuffers> buffers_by_seat_;
  AnswerBuffers* answer_buffers_ = nullptr;
};

}  // namespace spn::view
