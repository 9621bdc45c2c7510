// A person at the interface, in an arena, with a puppet for a display.
#pragma once

#include <gmock/gmock.h>

#include <spinneret/interface.hpp>
#include <spinneret/items.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/utf8.hpp>

#include "puppet.hpp"
#include "support/arena.hpp"
#include "support/scratch.hpp"

namespace spn::test {

using testing::HasSubstr;
using testing::Not;

inline Packs front_packs(std::vector<std::string> disable = {}) {
  const bool plain = holds(disable, "props");
  return {.json = plain ? "{}" : read_file(SPINNERET_SOURCE_DIR "/tests/front/ui/props.json"),
          .disable = std::move(disable),
          .plugin_dirs = {FRONT_PLUGIN_DIR}};
}

class Player : public Arena {
 public:
  explicit Player(std::vector<std::string> picture, std::string hero_class = "tester",
                  uint64_t seed = 1)
      : Arena({.rows = std::move(picture),
               .legend = {{'G', "test:gate"},
                          {'!', "test:omen"},
                          {'^', "test:pit"},
                          {'s', "test:sleeper"},
                          {'v', "test:vandal"}},
               .packs = front_packs(),
               .hero_class = std::move(hero_class),
               .seed = seed}) {
    chair_.sit(world);
    screen.open();
  }

  struct Practice {
    const char* stage;
    uint64_t seed = 1;
    std::vector<std::string> disable;
    bool wizard = false;
    const char* hero_class = seed % 2 ? "heroes:warden" : "heroes:adept";
  };

  // A real run, from that stage on.
  explicit Player(const Practice& practice)
      : Arena({.packs = front_packs(practice.disable), .seed = practice.seed}) {
    chair_.sit(world);
    chair_.link<Runs>().begin({.name = "Ann",
                               .hero_class = id("classes", practice.hero_class),
                               .start = id("stages", practice.stage),
                               .wizard = practice.wizard});
    screen.open();
  }

  // Each key comes when it is waited for. Play goes on until they run out, which leaves the last
  // frame as it was, and closes any menu.
  Wish press(std::string_view keys) { return queue(keys, false).play(); }
  Wish type_ahead(std::string_view keys) { return queue(keys, true).play(); }

  Player& queue(std::string_view keys, bool typed_ahead = false) {
    while (!keys.empty()) puppet.add_key(typed(utf8::take(keys)), typed_ahead);
    return *this;
  }

  // The cell is counted from the cursor.
  Player& mouse(Key gesture, Point offset) {
    puppet.add_key(moused(gesture, puppet.frame().cursor + offset), false);
    return *this;
  }

  Wish play() {
    screen.notify("", false);
    Wish wish = SPN_PLAY_ON;
    while (wish == SPN_PLAY_ON) {
      const int64_t before = commands();
      wish = screen.step();
      EXPECT_LE(commands() - before, 1);
    }
    chair_.check();
    return wish;
  }

  std::string text() const { return puppet.text(); }

  Cell under_cursor(Point offset = {}) const {
    const Frame& frame = puppet.frame();
    return frame.cells[index_of(frame, frame.cursor + offset)];
  }

  Point at() const { return where(hero()); }
  int64_t commands() const { return world.status().commands; }
  void carry(const std::string& item, int32_t count = 1) {
    Items(*this).issue(hero(), id("items", item), count, 0);
    turns.settle();
  }

 private:
  Seat chair_{tool};

 public:
  Interface screen = chair_.link<Interface>();
  Puppet puppet = chair_.link<Puppet>();
};

inline const std::vector<std::string> small_room{"#######",  //
                                                 "#.....#",  //
                                                 "#..@..#",  //
                                                 "#.....#",  //
                                                 "#######"};

// A passage with these tiles.
inline std::vector<std::string> passage(const std::string& tiles) {
  const std::string wall(tiles.size() + 2, '#');
  return {wall, '#' + tiles + '#', wall};
}

}  // namespace spn::test
