// Menus that are not of offers: everything that can be done, and everything that is in view.
#pragma once

#include "scene/scene.hpp"
#include "widgets/menus.hpp"
#include "words/command_list.hpp"
#include "words/descriptions.hpp"

namespace spn::ui {

class ListMenus : public Context {
 public:
  explicit ListMenus(const Context& context) : Context(context) {}

  // Each is under the key that does it on the map, which works here too. Empty if it is cancelled.
  KeyGroup choose_command() {
    std::vector<KeyGroup> groups = command_list_.groups();
    std::erase_if(groups, [this](const KeyGroup& group) {
      const Binding* binding = keymap_.find_binding(group.front());
      return binding != nullptr && binding->use == Use::menu;
    });
    Menu menu{.title = "Commands", .escape = "close"};
    for (const KeyGroup& group : groups) {
      menu.items.push_back({console_.line(capitalised(command_list_.names(group)), theme::strong),
                            keymap_.key(group.front()),
                            wrapped_text({command_list_.account(group)})});
    }
    return menus_.choose(menu, scene_.backdrop()) ? groups[menu.selected] : KeyGroup();
  }

  // The place of the one to go to.
  std::optional<Point> choose_sight() {
    Sights sights = list_sights();
    if (sights.places.empty()) {
      log_.add("There is nothing in view.", SPN_TONE_QUIET);
      return std::nullopt;
    }
    Menu menu{.title = "In view", .items = sights.items, .escape = "close", .confirm = "go there"};
    menu.refresh = [&] {
      Sights latest = list_sights();
      if (latest.places.empty()) return;
      const auto nearest = std::ranges::min_element(latest.places, {}, [&](Point place) {
        return distance(place, sights.places[menu.selected]);
      });
      menu.selected = static_cast<size_t>(nearest - latest.places.begin());
      sights = std::move(latest);
      menu.items = sights.items;
    };
    if (!menus_.choose(menu, scene_.backdrop())) return std::nullopt;
    return sights.places[menu.selected];
  }

 private:
  struct Sights {
    std::vector<Menu::Item> items;
    std::vector<Point> places;
  };

  Sights list_sights() {
    const View& view = scene_.now();
    Sights sights;
    std::string heading;
    const auto add = [&](Line label, const Lines& account, Point at) {
      label.end_with(console_.line(bearing(view.at, at)), 30);
      sights.items.push_back(
          {label, SPN_NO_KEY, wrapped_text(account), std::exchange(heading, "")});
      sights.places.push_back(at);
    };
    for (const bool living : {true, false}) {
      heading = living ? "Creatures" : "Things";
      for (const Sighting& one : living ? creatures_in_view(view) : things_in_view(view)) {
        add(descriptions_.label(one.noun), descriptions_.of(one), one.at);
      }
    }
    heading = "Places";
    for (const Point at : fixtures_in_view(view)) {
      const Row terrain = view.terrain[index_of(view, at)];
      if (lexicon_.description(terrain).empty()) continue;  // Such as a road.
      add(descriptions_.label({terrain, 1}), descriptions_.of(terrain), at);
    }
    heading = "Air and ground";
    std::vector<Row> listed;
    for (const Mark& mark : view.marks) {
      if (holds(listed, mark.look) || lexicon_.description(mark.look).empty()) continue;
      listed.push_back(mark.look);
      add(descriptions_.label({mark.look, 1}), descriptions_.of(mark.look), mark.at);
    }
    const auto has_a_rule = [&](Point at) {
      return !tile_is(view, at, SPN_TILE_FIXTURE) &&
             !lexicon_.description(view.terrain[index_of(view, at)]).empty();
    };
    for (const Point at : terrain_in_view(view, has_a_rule)) {
      const Row terrain = view.terrain[index_of(view, at)];
      add(descriptions_.label({terrain, 1}), descriptions_.of(terrain), at);
    }
    return sights;
  }

  const Keymap& keymap_ = part<Keymap>();
  const Console& console_ = part<Console>();
  const CommandList& command_list_ = part<CommandList>();
  const Lexicon& lexicon_ = part<Lexicon>();
  Log& log_ = part<Log>();
  Menus& menus_ = part<Menus>();
  Scene& scene_ = part<Scene>();
  Descriptions& descriptions_ = part<Descriptions>();
};

}  // namespace spn::ui
