// What the feel layer must not hide.
#include <spinneret/mechanics.hpp>

#include "feel/viewer.hpp"

namespace spn::test::warnings_test {

const std::vector<std::string> yard{"########", "#@.....#", "########"};
constexpr Point spot{4, 1};

TEST(Warnings, LookTheSameOverSmokeAndBloodAsWithNoFeel) {
  const auto warning = [](bool feel) {
    Viewer viewer(yard);
    if (!feel) viewer.only("");
    viewer.happen().over("wands:gore", {spot}).over("wands:fire_blast", {spot}).play();
    EXPECT_EQ(viewer.first_change(spot) != -1, feel);
    Mechanics(viewer).warn({viewer.id("telegraphs", "lava_cracks"), viewer.map, spot, spot});
    viewer.look();
    return viewer.cell(viewer.reel.back(), spot);
  };
  EXPECT_TRUE(alike(warning(true), warning(false)));
}

TEST(Order, TheWipeOfMagicMappingBlocksAndAKeyEndsIt) {
  const auto length = [](bool skipped) {
    Viewer viewer({"##########", "#@#......#", "##########"});
    viewer.only("map_wipe");
    EXPECT_EQ(viewer.act("scrolls:read", viewer.with("scrolls:magic_mapping")), "");
    if (skipped) viewer.puppet.add_key_later(typed(' '), 20);
    const int64_t waited = viewer.play();
    EXPECT_NE(viewer.first_change({7, 1}), -1);
    return waited;
  };
  EXPECT_GT(length(false), 20);
  EXPECT_EQ(length(true), 20);
}

}  // namespace spn::test::warnings_test
