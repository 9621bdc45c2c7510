// The record as phrases, a chapter at a time, for whoever asks about a row of table "chapters".
#pragma once

#include <spinneret/items.hpp>
#include <spinneret/views.hpp>

#include "record.hpp"

namespace spn::chronicle {

class Chapters : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("chapters", "The parts of a run's story, for the character sheet and the morgue");
  }

  explicit Chapters(const Context& context) : Rules(context) {
    on<&Chapters::tell>("tell a chapter of the run");
  }

 private:
  void tell(const OnDescribe& about) const {
    const Record* record = about.row ? records_.find(about.hero) : nullptr;
    if (record == nullptr) return;
    if (about.row == path_) tell_path(*record);
    if (about.row == deeds_) tell_deeds(about.hero, *record);
    if (about.row == conducts_) tell_conducts(*record);
    if (about.row == slain_) tell_slain(*record);
  }

  void tell_path(const Record& record) const {
    for (const auto& [stage, turn, level] : record.path)
      views_.show_line(
          {.message = arrived_, .subject = {stage, 1}, .amount = turn, .total = level});
  }

  void tell_deeds(Entity hero, const Record& record) const {
    struct Deed {
      Highlight highlight;
      Row message;
    };
    std::vector<Deed> deeds;
    const auto add_kill = [&](const Highlight& kill) {
      deeds.push_back({kill, is_named(kill.means) ? slew_with_ : slew_});
    };
    std::for_each(begin(record.named_kills), end(record.named_kills), add_kill);
    add_kill(record.hardest_kill);
    deeds.push_back({record.best_combo, combo_});
    const Highlight& escape = record.narrowest_escape;
    if (escape.amount <= narrow) deeds.push_back({escape, escape.foe ? mauled_ : hurt_});

    std::stable_sort(deeds.begin(), deeds.end(), [](const Deed& a, const Deed& b) {
      return a.highlight.turn < b.highlight.turn;
    });
    for (const auto& [highlight, message] : deeds) {
      if (highlight.turn < 0) continue;
      const bool is_item = table_of(highlight.means) == "items";
      views_.show_line({message,
                        {highlight.stage, 1},
                        {highlight.foe, 1},
                        {is_item ? items_.appearance(hero, highlight.means) : highlight.means, 1},
                        highlight.turn,
                        highlight.amount});
    }
  }

  void tell_conducts(const Record& record) const {
    for (const Row conduct : rows("conducts")) {
      if (!holds(record.broken, conduct))
        views_.show_line({.message = kept_, .subject = {conduct, 1}});
    }
  }

  void tell_slain(const Record& record) const {
    std::vector<Slain> slain = copy_of(record.slain);
    std::stable_sort(slain.begin(), slain.end(),
                     [](Slain a, Slain b) { return a.count > b.count; });
    for (const auto& [kind, count] : slain)
      views_.show_line({.message = tally_, .object = {kind, count}, .amount = count});
  }

  bool is_named(Row row) const {
    const Look* look = looks_.find(row);
    return look != nullptr && look->name.size > 0;
  }

  static constexpr int32_t narrow = 30;  // Percent of health.

  Components<Record> records_{*this};
  Facet<Look> looks_{*this};
  Items items_{*this};
  Views views_{*this};
  Row path_ = row("chapters", "path");
  Row deeds_ = row("chapters", "deeds");
  Row conducts_ = row("chapters", "conducts");
  Row slain_ = row("chapters", "slain");
  Row arrived_ = message("arrived_line");
  Row slew_ = message("slew_line");
  Row slew_with_ = message("slew_with_line");
  Row combo_ = message("combo_line");
  Row mauled_ = message("mauled_line");
  Row hurt_ = message("hurt_line");
  Row kept_ = message("kept_line");
  Row tally_ = message("tally_line");
};

}  // namespace spn::chronicle
