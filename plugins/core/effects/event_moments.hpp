#pragma once

#include <spinneret/journey.hpp>

#include "hook_runner.hpp"

namespace spn::effects {

// A component of the world: the monsters that have borne a hook for each turn. The rest cost
// nothing as turns pass.
struct Tickers {
  List<Entity> monsters;

  static constexpr auto type_name = "tickers";
  static void describe(Fields<Tickers>& field) { field(&Tickers::monsters, "monsters"); }
};

// Fires the moments that the core's events stand for. The others are fired where they happen.
class EventMoments : public Rules {
 public:
  static void declare(Declarations& declare) { declare.component<Tickers>(); }

  explicit EventMoments(const Context& context) : Rules(context) {
    on<&EventMoments::pass_turn>("run the hooks of a turn");
    on<&EventMoments::weigh_harm>("let hooks amend harm", SPN_PRIORITY_AMEND);
    on<&EventMoments::wound>("run the hooks of a wound");
    on<&EventMoments::kill>("run the hooks of a kill");
    on<&EventMoments::push>("run the hooks of a push");
    on<&EventMoments::arrive>("run the hooks of an arrival", SPN_PRIORITY_OBSERVE);
    on<&EventMoments::change_kind>("see whether a new kind has a hook for each turn");
    if (any_ticks("monsters")) on<&EventMoments::create>("see whether it has a hook for each turn");
    if (any_ticks("statuses")) on<&EventMoments::afflict>("see whether a status has one");
  }

  // It has come to bear the row.
  void note(Entity entity, Row row) {
    if (!hook_runner_.hooks(row, turn_) || table_of(kind_of(entity)) != "monsters") return;
    List<Entity>& monsters = tickers_.add(the_world).monsters;
    if (!holds(monsters, entity)) Rules::push(monsters, entity);
  }

 private:
  bool any_ticks(const char* table) const {
    return std::ranges::any_of(rows(table),
                               [&](Row row) { return hook_runner_.hooks(row, turn_); });
  }

  void create(const OnEntityCreated& created) { note(created.entity, created.kind); }
  void change_kind(const OnPolymorphed& event) { note(event.target, kind_of(event.target)); }
  void afflict(const OnMoment& moment) {
    if (moment.moment == afflicted_) note(moment.owner, moment.means);
  }

  void pass_turn(const OnTurn& now) {
    for (const Entity hero : now.heroes) {
      if (!heroes_[hero].idle) moments_.announce({turn_, hero, hero});
    }
    Tickers* tickers = tickers_.find(the_world);
    if (tickers == nullptr) return;
    erase_if(tickers->monsters, [&](Entity monster) { return !exists(monster); });
    // A hook may add to the list.
    for (uint32_t index = 0, count = tickers->monsters.size; index < count; ++index) {
      const Entity monster = tickers->monsters.data[index];
      const Position* place = positions_.find(monster);
      if (place != nullptr && place->map == now.map) moments_.announce({turn_, monster, monster});
    }
  }

  // The same, as whoever did it has it.
  static Moment doing(Row moment, const Harm& harm) {
    Moment done = suffering(moment, harm);
    std::swap(done.owner, done.other);
    return done;
  }

  Verdict weigh_harm(OnHarm& proposed) const {
    const bool is_price =
        proposed.harm.spares && proposed.harm.source.actor == proposed.harm.victim;
    if (is_price) return SPN_CARRY_ON;
    for (Moment moment : {doing(harm_, proposed.harm), suffering(harmed_, proposed.harm)}) {
      moment.amount = proposed.harm.amount;
      if (!moments_.fire(moment)) return SPN_VETO;
      proposed.harm.amount = moment.amount;
    }
    return SPN_CARRY_ON;
  }

  void wound(const OnWounded& wounded) const {
    moments_.announce(doing(wound_, wounded.harm));
    moments_.announce(suffering(wounded_, wounded.harm));
  }

  void kill(const OnDeath& death) const {
    Moment moment = doing(kill_, death.harm);
    moment.place = death.place;
    moments_.announce(moment);
  }

  void push(const OnDisplaced& moved) const {
    const auto [actor, means] = moved.source;
    if (moved.cause == SPN_MOVE_PLACE || actor == moved.entity || (!actor && !means)) return;
    if (!creatures_.has(moved.entity)) return;
    const int32_t tiles = distance(moved.from.at, moved.to.at);
    moments_.announce({push_, actor, moved.entity, nobody, means, no_row, {}, tiles});
    moments_.announce({pushed_, moved.entity, actor, nobody, means, no_row, {}, tiles});
  }

  void arrive(const OnEntered& entered) const {
    const Entity hero = entered.hero;
    if (!entered.from) moments_.announce({start_, hero, hero});
    moments_.announce(
        {arrive_, hero, hero, nobody, entered.stage, no_row, {}, entered.first ? 1 : 0});
  }

  const HookRunner& hook_runner_ = part<HookRunner>();
  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Position> positions_{*this};
  Components<Tickers> tickers_{*this};
  Moments moments_{*this};
  Row turn_ = row("moments", "turn");
  Row harm_ = row("moments", "harm");
  Row harmed_ = row("moments", "harmed");
  Row wound_ = row("moments", "wound");
  Row wounded_ = row("moments", "wounded");
  Row kill_ = row("moments", "kill");
  Row push_ = row("moments", "push");
  Row pushed_ = row("moments", "pushed");
  Row start_ = row("moments", "start");
  Row arrive_ = row("moments", "arrive");
  Row afflicted_ = row("moments", "afflicted");
};

}  // namespace spn::effects
