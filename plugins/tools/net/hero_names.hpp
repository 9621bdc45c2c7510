// Names that differ only in case or in spaces are one name.
#pragma once

#include <clocale>
#include <cwctype>
#include <spinneret/utf8.hpp>
#include <spinneret/words.hpp>

namespace spn::net {

// Not the user's own locale, or servers would disagree.
inline std::string folded_name(std::string_view name) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (unicode == nullptr) throw Failure("this system has no C.UTF-8 locale");
  // Those that are not to be broken at, or have no width, which the C library does not count.
  constexpr std::u32string_view other_spaces = U"\u00a0\u2007\u202f\u200b\u2060\ufeff";
  std::string folded;
  while (!name.empty()) {
    const char32_t code = utf8::take(name);
    if (iswspace_l(code, unicode) != 0 || other_spaces.find(code) != std::u32string_view::npos)
      continue;
    utf8::append(folded, towlower_l(towupper_l(code, unicode), unicode));
  }
  return folded;
}

}  // namespace spn::net
