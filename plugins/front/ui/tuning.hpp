// The interface's numbers and its title, from data.
#pragma once

#include <spinneret/plugin.hpp>

namespace spn::ui {

struct Tuning {
  List<Text> banner;
  Text motto{};
  List<Text> briefing;
  List<Text> names;
  int32_t pace = 0;
  int32_t work_pace = 0;
  int32_t longest_trip = 1000;
  int32_t longest_stay = 100;
  int32_t slowest_rest = 400;
  int32_t history = 500;
  int32_t frame_time = 20;
  int32_t longest_show = 3000;
  int32_t motion_lasts = 3000;
  int32_t motion_pace = 125;

  static constexpr auto type_name = "manner";
  static void describe(Fields<Tuning>& field) {
    field(&Tuning::banner, "banner", "The opening screen's title, a line a row; # is a block");
    field(&Tuning::motto, "motto", "The line under it");
    field(&Tuning::briefing, "briefing", "Paragraphs of advice at the end of the help");
    field(&Tuning::names, "names", "Suggested to a new hero: the first that has no save");
    field(&Tuning::pace, "pace", "Milliseconds between automatic steps").range(0, 1000);
    field(&Tuning::work_pace, "work_pace", "Likewise, while a goal is worked at").range(0, 1000);
    field(&Tuning::longest_trip, "longest_trip", "The most commands that one key may give")
        .range(1, 100000);
    field(&Tuning::longest_stay, "longest_stay", "The most turns that exploring waits at a goal")
        .range(1, 10000);
    field(&Tuning::slowest_rest, "slowest_rest",
          "A rest ends if a whole gauge would take more turns")
        .range(1, 100000);
    field(&Tuning::history, "history", "How many messages are kept").range(50, 100000);
    field(&Tuning::frame_time, "frame_time", "Milliseconds between the frames of an animation")
        .range(5, 200);
    field(&Tuning::longest_show, "longest_show", "A turn's animation is sped up to fit in this")
        .range(100, 60000);
    field(&Tuning::motion_lasts, "motion_lasts", "Milliseconds that flames move for after a key")
        .range(0, 60000);
    field(&Tuning::motion_pace, "motion_pace", "Milliseconds between their frames").range(20, 1000);
  }
};

class TuningTable : public Context {
 public:
  explicit TuningTable(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.table("interface", "One row, ui:manner, with the interface's title and numbers");
    declare.facet<Tuning>("interface", SPN_ALWAYS);
  }

  const Tuning& tuning() const { return *tuning_; }

 private:
  const Tuning* tuning_ = &Facet<Tuning>(*this)[row("interface", "manner")];
};

}  // namespace spn::ui
