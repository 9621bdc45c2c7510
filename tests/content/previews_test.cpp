// Whatever can be aimed, at every tile of a pillared room that the hero knows.
#include <set>

#include "core/items/bazaar.hpp"

namespace spn::test::previews {

const Layout pillared{.rows = {"###########",  //
                               "#.........#",  //
                               "#..#...#..#",  //
                               "#.@...d...#",  //
                               "#d..#.....#",  //
                               "#.......#.#",  //
                               "###########"}};

// The hero has one of everything of a category, or with none knows every spell.
struct Armoury : Bazaar {
  explicit Armoury(const std::string& category) : Bazaar(pillared) {
    use("read", hand("scrolls:magic_mapping"));
    for (const Row kind : rows("items")) {
      if (bare_id(items.category(kind)) != category) continue;
      const Entity item = hand_known(std::string(id_of(kind)));
      if (category == "books") use("study", item);
    }
    turns.settle();
  }
};

using Tiles = std::set<size_t>;

// Cues leave out what the hero cannot see.
void add_seen(Tiles& all, spn_points tiles, const std::vector<uint8_t>& seen, const View& view) {
  for (const Point tile : tiles) {
    if (seen[index_of(view, tile)] != 0) all.insert(index_of(view, tile));
  }
}

void expect_true_preview(const Armoury& original, const Command& command) {
  const View& before = original.view();
  const std::vector<uint8_t> seen(before.seen, before.seen + tile_count(before));
  const Answer& answer = original.seat().ask(SPN_ASK_PREVIEW, command);
  if (answer.refusal) return;
  Tiles shown;
  for (const spn_points tiles : {answer.path, answer.area}) add_seen(shown, tiles, seen, before);

  const Arena arena = Arena::reloaded(original);
  ASSERT_EQ(arena.submit(command), "");
  Tiles reached;
  for (const Cue& cue : arena.view().cues) {
    add_seen(reached, cue.tiles, seen, before);
    const bool made_something = arena.table_of(cue.phrase.object.look) == "objects";
    if (made_something) add_seen(reached, {&cue.at, 1}, seen, before);
  }
  EXPECT_EQ(shown, reached);
}

void try_every_nth_target(size_t stride) {
  size_t trial = 0;
  for (const char* category : {"wands", "potions", "books", "missiles"}) {
    const Armoury armoury(category);
    const std::vector<Offer> offers = copy_of(armoury.view().offers);
    ASSERT_GE(offers.size(), 8U) << category;
    for (const Offer& offer : offers) {
      if (offer.aim == SPN_AIM_NONE) continue;
      const Row what = offer.choice
                           ? offer.choice
                           : armoury.kind_of(armoury.items.in_slot(armoury.hero(), offer.slot));
      const Plan& plan = armoury.grid.plan(armoury.map);
      for (size_t index = 0; index < tile_count(plan); ++index) {
        if (++trial % stride != 0) continue;
        SCOPED_TRACE(testing::Message() << armoury.id_of(offer.action) << ' ' << armoury.id_of(what)
                                        << " at " << testing::PrintToString(point_of(plan, index)));
        expect_true_preview(armoury, take_up(offer, point_of(plan, index)));
      }
    }
  }
}

TEST(Previews, ThePathAndAreaShownAreTheRealOnes) { try_every_nth_target(23); }
TEST(PreviewsSoak, ThePathAndAreaShownAreTheRealOnes) { try_every_nth_target(1); }

}  // namespace spn::test::previews
