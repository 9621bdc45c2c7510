// Names that differ only in case or in spaces are one name.
#pragma once

#include <cwctype>
#include <spinneret/utf8.hpp>
#include <spinneret/words.hpp>

#include "utf8_locale.hpp"

namespace spn::net {

// Not the user's own locale, or servers would disagree.
inline std::string folded_name(std::string_view name) {
  const Utf8Locale unicode;
  // Those that are not to be broken at, or have no width, which the C library does not count.
  constexpr std::u32string_view other_spaces = U"\u00a0\u2007\u202f\u200b\u2060\ufeff";
  std::string folded;
  while (!name.empty()) {
    const char32_t code = utf8::take(name);
    if (std::iswspace(code) != 0 || other_spaces.find(code) != std::u32string_view::npos) continue;
    utf8::append(folded, std::towlower(std::towupper(code)));
  }
  return folded;
}

}  // namespace spn::net
