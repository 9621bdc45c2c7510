// What a scenario file holds. docs/scenarios.md explains it.
#pragma once

#include <spinneret/camera.hpp>
#include <spinneret/effects.hpp>

namespace spn::scenario {

class ScenarioRun;

// The family of steps. Its cases are all this plugin's own.
struct Step {
  void (*take)(void* self, const void* parameters, ScenarioRun*);
  static constexpr auto type_name = "step";
};

struct Symbol {
  Text letter{};
  Row kind = no_row;

  static void describe(Fields<Symbol>& field) {
    field(&Symbol::letter, "letter");
    field(&Symbol::kind, "kind").of("terrain,monsters,objects,items");
  }
};

struct Scenario {
  Text title{};
  Text caption{};
  int64_t seed = 1;
  Row hero_class = no_row;
  bool kit = false;
  spn_text_list map{};
  List<Symbol> legend;
  Row stage = no_row;
  Row route = no_row;
  int32_t heroes = 1;
  Point screen{80, 24};
  spn_variant_list steps{};

  static constexpr auto type_name = "scenario";
  static void describe(Fields<Scenario>& field) {
    field(&Scenario::title, "title", "What menus and pictures call it");
    field(&Scenario::caption, "caption", "Shown in the log as it starts");
    field(&Scenario::seed, "seed", "Of its world").range(0, INT64_MAX);
    field(&Scenario::hero_class, "class", "Of its heroes; otherwise the first").of("classes");
    field(&Scenario::kit, "kit", "On a drawn map, the heroes have their class's kit");
    field(&Scenario::map, "map", "Lines of ASCII: # wall, . floor, a comma dark floor, @ a hero");
    field(&Scenario::legend, "legend", "The map's other letters").keyed();
    field(&Scenario::stage, "stage", "With no map, a practice run starts here").of("stages");
    field(&Scenario::route, "route", "That the stage is on").of("routes");
    field(&Scenario::heroes, "heroes", "How many start on the stage").range(1, 8);
    field(&Scenario::screen, "screen", "Columns and rows of its pictures");
    field(&Scenario::steps, "steps", "Taken in order").of(Step::type_name).required();
  }
};

// Where a step happens, or to whom. With nothing given it is the first hero.
struct Spot {
  Text who{};
  Row site = no_row;
  int32_t nth = 0;
  Point at = nowhere;
  Point offset{};
};

// Gives a step that derives from Spot the keys of one.
template <class T>
void describe_spot(Fields<T>& field) {
  field(&Spot::who, "who", "A letter of the map, a name given by `place`, or @, @2 and on");
  field(&Spot::site, "site", "The nearest site with this tag").of("sites");
  field(&Spot::nth, "nth", "Of several, counting from 0").range(0, 10'000);
  field(&Spot::at, "at", "A tile");
  field(&Spot::offset, "offset", "Added to the tile");
}

}  // namespace spn::scenario
