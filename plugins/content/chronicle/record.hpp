// What is noted of a hero's run as it goes. No rule reads it.
#pragma once

#include <spinneret/audit.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/journey.hpp>
#include <spinneret/look.hpp>
#include <spinneret/rewards.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/turns.hpp>

namespace spn::chronicle {

// The facet of table "conducts".
struct Conduct {
  List<Row> broken_by;

  static constexpr auto type_name = "conduct";
  static void describe(Fields<Conduct>& field) {
    field(&Conduct::broken_by, "broken_by", "A hero keeps it by never doing any of these")
        .of("actions");
  }
};

struct Arrival {
  Row stage = no_row;
  int32_t turn = 0;
  int32_t level = 0;

  static void describe(Fields<Arrival>& field) {
    field(&Arrival::stage, "stage").of("stages").required();
    field(&Arrival::turn, "turn");
    field(&Arrival::level, "level");
  }
};

struct Slain {
  Row kind = no_row;
  int32_t count = 0;

  static void describe(Fields<Slain>& field) {
    field(&Slain::kind, "kind").required();
    field(&Slain::count, "count").range(0, plenty);
  }
};

// Something worth telling. One whose `turn` is below zero has not happened.
struct Highlight {
  Row foe = no_row;
  Row means = no_row;
  Row stage = no_row;
  int32_t turn = -1;
  int32_t amount = 0;

  static void describe(Fields<Highlight>& field) {
    field(&Highlight::foe, "foe");
    field(&Highlight::means, "means");
    field(&Highlight::stage, "stage").of("stages");
    field(&Highlight::turn, "turn");
    field(&Highlight::amount, "amount");
  }
};

// A component of heroes that have been followed from their first turn.
struct Record {
  List<Arrival> path;  // Each stage once.
  List<Slain> slain;
  int32_t kills = 0;
  List<Highlight> named_kills;
  Highlight hardest_kill;  // Of those with no name. Its amount is the experience that it gave.
  Highlight best_combo;
  Highlight narrowest_escape;  // Its amount is the health that was left, in percent.
  List<Row> broken;

  static constexpr auto type_name = "record";
  static void describe(Fields<Record>& field) {
    field(&Record::path, "path");
    field(&Record::slain, "slain");
    field(&Record::kills, "kills").range(0, plenty);
    field(&Record::named_kills, "named_kills");
    field(&Record::hardest_kill, "hardest_kill");
    field(&Record::best_combo, "best_combo");
    field(&Record::narrowest_escape, "narrowest_escape");
    field(&Record::broken, "broken").of("conducts").required();
  }
};

class Recording : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("conducts", "Things that a hero may get through a run without doing");
    declare.facet<Conduct>("conducts", SPN_ALWAYS);
    declare.component<Record>();
  }

  explicit Recording(const Context& context) : Rules(context) {
    for (const Row conduct : rows("conducts")) {
      for (const Row action : conducts_[conduct].broken_by) breaches_.emplace_back(action, conduct);
    }
    on<&Recording::note_arrival>("chronicle an arrival", SPN_PRIORITY_OBSERVE);
    // After the kill has been credited.
    on<&Recording::note_kill>("chronicle a kill", SPN_PRIORITY_OBSERVE + 1);
    on<&Recording::note_wound>("chronicle a narrow escape", SPN_PRIORITY_OBSERVE);
    on<&Recording::note_command>("chronicle a broken conduct", SPN_PRIORITY_OBSERVE);
  }

 private:
  static constexpr uint32_t most_named_kills = 50;

  void note_arrival(const OnEntered& entered) const {
    Record* record = entered.from ? records_.find(entered.hero) : &records_.add(entered.hero);
    if (record == nullptr) return;
    const auto is_here = [&](const Arrival& old) { return old.stage == entered.stage; };
    if (std::none_of(begin(record->path), end(record->path), is_here))
      push(record->path, {entered.stage, turn(), heroes_[entered.hero].level});
  }

  // The kill belongs to whichever hero's count has just gone up.
  void note_kill(const OnDeath& death) const {
    for (const Entity hero : records_) {
      const Progress* progress = progress_.find(hero);
      Record& record = records_[hero];
      if (progress == nullptr || progress->kills == record.kills) continue;
      record.kills = progress->kills;
      const Row foe = kind_of(death.harm.victim);
      count(record.slain, foe);
      Highlight highlight{foe, death.harm.source.means, stage_of(death.place.map), turn(),
                          stats_.value(death.harm.victim, experience_)};
      if (!has_a_name(foe)) {
        if (highlight.amount > record.hardest_kill.amount) record.hardest_kill = highlight;
      } else if (record.named_kills.size < most_named_kills) {
        push(record.named_kills, highlight);
      }
      highlight.amount = progress->combo;
      if (highlight.amount > std::max(record.best_combo.amount, 1)) record.best_combo = highlight;
    }
  }

  void note_wound(const OnWounded& wounded) const {
    const Entity hero = wounded.harm.victim;
    Record* record = records_.find(hero);
    if (record == nullptr) return;
    const int64_t left = int64_t{health_[hero].points} * 100 / stats_.value(hero, max_health_);
    Highlight& closest = record->narrowest_escape;
    if (closest.turn >= 0 && left >= closest.amount) return;
    const Source& source = wounded.harm.source;
    closest = {source.actor && source.actor != hero ? kind_of(source.actor) : no_row, source.means,
               stage_of(heroes_[hero].last_map), turn(),
               static_cast<int32_t>(std::clamp<int64_t>(left, 1, 100))};
  }

  void note_command(const OnCommand& given) const {
    for (const auto& [action, conduct] : breaches_) {
      if (action != given.command.action || !given.accepted) continue;
      Record* record = records_.find(turns_.hero_at_seat(given.seat));
      if (record != nullptr && !holds(record->broken, conduct)) push(record->broken, conduct);
    }
  }

  void count(List<Slain>& slain, Row kind) const {
    Slain* old =
        std::find_if(begin(slain), end(slain), [&](Slain one) { return one.kind == kind; });
    Slain& entry = old != end(slain) ? *old : push(slain, {kind});
    entry.count = std::min(entry.count + 1, plenty);
  }

  bool has_a_name(Row kind) const {
    const Look* look = looks_.find(kind);
    return (look != nullptr && look->grammar >= SPN_UNIQUE) ||
           stats_.value_as(nobody, kind, boss_) > 0;
  }

  Row stage_of(Entity map) const {
    const Place* place = places_.find(map);
    return place != nullptr ? place->stage : no_row;
  }

  Components<Health> health_{*this};
  Components<Hero> heroes_{*this};
  Components<Place> places_{*this};
  Components<Progress> progress_{*this};
  Components<Record> records_{*this};
  Facet<Conduct> conducts_{*this};
  Facet<Look> looks_{*this};
  Stats stats_{*this};
  Turns turns_{*this};
  Row experience_ = row("stats", "experience");
  Row max_health_ = row("stats", "max_health");
  Row boss_ = row("traits", "boss");
  std::vector<std::pair<Row, Row>> breaches_;  // An action, and a conduct that it breaks.
};

}  // namespace spn::chronicle
