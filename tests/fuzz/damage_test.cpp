// Saves whose checksums are good, and whose contents cannot be.
#include <gmock/gmock.h>

#include <spinneret/bot.hpp>
#include <spinneret/items.hpp>
#include <spinneret/runs.hpp>

#include "forgery.hpp"
#include "support/arena.hpp"

namespace spn::test::damage {

using fuzz::Parts;
using testing::AllOf;
using testing::HasSubstr;

class Room : public Arena {
 public:
  explicit Room(std::vector<std::string> picture = {"#####", "#@.d#", "#####"})
      : Arena({.rows = std::move(picture)}) {
    wait();
  }

  Entity carried(const char* kind) {
    const Entity item = spawn(id("items", kind));
    Items(*this).give(hero(), item);
    return item;
  }

  Components<Map> maps{*this};
  Components<Item> items{*this};
  Components<Inventory> packs{*this};
};

struct Spoiling {
  const char* complaint;
  void (*spoil)(Room&);
};

const std::array<Spoiling, 18> spoilings{{
    {"outside its map",
     [](Room& in) {
       in.positions[in.find('d')].at = {40, 1};
     }},
    {"outside its map",
     [](Room& in) {
       in.positions[in.find('d')].at = {0, 1};
     }},
    {"last seen off its map",
     [](Room& in) {
       in.heroes[in.hero()].last_at = {1, 0};
     }},
    {"impossible at",
     [](Room& in) {
       in.positions[in.find('d')].at = {INT32_MIN, 1};
     }},
    {"share a tile", [](Room& in) { in.positions[in.find('d')].at = in.where(in.hero()); }},
    {"impossible map", [](Room& in) { in.positions[in.find('d')].map = in.hero(); }},
    {"does not list", [](Room& in) { in.erase(in.maps[in.map].creatures, in.find('d')); }},
    {"does not fit", [](Room& in) { in.resize(in.maps[in.map].light, 3); }},
    {"impossible width", [](Room& in) { in.maps[in.map].width = 5000; }},
    {"impossible terrain",
     [](Room& in) { in.maps[in.map].terrain.data[7] = in.kind_of(in.hero()); }},
    {"impossible quarry", [](Room& in) { in.intents.add(in.find('d')).quarry = SPN_LAST_ENTITY; }},
    {"impossible points", [](Room& in) { in.health[in.hero()].points = -1; }},
    {"impossible level", [](Room& in) { in.heroes[in.hero()].level = 999'999'999; }},
    {"impossible charges", [](Room& in) { in.items[in.carried("dagger")].charges = 1'000'000; }},
    {"lacks the component", [](Room& in) { in.positions.remove(in.find('d')); }},
    {"clock and the turn", [](Room& in) { in.set_turn(1'000'000); }},
    {"another's inventory", [](Room& in) { in.items[in.carried("dagger")].holder = nobody; }},
    {"inside itself",
     [](Room& in) {
       const Entity bag = in.spawn(in.id("items", "dagger"));
       in.push(in.packs.add(bag).slots, bag);
       in.items[bag].holder = bag;
     }},
}};

TEST(Damage, AnImpossibleWorldIsNeverSavedAndItsFaultIsNamed) {
  for (const auto& [complaint, spoil] : spoilings) {
    Room room;
    ASSERT_FALSE(room.world.snapshot().empty());
    spoil(room);
    EXPECT_TRUE(room.world.snapshot().empty()) << complaint;
    EXPECT_THAT(room.world.status().reason, HasSubstr(complaint));
  }
}

std::string& section(Parts& save, const std::string& name) {
  const auto found = std::find_if(save.begin(), save.end(),
                                  [&](const auto& part) { return part.starts_with(name + '\0'); });
  return found != save.end() ? *found : throw Failure("the save has no " + name);
}

TEST(Damage, ASectionOfAnotherSaveIsRefusedAsDamage) {
  const Room small;
  const Room large({"#########", "#@.....d#", "#########"});
  Parts other = fuzz::parts_of_save(large.world.snapshot());
  for (const auto& [name, complaint] :
       {std::pair{"grid:position", "outside its map"}, {"grid:map", "does not fit its map"}}) {
    Parts save = fuzz::parts_of_save(small.world.snapshot());
    section(save, name) = section(other, name);
    const World world(small.tool, fuzz::sealed_save(save));
    EXPECT_EQ(world.status().fault, SPN_FAULT_DAMAGED);
    EXPECT_THAT(world.status().reason, AllOf(HasSubstr("damaged"), HasSubstr(complaint)));
  }
}

TEST(Damage, WithoutAnyOneComponentASaveIsRefusedOrPlaysOnOrSaysWhyNot) {
  const Context tool = game();
  const World original(tool, 1);
  const Seat seat(tool);
  seat.sit(original);
  seat.link<Runs>().begin({.name = "Ann", .start = tool.row("stages", "floor_5")});
  const Parts whole = fuzz::parts_of_save(original.snapshot());
  int32_t refused = 0;
  for (size_t lost = 1; lost < whole.size() && !whole[lost].starts_with("dice/"); ++lost) {
    Parts save = whole;
    save.erase(save.begin() + static_cast<ptrdiff_t>(lost));
    const World world(tool, fuzz::sealed_save(save));
    refused += world.status().fault == SPN_FAULT_DAMAGED ? 1 : 0;
    const Seat player(tool);
    player.sit(world);
    const auto bot = player.link<Bot>();
    for (int32_t left = 3; left > 0 && bot.play(SPN_BOT_EXPLORER);) --left;
    EXPECT_EQ(world.status().fault == SPN_NO_FAULT, *world.status().reason == '\0');
  }
  EXPECT_GE(refused, 8);
}

}  // namespace spn::test::damage
