// Gauges, badges and goals, each as a line.
#pragma once

#include "widgets/console.hpp"
#include "words/lexicon.hpp"

namespace spn::ui {

class Readouts : public Context {
 public:
  explicit Readouts(const Context& context) : Context(context) {}

  bool is_bar(const Gauge& gauge) const { return styles_[gauge.gauge].bar; }
  bool is_filled_by(const Gauge& gauge, uint32_t purposes) const {
    return styles_[gauge.gauge].purposes & purposes;
  }

  // Nothing leads the hero there unasked.
  bool is_optional(const Goal& goal) const {
    const GoalStyle* style = goal_styles_.find(goal.phrase.message);
    return goal.urgency < 0 || (style != nullptr && style->optional);
  }

  // "HP 12/20", or "Gold 30".
  Line figure(const Gauge& gauge) const {
    const bool low = is_filled_by(gauge, SPN_HEALS) && colour(gauge) != theme::of_health(100);
    Line line = console_.line(lexicon_.name(gauge.gauge));
    line.gap(1).add(std::to_string(gauge.value), low ? colour(gauge) : theme::strong);
    if (is_bar(gauge)) line.add("/").add(std::to_string(gauge.limit));
    return line;
  }

  Line figures(const View& view) const {
    Line line = console_.line();
    for (const Gauge& gauge : view.gauges) line.gap().add(figure(gauge));
    return line;
  }

  // "Ann, level 4 warden"
  Line hero(const View& view) const {
    return console_.line(view.name, theme::strong)
        .add(", level " + std::to_string(view.level) + " ")
        .add(lexicon_.name(view.hero_class));
  }

  // What goes before its bar. A count in thousands says less than the bar does, and never rests.
  Line caption(const Gauge& gauge) const {
    return is_vague(gauge) ? console_.line(lexicon_.name(gauge.gauge)) : figure(gauge);
  }

  // The same for any two gauges whose captions and bars are.
  Gauge as_shown(const Gauge& gauge) const {
    return is_vague(gauge) ? Gauge{gauge.gauge, percent(gauge), gauge.limit} : gauge;
  }

  Line bar(const Gauge& gauge, int32_t width) const {
    return bar(percent(gauge), width, colour(gauge));
  }

  // Anything at all shows, and only all of it fills the bar.
  Line bar(int32_t percent, int32_t width, Colour colour) const {
    const int32_t filled = std::max(percent * width / 100, percent > 0 ? 1 : 0);
    Line line = console_.line();
    line.add(coloured(theme::bar_full, colour), filled).add(theme::bar_empty, width - filled);
    return line;
  }

  Line badge(const Badge& badge) const {
    Line line = console_.line(lexicon_.title(badge.look), lexicon_.colour(badge.look));
    if (controls_.find(badge.look) != nullptr)
      return console_.line(key_name(keymap_.key(badge.look))).gap(1).add(line).back(SPN_MAGENTA);
    if (badge.turns > 0) line.add("(" + std::to_string(badge.turns) + ")");
    return line;
  }

  // "+1 long sword", "40 arrows", "no arrows", "Tumble(12)"
  Line asset(const Asset& asset) const {
    const bool ready = asset.turns == 0 && !(asset.flags & SPN_ASSET_UNUSABLE);
    if (is_counted(asset) && asset.noun.count == 0)
      return console_.line("No " + lexicon_.name({asset.noun.look, 2}, SPN_BARE), theme::alarm);
    Noun plain = asset.noun;
    plain.flags &= ~uint32_t{SPN_NOUN_CHARGES_KNOWN};
    std::string words = lexicon_.name(plain, SPN_BARE);
    if (plain.flags != asset.noun.flags) words += " [" + std::to_string(plain.charges) + "]";
    if (is_counted(asset) || asset.noun.count > 1)
      words = std::to_string(asset.noun.count) + ' ' + words;
    const Colour bright = is_a_rule(asset) ? lexicon_.colour(asset.noun.look) : theme::strong;
    Line line = console_.line(capitalised(words), ready ? bright : theme::body);
    if (asset.turns > 0) line.add("(" + std::to_string(asset.turns) + ")", theme::key);
    return line;
  }

  Line health(const Sighting& creature, int32_t width) const {
    return bar(creature.health, width, theme::of_health(creature.health));
  }

  // "asleep, poisoned"
  Line state(const Sighting& creature) const {
    const Intention intention = intention_of(creature);
    Line line = console_.line(intention.words, intention.alarming ? theme::alarm : theme::body);
    if (!creature.status) return line;
    line.add(line.width() > 0 ? ", " : "");
    return line.add(lexicon_.name(creature.status), lexicon_.colour(creature.status));
  }

  // "■■■· zZ"
  Line brief_state(const Sighting& creature) const {
    const Intention intention = intention_of(creature);
    Line line = health(creature, 4);
    if (!intention.brief.empty())
      line.gap(1).add(intention.brief, intention.alarming ? theme::alarm : theme::body);
    return line;
  }

  Line errand(const Goal& goal) const {
    const spn_tone tone = lexicon_.tone(goal.phrase);
    return console_.line(capitalised(lexicon_.say(goal.phrase)),
                         tone == SPN_TONE_PLAIN ? theme::body : theme::of_tone(tone));
  }

  // Where there is not room for both, the words give way to the bearing.
  Line goal(const View& view, const Goal& goal, int32_t room) const {
    Line line = errand(goal);
    const Line way = console_.line(bearing(view.at, goal.at));
    const int32_t whole = line.width() + (way.width() > 0 ? way.width() + 1 : 0);
    line.end_with(way, std::min(room, whole));
    return line;
  }

 private:
  bool is_vague(const Gauge& gauge) const {
    return gauge.limit >= 1000 && is_bar(gauge) && !is_filled_by(gauge, SPN_HEALS);
  }

  static int32_t percent(const Gauge& gauge) {
    if (gauge.limit <= 0 || gauge.value <= 0) return 0;
    const int64_t share = int64_t{gauge.value} * 100 / gauge.limit;
    return static_cast<int32_t>(std::clamp<int64_t>(share, 1, 100));
  }

  Colour colour(const Gauge& gauge) const {
    if (is_filled_by(gauge, SPN_HEALS)) return theme::of_health(percent(gauge));
    return lexicon_.colour(gauge.gauge);
  }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Keymap& keymap_ = part<Keymap>();
  Facet<Control> controls_{*this};
  Facet<GaugeStyle> styles_{*this};
  Facet<GoalStyle> goal_styles_{*this, optional};
};

}  // namespace spn::ui
