#include <map>

#include "core/items/bazaar.hpp"

namespace spn::test::variety {

TEST(Variety, TheGameHasPlentyOfEveryKindOfThing) {
  Bazaar arena({.rows = {"###", "#@#", "###"}});
  std::map<std::string, int32_t> kinds;
  for (const Row kind : arena.rows("items")) {
    if (arena.id_of(kind).starts_with("journey:")) continue;  // Gold is not carried in the pack.
    const Entity item = arena.hand(std::string(arena.id_of(kind)));
    arena.turns.settle();
    ++kinds[std::string(arena.id_of(arena.view().pack.data[0].category))];
    arena.destroy(item);
  }
  for (const auto& [category, least] : {std::pair{"wands", 17},
                                        {"scrolls", 20},
                                        {"potions", 14},
                                        {"rings", 15},
                                        {"weapons", 17},
                                        {"launchers", 3},
                                        {"armour", 6}}) {
    EXPECT_GE(kinds[std::string(arena.id_of(arena.id("categories", category)))], least) << category;
  }
  const auto count = [&](const char* table, std::string_view pack, bool within) {
    const auto all = arena.rows(table);
    return std::count_if(all.begin(), all.end(),
                         [&](Row row) { return arena.id_of(row).starts_with(pack) == within; });
  };
  EXPECT_GE(count("monsters", "arena:", false), 60);
  EXPECT_GE(count("objects", "traps:", true), 8);
}

}  // namespace spn::test::variety
