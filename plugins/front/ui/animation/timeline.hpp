// When each cue of a command is shown, and when each tile gives away what became of it.
#pragma once

#include <optional>

#include "animation/flourish_table.hpp"
#include "animation/overlays.hpp"

namespace spn::ui {

class Timeline : public Context {
 public:
  explicit Timeline(const Context& context) : Context(context) {}

  // Has every cue staged. False if there is nothing to show.
  bool compose(const View& before, const View& after) {
    const auto is_shown = [this](const Cue& cue) {
      return !flourishes_.choose(cue.phrase).empty();
    };
    if (std::none_of(begin(after.cues), end(after.cues), is_shown)) return false;
    beat_ = {.before = &before, .after = &after, .timeline = &timeline_of<Timeline>, .self = this};
    times_ = {};
    starts_.clear();
    reached_.assign(tile_count(after), untouched);
    for (const Cue& cue : after.cues) stage(cue);
    times_.settles = times_.last_blow;
    let_the_hero_step();
    conclude();
    return true;
  }

  int32_t blocks_until() const { return times_.blocks; }
  int32_t lingers_until() const { return std::max(times_.lingers, times_.blocks); }
  int32_t indulgence() const { return times_.indulgence; }
  int32_t settles() const { return times_.settles; }  // When the last cause has had its effect.

  // Whatever no cue explains, such as a monster's step, waits for what the hero did.
  int32_t reveals(size_t tile) const {
    return reached_[tile] != untouched ? reached_[tile] : times_.others.value_or(times_.settles);
  }

  // How many cues, from the first, have started by then.
  int32_t cues_by(int32_t now) const {
    const auto later = [now](int32_t start) { return start > now; };
    return static_cast<int32_t>(std::find_if(starts_.begin(), starts_.end(), later) -
                                starts_.begin());
  }

  // These three are the spn_timeline.
  void claim(spn_claim how, int32_t until) {
    until = std::min(until, SPN_LATEST);
    if (how == SPN_LINGERS) return put_off(times_.lingers, until);
    put_off(times_.blocks, until);
    if (how == SPN_INDULGES) put_off(times_.indulgence, until - beat_.start);
    if (how != SPN_HOLDS) return;
    put_off(times_.hold, until);
    put_off(times_.last_blow, until);
    const bool shot = beat_.cue != nullptr && beat_.cue->tiles.size > 0;
    if (shot && !times_.others && !is_you(beat_.cue->phrase.subject)) times_.others = beat_.start;
  }

  void reach(Point tile, int32_t time) {
    if (!contains(*beat_.after, tile)) return;
    time = std::clamp(time, 0, SPN_LATEST);
    put_off(reached_[index_of(*beat_.after, tile)], time);
    put_off(times_.last_blow, time);
    put_off(times_.blocks, time);
  }

  void show(spn_cue_beat beat, const FlourishList& flourishes) {
    for (const Variant flourish : flourishes) {
      if (++times_.flourishes > most_flourishes) return;
      if (!overlays_.allows(bindings_[flourish.which])) continue;
      beat.start = std::clamp(beat.start, times_.hold, SPN_LATEST);
      family_[flourish].call<&spn_flourish::stage>(&beat);
    }
  }

 private:
  static constexpr int32_t untouched = -1;
  static constexpr int32_t most_flourishes = 20'000;

  struct Times {
    int32_t hold = 0, last_blow = 0, settles = 0, blocks = 0, lingers = 0, indulgence = 0;
    std::optional<int32_t> others;  // When somebody else's missile sets off.
    int32_t flourishes = 0;
  };

  static void put_off(int32_t& time, int32_t until) { time = std::max(time, until); }
  static bool is_you(const Noun& noun) { return noun.flags & SPN_NOUN_YOU; }

  void stage(const Cue& cue) {
    const bool felt = is_you(cue.phrase.subject) && cue.at == nowhere && cue.from == nowhere &&
                      cue.tiles.size == 0;
    beat_.cue = &cue;
    beat_.at = felt ? beat_.after->at : cue.at;
    // The hero may know of a creature that it cannot see, but nothing is drawn in the dark.
    if (!CueBeat(beat_).in_sight(beat_.at)) beat_.at = nowhere;
    beat_.start = times_.hold;
    if (beat_.at != nowhere) put_off(beat_.start, reached_[index_of(*beat_.after, beat_.at)]);
    starts_.push_back(beat_.start);
    if (beat_.at == nowhere && cue.tiles.size == 0) return;
    const auto chosen = flourishes_.choose(cue.phrase);
    if (!chosen.empty() && cue.tiles.size == 0) reach(beat_.at, beat_.start);
    for (const FlourishRow* entry : chosen) {
      beat_.accent = flourishes_.accent(*entry, cue.phrase.means);
      show(beat_, entry->show);
    }
  }

  // A hero who moved with no cue to say so walked, before anything else happened.
  void let_the_hero_step() {
    const View& after = *beat_.after;
    const Point start = beat_.before->at;
    const auto is_there = [start](const Cue& cue) { return cue.at == start; };
    if (start == after.at || std::any_of(begin(after.cues), end(after.cues), is_there)) return;
    times_.others = 0;
    for (const Point tile : {start, after.at}) {
      if (contains(after, tile)) reached_[index_of(after, tile)] = 0;
    }
  }

  void conclude() {
    beat_.cue = nullptr;
    beat_.at = nowhere;
    for (const Overlays::Switch& one : overlays_.switches()) {
      beat_.start = times_.blocks;
      if (one.on) one.painter.call<&Overlay::conclude>(&beat_);
    }
  }

  const Overlays& overlays_ = part<Overlays>();
  FlourishTable& flourishes_ = part<FlourishTable>();
  Family<spn_flourish> family_{*this};
  std::span<const spn_binding> bindings_ = cases_of<spn_flourish>(*this);
  spn_cue_beat beat_{};
  Times times_;
  std::vector<int32_t> starts_;   // By cue.
  std::vector<int32_t> reached_;  // By tile.
};

}  // namespace spn::ui
