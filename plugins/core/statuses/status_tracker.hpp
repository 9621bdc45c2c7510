#pragma once

#include <algorithm>
#include <spinneret/combat.hpp>
#include <spinneret/effects.hpp>
#include <spinneret/hooks.hpp>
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

struct ActiveStatus {
  Row status = no_row;
  int32_t turns = 0;
  Entity actor = nobody;

  static void describe(Fields<ActiveStatus>& field) {
    field(&ActiveStatus::status, "status").of("statuses").required();
    field(&ActiveStatus::turns, "turns").range(0, INT32_MAX);
    field(&ActiveStatus::actor, "actor");
  }
};

struct ActiveStatuses {
  List<ActiveStatus> statuses;  // Oldest first; never empty.

  static constexpr auto type_name = "afflicted";
  static void describe(Fields<ActiveStatuses>& field) { field(&ActiveStatuses::statuses, "bouts"); }
};

// Keeps who has which status, and for how long.
class StatusTracker : public Rules {
 public:
  explicit StatusTracker(const Context& context) : Rules(context) {
    on<&StatusTracker::tick>("run statuses", SPN_PRIORITY_PREPARE);
    on<&StatusTracker::displaced>("end what holds in place", SPN_PRIORITY_PREPARE);
    on<&StatusTracker::wounded>("end what pain ends");
    on<&StatusTracker::cancelled>("end what is magical");
    on<&StatusTracker::polymorphed>("end what the old shape had");
    on<&StatusTracker::show_badges>("show statuses");
    on<&StatusTracker::list_statuses>("list statuses", SPN_PRIORITY_OBSERVE);
  }

  bool apply(const Affliction& offered) {
    Affliction dose = offered;
    const Status& status = statuses_[dose.status];
    if (dose.turns <= 0 || !creatures_.has(dose.target)) return false;
    if (is_immune(dose.target, status)) {
      tell(status.resisted, dose.target, dose.status);
      return false;
    }
    dose.turns = turns_after_hooks(dose);
    if (dose.turns <= 0) return false;
    if (ActiveStatus* active = find(dose.target, dose.status)) {
      if (status.refreshes && dose.turns > active->turns)
        *active = {dose.status, dose.turns, dose.source.actor};
      return status.refreshes;
    }
    for (const Row ousted : status.ousts) service_.end(dose.target, ousted);
    if (!exists(dose.target)) return false;
    // Told first, as it may blind the target or make it invisible.
    tell(status.start, dose.target, dose.status);
    push(active_statuses_.add(dose.target).statuses, {dose.status, dose.turns, dose.source.actor});
    stats_.grant(dose.target, {dose.status});
    return true;
  }

  void end(Entity entity, Row status) {
    const ActiveStatus* active = find(entity, status);
    if (active == nullptr) return;
    const Source source{active->actor, status};
    List<ActiveStatus>& statuses = active_statuses_[entity].statuses;
    erase_if(statuses, [&](const ActiveStatus& other) { return other.status == status; });
    if (statuses.size == 0) active_statuses_.remove(entity);
    stats_.revoke(entity, {status});
    tell(statuses_[status].finish, entity, status);
    effects_.run_on(statuses_[status].on_end, entity, source);
    moments_.announce({.moment = recover_, .owner = entity, .other = entity, .means = status});
  }

  void end_by(Entity entity, Ending ending) {
    for (const ActiveStatus& active : copy_of(statuses_of(entity))) {
      if (statuses_[active.status].ended_by & ending) service_.end(entity, active.status);
    }
  }

  int32_t turns_left(Entity entity, Row status) const {
    const ActiveStatus* active = find(entity, status);
    return active != nullptr ? active->turns : 0;
  }

  Row newest(Entity entity) const {
    Row shown = no_row;
    for (const ActiveStatus& active : statuses_of(entity)) {
      if (!statuses_[active.status].secret) shown = active.status;
    }
    return shown;
  }

  bool struggle(Entity entity) {
    bool freed = false;
    for (const ActiveStatus& active : copy_of(statuses_of(entity))) {
      const int32_t chance = statuses_[active.status].struggle;
      if (dice_.chance(chance)) {
        service_.end(entity, active.status);
        freed = true;
      } else if (chance > 0) {
        tell(struggles_, entity, active.status);
      }
    }
    return freed;
  }

 private:
  std::span<ActiveStatus> statuses_of(Entity entity) const {
    const ActiveStatuses* all = active_statuses_.find(entity);
    return all != nullptr ? span(all->statuses) : std::span<ActiveStatus>{};
  }

  ActiveStatus* find(Entity entity, Row status) const {
    for (ActiveStatus& active : statuses_of(entity)) {
      if (active.status == status) return &active;
    }
    return nullptr;
  }

  int32_t turns_after_hooks(const Affliction& dose) const {
    const Entity giver = dose.source.actor != dose.target ? dose.source.actor : nobody;
    Moment moment{inflict_, giver, dose.target, nobody, dose.status, no_row, {}, dose.turns};
    if (!moments_.fire(moment)) return 0;
    moment = {afflicted_, dose.target, giver, nobody, dose.status, no_row, {}, moment.amount};
    return moments_.fire(moment) ? moment.amount : 0;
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
  bool keeps(Entity affected, Row status) const {
    return is_idle(heroes_.find(affected)) && statuses_[status].remedy == 0;
  }

  void tick(const OnTurn& now) {
    if (active_statuses_.begin() == active_statuses_.end()) return;
    affected_.clear();
    for (const Entity creature : maps_[now.map].creatures) {
      if (active_statuses_.has(creature)) affected_.push_back(creature);
    }
    for (const Entity affected : affected_) {
      for (const ActiveStatus& before : copy_of(statuses_of(affected))) {
        if (find(affected, before.status) == nullptr || keeps(affected, before.status)) continue;
        effects_.run_on(statuses_[before.status].each_turn, affected,
                        {before.actor, before.status});
        ActiveStatus* active = find(affected, before.status);
        if (active != nullptr && --active->turns <= 0) service_.end(affected, before.status);
      }
    }
  }

  void displaced(const OnDisplaced& moved) { end_by(moved.entity, by_displacement); }
  void cancelled(const OnCancelled& event) { end_by(event.target, by_cancellation); }

  void polymorphed(const OnPolymorphed& event) {
    end_by(event.target, by_polymorph);
    for (const ActiveStatus& active : copy_of(statuses_of(event.target))) {
      if (is_immune(event.target, statuses_[active.status]))
        service_.end(event.target, active.status);
    }
  }

  void wounded(const OnWounded& event) {
    end_by(event.harm.victim, by_wounds);
    for (const ActiveStatus& active : copy_of(statuses_of(event.harm.victim))) {
      if (holds(statuses_[active.status].ended_by_elements, event.harm.element))
        service_.end(event.harm.victim, active.status);
    }
  }

  void show_badges(const OnView& viewing) const {
    if (!(viewing.parts & SPN_VIEW_STATUS)) return;
    for (const ActiveStatus& active : statuses_of(viewing.hero)) {
      const Status& status = statuses_[active.status];
      if (!status.secret) views_.show_badge({active.status, active.turns, status.remedy});
    }
  }

  void list_statuses(const OnDescribe& about) const {
    for (const ActiveStatus& active : statuses_of(about.subject)) {
      if (statuses_[active.status].secret) continue;
      views_.show_line(
          {.message = status_line_, .subject = {active.status, 1}, .amount = active.turns});
    }
  }

  Components<ActiveStatuses> active_statuses_{*this};
  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Map> maps_{*this};
  Facet<Status> statuses_{*this};
  Effects effects_{*this};
  Moments moments_{*this};
  Stats stats_{*this};
  Views views_{*this};
  Statuses service_{*this};
  Dice dice_{*this, "struggles"};
  Row inflict_ = row("moments", "inflict");
  Row afflicted_ = row("moments", "afflicted");
  Row recover_ = row("moments", "recover");
  Row struggles_ = message("struggles");
  Row status_line_ = message("status_line");
  std::vector<Entity> affected_;
};

}  // namespace spn::statuses
