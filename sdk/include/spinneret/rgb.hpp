// Exact colours, and arithmetic on them.
#pragma once

#include <spinneret/tints.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

constexpr bool operator==(spn_rgb a, spn_rgb b) {
  return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

namespace spn {

using Rgb = spn_rgb;

// Each is kept to 0..255.
constexpr Rgb rgb(int32_t red, int32_t green, int32_t blue) {
  const auto byte = [](int32_t value) { return static_cast<uint8_t>(std::clamp(value, 0, 255)); };
  return {byte(red), byte(green), byte(blue)};
}
constexpr Rgb rgb(int32_t hex) { return rgb(hex >> 16 & 255, hex >> 8 & 255, hex & 255); }
constexpr int32_t hex_of(Rgb colour) { return colour.red << 16 | colour.green << 8 | colour.blue; }

// Of "#rrggbb", and nothing else.
inline std::optional<Rgb> parse_rgb(std::string_view written) {
  uint32_t hex = 0;
  const char* last = written.data() + written.size();
  if (written.size() != 7 || written.front() != '#' ||
      std::from_chars(written.data() + 1, last, hex, 16).ptr != last)
    return std::nullopt;
  return rgb(static_cast<int32_t>(hex));
}

// What the sixteen look like wherever colours are exact.
constexpr Rgb standard_rgb(int colour) {
  constexpr std::array<int32_t, 16> hexes{
      0x0b0b0f, 0xc23a30, 0x3fa34d, 0xb9822f, 0x2c4aa8, 0xa347b3, 0x2aa1a8, 0xb9b9bd,
      0x666a75, 0xff6b5e, 0x72ec7c, 0xffe266, 0x7f9dff, 0xff7df0, 0x6cecf2, 0xffffff};
  return rgb(hexes[static_cast<size_t>(colour) % hexes.size()]);
}

constexpr Rgb scaled(Rgb colour, int32_t percent) {
  return rgb(colour.red * percent / 100, colour.green * percent / 100, colour.blue * percent / 100);
}

// That share of the way from the one to the other.
constexpr Rgb mixed(Rgb from, Rgb to, int32_t percent) {
  const auto mix = [percent](int32_t a, int32_t b) { return a + (b - a) * percent / 100; };
  return rgb(mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue));
}

// As seen through glass of the second colour.
constexpr Rgb filtered(Rgb colour, Rgb glass) {
  return rgb(colour.red * glass.red / 255, colour.green * glass.green / 255,
             colour.blue * glass.blue / 255);
}

constexpr Rgb greyed(Rgb colour) {
  const int32_t grey = (colour.red * 3 + colour.green * 6 + colour.blue) / 10;
  return rgb(grey, grey, grey);
}

constexpr int32_t chroma(Rgb colour) {
  return std::max({colour.red, colour.green, colour.blue}) -
         std::min({colour.red, colour.green, colour.blue});
}

// WCAG's relative luminance: 0 for black, and 10,000 for white.
inline int32_t luminance(Rgb colour) {
  static const auto linear = [] {
    std::array<int32_t, 256> table{};
    for (size_t level = 0; level < table.size(); ++level) {
      const double share = static_cast<double>(level) / 255;
      const double light =
          share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
      table[level] = static_cast<int32_t>(std::lround(light * 100'000));
    }
    return table;
  }();
  return (2126 * linear[colour.red] + 7152 * linear[colour.green] + 722 * linear[colour.blue]) /
         100'000;
}

// WCAG's contrast ratio, in hundredths: from 100 to 2,100.
inline int32_t contrast(Rgb a, Rgb b) {
  const int32_t one = luminance(a) + 500;
  const int32_t other = luminance(b) + 500;
  return std::max(one, other) * 100 / std::min(one, other);
}

// Darkened, if need be, until its luminance is no more than that.
inline Rgb no_brighter_than(int32_t most, Rgb colour) {
  while (luminance(colour) > std::max(most, 0)) colour = scaled(colour, 94);
  return colour;
}

// Brightened, if need be. It keeps its hue for as long as it can, and then pales.
inline Rgb no_darker_than(int32_t least, Rgb colour) {
  while (luminance(colour) < std::min(least, 10'000)) {
    const bool has_room = std::max({colour.red, colour.green, colour.blue}) < 240;
    const auto raise = [has_room](int32_t level) {
      return level + (has_room ? level / 16 + 1 : 6);
    };
    colour = rgb(raise(colour.red), raise(colour.green), raise(colour.blue));
  }
  return colour;
}

}  // namespace spn
