// Refuses, as the game loads, a glyph that could not be drawn.
#pragma once

#include <algorithm>
#include <spinneret/look.hpp>
#include <spinneret/rules.hpp>
#include <spinneret/utf8.hpp>

namespace spn::view {

// The blocks of Unicode that take two columns: East Asian scripts, and emoji.
constexpr bool is_wide(char32_t glyph) {
  constexpr std::array<std::pair<char32_t, char32_t>, 8> blocks{{{0x1100, 0x115F},
                                                                 {0x2E80, 0xA4CF},
                                                                 {0xAC00, 0xD7A3},
                                                                 {0xF900, 0xFAFF},
                                                                 {0xFE30, 0xFE6F},
                                                                 {0xFF00, 0xFF60},
                                                                 {0x1F300, 0x1FAFF},
                                                                 {0x20000, 0x3FFFD}}};
  return std::any_of(blocks.begin(), blocks.end(), [glyph](const auto& block) {
    return glyph >= block.first && glyph <= block.second;
  });
}

class GlyphCheck : public Rules {
 public:
  explicit GlyphCheck(const Context& context) : Rules(context) {
    const Facet<Look> looks(context);
    for (const char* table : {"monsters", "classes", "items", "objects", "terrain"}) {
      for (const Row row : rows(table)) {
        const Look* look = looks.find(row);
        if (look == nullptr || look->glyph.size < 3 || look->ascii.size > 0) continue;
        std::string_view glyph = text(look->glyph);
        if (!is_wide(utf8::take(glyph))) continue;
        throw Failure("the glyph of " + std::string(id_of(row)) +
                      " is two columns wide, and a tile has one: choose another");
      }
    }
  }
};

}  // namespace spn::view
