#include <gtest/gtest.h>

#include <random>

#include "web/display_packets.hpp"
#include "web/hidden_paths.hpp"

namespace spn::web {

TEST(WebPicture, ItsChangesMakeACopyTheSameHoweverTheyAreCutUp) {
  std::minstd_rand random(1);
  const auto below = [&](uint32_t bound) { return static_cast<int32_t>(random() % bound); };
  constexpr std::array glyphs{U' ', U' ', U'@', U'≈', U'🕷', Spot::right_half};
  Picture original;
  Picture copy;
  for (int32_t frame = 0; frame < 300; ++frame) {
    if (frame % 20 == 0) original.clear({1 + below(30), 1 + below(8)});
    original.point({below(30), below(8)}, below(3));
    for (Spot& spot : original.spots()) {
      if (below(3) > 0) continue;
      spot = {glyphs[random() % glyphs.size()], below(2) * 0xffffff, below(2), below(4) == 0};
    }
    for (size_t parts = 0; copy != original; ++parts) {
      ASSERT_LE(parts, original.spots().size());
      const Repaint part = original.changes_from(copy, 1 + random() % 40);
      copy.apply(wire::decode<Repaint>(no_rows, wire::encode(no_rows, part)));
    }
    EXPECT_TRUE(original.changes_from(copy).strokes.empty());
  }
}

TEST(WebPaths, OnlyAFilesNameIsLeftOfAnAbsolutePath) {
  EXPECT_EQ(without_paths("cannot read /srv/my games/wolves.json: no"),
            "cannot read wolves.json: no");
  for (const char* harmless : {"cannot write ./saves/Ada.save", "3/4 and/or 1/2", "press /", ""})
    EXPECT_EQ(without_paths(harmless), harmless);
}

}  // namespace spn::web
