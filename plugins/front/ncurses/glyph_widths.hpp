// How many columns the terminal gives each character.
#pragma once

#include <langinfo.h>

#include <array>
#include <clocale>
#include <cstring>
#include <cwchar>
#include <cwctype>
#include <utility>

#include "terminfo.hpp"

namespace spn::ncurses {

// Unicode leaves the width of many symbols and some letters "ambiguous". Terminals set up for East
// Asian text make them wide, which no locale says, so the terminal has to be asked.
class GlyphWidths {
 public:
  // Writes five such symbols at the top left, and asks where the cursor is.
  static constexpr std::string_view probe = "\033[H·─≈▲█\033[6n";

  bool is_unicode() const { return unicode_; }

  // Given the answer to the probe. True if any width has changed.
  bool learn(int32_t column) {
    constexpr int32_t if_narrow = 6;
    known_ = {};
    return std::exchange(ambiguous_are_wide_, column > if_narrow) != (column > if_narrow);
  }

  // -1 if it cannot be shown, or not at a width that can be known.
  int of(char32_t glyph) {
    if (glyph < 0x80) return 1;
    if (!unicode_) return -1;
    // The locale's tables are far away, and a map has few glyphs.
    auto& [known, width] = known_[glyph % known_.size()];
    if (std::exchange(known, glyph) != glyph) width = measure(glyph);
    return width;
  }

 private:
  int measure(char32_t glyph) const {
    const int width = wcwidth(static_cast<wchar_t>(glyph));
    if (width != 1 || !ambiguous_are_wide_) return width;
    // Terminals differ over which symbols they widen.
    if (glyph >= 0x2000 || !std::iswalpha(glyph)) return -1;
    return is_ambiguous_letter(glyph) ? 2 : 1;
  }

  static bool is_ambiguous_letter(char32_t letter) {
    constexpr std::u32string_view scattered =
        U"ªºÆÐØÞßàáæèéêìíðòóøùúüþāđēěĦħīıĲĳĸĿŀŁłńňŉŊŋōŒœŦŧūǎǐǒǔǖǘǚǜɑɡЁё";
    const auto in = [letter](char32_t first, char32_t last) {
      return letter >= first && letter <= last;
    };
    return in(U'Α', U'Ω') || in(U'α', U'ρ') || in(U'σ', U'ω') || in(U'А', U'я') ||
           scattered.find(letter) != std::u32string_view::npos;
  }

  // Only LC_CTYPE, so that numbers are written the same everywhere. A UTF-8 locale that is not
  // installed, as is common over SSH, still says what the terminal can show.
  static bool choose_locale() {
    if (std::setlocale(LC_CTYPE, "") == nullptr) {
      for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (variable(name).empty()) continue;
        if (strcasestr(variable(name).data(), "utf")) std::setlocale(LC_CTYPE, "C.UTF-8");
        break;
      }
    }
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  }

  bool unicode_ = choose_locale();
  bool ambiguous_are_wide_ = false;
  std::array<std::pair<char32_t, int>, 61> known_{};
};

}  // namespace spn::ncurses
