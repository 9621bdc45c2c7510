#pragma once

#include <algorithm>
#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/statuses.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/views.hpp>

namespace spn::statuses {

enum Ending : uint32_t {
  by_displacement = 1,
  by_wounds = 2,
  by_cancellation = 4,
  by_polymorph = 8,
  by_cure = 16
};

struct Status {
  Row start = no_row;
  Row finish = no_row;
  Row resisted = no_row;
  EffectList each_turn{};
  EffectList on_end{};
  bool refreshes = true;
  bool secret = false;
  uint32_t ended_by = 0;
  List<Row> ended_by_elements;
  List<Row> ousts;
  List<Row> prevented_by;
  int32_t struggle = 0;
  uint32_t remedy = 0;

  static constexpr auto type_name = "status";
  static void describe(Fields<Status>& field) {
    field(&Status::start, "start", "Told as it begins").of("messages");
    field(&Status::finish, "finish", "Told as it ends").of("messages");
    field(&Status::resisted, "resisted", "Told of one that is immune").of("messages");
    field(&Status::each_turn, "each_turn", "On whoever has it, on its source's account")
        .of(SPN_VERBS);
    field(&Status::on_end, "on_end", "Likewise, however it ends").of(SPN_VERBS);
    field(&Status::refreshes, "refreshes", "A longer dose takes the place of what is left");
    field(&Status::secret, "secret", "It has no badge and no tint");
    field(&Status::ended_by, "ended_by", "What ends it early")
        .bits("displacement,wounds,cancellation,polymorph,cure");
    field(&Status::ended_by_elements, "ended_by_elements", "A wound from one of these ends it")
        .of("elements");
    field(&Status::ousts, "ousts", "The statuses that it ends").of("statuses");
    field(&Status::prevented_by, "prevented_by", "Traits that make a creature immune").of("traits");
    field(&Status::struggle, "struggle", "Percent chance that trying to walk ends it")
        .range(0, 100);
    field(&Status::remedy, "remedy", "The purposes of what ends it; none if it is welcome")
        .bits(SPN_PURPOSE_NAMES);
  }
};

struct Bout {
  Row status = no_row;
  int32_t turns = 0;
  Entity actor = nobody;

  static void describe(Fields<Bout>& field) {
    field(&Bout::status, "status").of("statuses").required();
    field(&Bout::turns, "turns").range(0, INT32_MAX);
    field(&Bout::actor, "actor");
  }
};

struct Afflicted {
  List<Bout> bouts;  // Oldest first; never empty.

  static constexpr auto type_name = "afflicted";
  static void describe(Fields<Afflicted>& field) { field(&Afflicted::bouts, "bouts"); }
};

// Keeps who has which status, and for how long.
class Ward : public Rules {
 public:
  explicit Ward(const Context& context) : Rules(context) {
    on<&Ward::tick>("run statuses", SPN_PRIORITY_PREPARE);
    on<&Ward::displaced>("end what holds in place", SPN_PRIORITY_PREPARE);
    on<&Ward::wounded>("end what pain ends");
    on<&Ward::cancelled>("end what is magical");
    on<&Ward::polymorphed>("end what the old shape had");
    on<&Ward::show_badges>("show statuses");
    on<&Ward::list_statuses>("list statuses", SPN_PRIORITY_OBSERVE);
  }

  bool apply(const Affliction& dose) {
    const Status& status = statuses_[dose.status];
    if (dose.turns <= 0 || !creatures_.has(dose.target)) return false;
    if (is_immune(dose.target, status)) {
      tell(status.resisted, dose.target, dose.status);
      return false;
    }
    if (Bout* bout = find(dose.target, dose.status)) {
      if (status.refreshes && dose.turns > bout->turns)
        *bout = {dose.status, dose.turns, dose.source.actor};
      return status.refreshes;
    }
    for (const Row ousted : status.ousts) service_.end(dose.target, ousted);
    if (!exists(dose.target)) return false;
    // Told first, as it may blind the target or make it invisible.
    tell(status.start, dose.target, dose.status);
    push(afflicted_.add(dose.target).bouts, {dose.status, dose.turns, dose.source.actor});
    stats_.grant(dose.target, {dose.status});
    return true;
  }

  void end(Entity entity, Row status) {
    const Bout* bout = find(entity, status);
    if (bout == nullptr) return;
    const Source source{bout->actor, status};
    List<Bout>& bouts = afflicted_[entity].bouts;
    erase_if(bouts, [&](const Bout& other) { return other.status == status; });
    if (bouts.size == 0) afflicted_.remove(entity);
    stats_.revoke(entity, {status});
    tell(statuses_[status].finish, entity, status);
    effects_.run_on(statuses_[status].on_end, entity, source);
  }

  void end_by(Entity entity, Ending ending) {
    for (const Bout& bout : copy_of(bouts_of(entity))) {
      if (statuses_[bout.status].ended_by & ending) service_.end(entity, bout.status);
    }
  }

  int32_t turns_left(Entity entity, Row status) const {
    const Bout* bout = find(entity, status);
    return bout != nullptr ? bout->turns : 0;
  }

  Row newest(Entity entity) const {
    Row shown = no_row;
    for (const Bout& bout : bouts_of(entity)) {
      if (!statuses_[bout.status].secret) shown = bout.status;
    }
    return shown;
  }

  bool struggle(Entity entity) {
    bool freed = false;
    for (const Bout& bout : copy_of(bouts_of(entity))) {
      const int32_t chance = statuses_[bout.status].struggle;
      if (dice_.chance(chance)) {
        service_.end(entity, bout.status);
        freed = true;
      } else if (chance > 0) {
        tell(struggles_, entity, bout.status);
      }
    }
    return freed;
  }

 private:
  std::span<Bout> bouts_of(Entity entity) const {
    const Afflicted* afflicted = afflicted_.find(entity);
    return afflicted != nullptr ? span(afflicted->bouts) : std::span<Bout>{};
  }

  Bout* find(Entity entity, Row status) const {
    for (Bout& bout : bouts_of(entity)) {
      if (bout.status == status) return &bout;
    }
    return nullptr;
  }

  bool is_immune(Entity entity, const Status& status) const {
    const auto traits = span(status.prevented_by);
    return std::any_of(traits.begin(), traits.end(),
                       [&](Row trait) { return stats_.has(entity, trait); });
  }

  void tell(Row message, Entity entity, Row status) const {
    views_.tell({.message = message, .subject = entity, .means = status});
  }

  // An absent player does not pay for the party's time with a potion.
  bool keeps(Entity patient, Row status) const {
    return is_idle(heroes_.find(patient)) && statuses_[status].remedy == 0;
  }

  void tick(const OnTurn& now) {
    patients_.clear();
    for (const Entity creature : maps_[now.map].creatures) {
      if (afflicted_.has(creature)) patients_.push_back(creature);
    }
    for (const Entity patient : patients_) {
      for (const Bout& before : copy_of(bouts_of(patient))) {
        if (find(patient, before.status) == nullptr || keeps(patient, before.status)) continue;
        effects_.run_on(statuses_[before.status].each_turn, patient, {before.actor, before.status});
        Bout* bout = find(patient, before.status);
        if (bout != nullptr && --bout->turns <= 0) service_.end(patient, before.status);
      }
    }
  }

  void displaced(const OnDisplaced& moved) { end_by(moved.entity, by_displacement); }
  void cancelled(const OnCancelled& event) { end_by(event.target, by_cancellation); }

  void polymorphed(const OnPolymorphed& event) {
    end_by(event.target, by_polymorph);
    for (const Bout& bout : copy_of(bouts_of(event.target))) {
      if (is_immune(event.target, statuses_[bout.status])) service_.end(event.target, bout.status);
    }
  }

  void wounded(const OnWounded& event) {
    end_by(event.harm.victim, by_wounds);
    for (const Bout& bout : copy_of(bouts_of(event.harm.victim))) {
      if (holds(statuses_[bout.status].ended_by_elements, event.harm.element))
        service_.end(event.harm.victim, bout.status);
    }
  }

  void show_badges(const OnView& viewing) const {
    if (!(viewing.parts & SPN_VIEW_STATUS)) return;
    for (const Bout& bout : bouts_of(viewing.hero)) {
      const Status& status = statuses_[bout.status];
      if (!status.secret) views_.show_badge({bout.status, bout.turns, status.remedy});
    }
  }

  void list_statuses(const OnDescribe& about) const {
    for (const Bout& bout : bouts_of(about.subject)) {
      if (statuses_[bout.status].secret) continue;
      views_.show_line(
          {.message = status_line_, .subject = {bout.status, 1}, .amount = bout.turns});
    }
  }

  Components<Afflicted> afflicted_{*this};
  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Facet<Status> statuses_{*this};
  Effects effects_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Statuses service_{*this};
  Dice dice_{*this, "struggles"};
  Row struggles_ = message("struggles");
  Row status_line_ = message("status_line");
  std::vector<Entity> patients_;
};

}  // namespace spn::statuses
