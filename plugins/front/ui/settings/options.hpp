// What a player may choose. The file, its reader and the options screen all follow Options::each.
#pragma once

#include <map>
#include <set>
#include <spinneret/display.hpp>
#include <spinneret/plugin.hpp>

namespace spn::ui {

struct Options;

template <class Value>
struct Option {
  Value Options::*member;
  const char* name;
  const char* title;
  const char* doc;
  const char* table = nullptr;      // Of a row.
  std::vector<int32_t> steps = {};  // Those offered for a percentage, from the least to the most.
};

struct Options {
  Row layout = no_row;
  Row palette = no_row;
  Row colours = no_row;
  bool ascii_only = false;
  bool mouse = true;
  bool hints = true;
  int32_t fight_above = 30;
  int32_t animation_percent = 100;
  bool reduced_flashing = false;

  template <class Visit>
  static void each(Visit visit) {
    visit(Option<Row>{&Options::layout, "layout", "Keyboard layout",
                      "Which letters walk. Whatever they displace takes a letter that is freed.",
                      "layouts"});
    visit(Option<Row>{&Options::palette, "palette", "Palette", "The colours of every screen.",
                      "palettes"});
    visit(Option<bool>{&Options::ascii_only, "ascii_only", "ASCII only",
                       "For a font that lacks some of the glyphs."});
    visit(Option<bool>{&Options::mouse, "mouse", "Mouse",
                       "Click to move and aim; right-click to look. Shift-drag selects text."});
    visit(Option<bool>{&Options::hints, "hints", "Hints",
                       "Each is given once. Turning them on in the game starts them again."});
    visit(Option<int32_t>{&Options::fight_above,
                          "fight_above",
                          "Auto-fight above",
                          "The fight key stops at this percentage of your health, or below it.",
                          nullptr,
                          {0, 15, 30, 50, 70, 90}});
    visit(Option<int32_t>{&Options::animation_percent,
                          "animation_percent",
                          "Animation time",
                          "In percent of the normal. Any key ends an animation at once.",
                          nullptr,
                          {10, 25, 50, 75, 100, 150, 200, 300, 500}});
    visit(Option<bool>{&Options::reduced_flashing, "reduced_flashing", "Reduced flashing",
                       "Animations hold their colours in place of flickering."});
    visit(Option<Row>{&Options::colours, "colours", "Colours",
                      "How many colours to use. The sixteen show every fact.", "colour_modes"});
  }
};

// Switches and keys go by id, so that those of a pack that is off for a while are kept.
struct SettingValues {
  using Keys = std::map<std::string, std::vector<Key>, std::less<>>;

  Options options;
  std::map<std::string, bool> feel;
  Keys keys;
  std::set<std::string> absent;  // The options that name a row that is not loaded.
};

}  // namespace spn::ui
