#include <gtest/gtest.h>

#include <spinneret/journey.hpp>

#include "support/arena.hpp"

namespace spn::test::sites_test {

// As a floor's prefabs mark theirs.
TEST(Sites, MarkedWithNoRadiusTakeTheirRowsUnderEitherSpelling) {
  for (const std::string key : {"radius", "overworld:radius"}) {
    const Arena arena({.rows = {"####", "#@.#", "####"},
                       .packs = {.json = R"({"sites": {"shrine": {")" + key + R"(": 5}}})"}});
    const Entity site = Journey(arena).mark_site(
        {.tag = arena.id("sites", "test:shrine"), .map = arena.map, .at = {2, 1}});
    EXPECT_EQ(Components<Site>(arena)[site].radius, 5) << key;
  }
}

}  // namespace spn::test::sites_test
