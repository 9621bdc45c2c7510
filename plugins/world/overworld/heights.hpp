// The passes that raise and lower the land.
#pragma once

#include "noise.hpp"

namespace spn::overworld {

struct Hills {
  Point scale{24, 12};
  int32_t amount = 60;
  bool ridged = false;

  static void describe(Fields<Hills>& field) {
    field(&Hills::scale, "scale", "Tiles from one hill to the next, across and down");
    field(&Hills::amount, "amount", "The most that it raises or lowers the land").range(-255, 255);
    field(&Hills::ridged, "ridged", "Sharp crests in place of round hills; below zero, gullies");
  }
};

struct Slope {
  enum class Axis : int32_t { x, y };

  Axis along = Axis::x;
  List<int32_t> profile;
  int32_t period = 0;
  int32_t skew = 0;
  int32_t wobble = 0;
  Point scale{24, 12};

  static void describe(Fields<Slope>& field) {
    field(&Slope::along, "along", "The direction in which the profile runs").of("x,y");
    field(&Slope::profile, "profile", "Heights to add, at even steps from one side to the other")
        .range(-255, 255)
        .required();
    field(&Slope::period, "period", "If given, the profile repeats every this many tiles")
        .range(0, 1024);
    field(&Slope::skew, "skew", "Tiles that it shifts in 100 tiles the other way").range(-400, 400);
    field(&Slope::wobble, "wobble", "The most tiles that it strays at random").range(0, 100);
    field(&Slope::scale, "scale", "Tiles from one wobble to the next, across and down");
  }
};

class HeightPasses : public Pass {
 public:
  static void declare(Declarations& declare) {
    declare_pass<&HeightPasses::raise_hills>(declare, "hills", "Adds smooth noise to the heights");
    declare_pass<&HeightPasses::tilt>(declare, "slope", "Adds a profile to the heights");
  }

  explicit HeightPasses(const Context& context) : Pass(context, "relief") {}

 private:
  void raise_hills(const Hills& hills, const Land& land) const {
    const std::vector<uint8_t> field = noise(land, hills.scale, dice_);
    std::array<int32_t, 256> rises{};
    for (int32_t swell = -128; int32_t & rise : rises) {
      rise = (hills.ridged ? 96 - 2 * std::abs(swell) : swell) * hills.amount / 128;
      ++swell;
    }
    const Land ground = land;  // A copy, which no store to the heights can be taken to change.
    for (size_t index = 0; const uint8_t level : field) {
      if (!ground.claims[index]) raise(ground, index, rises[level]);
      ++index;
    }
  }

  void tilt(const Slope& slope, const Land& land) const {
    if (slope.profile.size < 2) reject(land, "has a slope whose profile is under two heights long");
    const bool across = slope.along == Slope::Axis::x;
    const int32_t side = across ? land.width : land.height;
    const int32_t length = slope.period > 0 ? slope.period : side;
    // The rise at each step, from as far before the map as skew and wobble can reach to as far
    // after.
    const int32_t margin =
        std::max(land.width, land.height) * std::abs(slope.skew) / 200 + slope.wobble + 1;
    const std::vector<int32_t> profile = stretch(span(slope.profile), length);
    std::vector<int32_t> rises;
    for (int32_t step = -margin; step < side + margin; ++step) {
      const int32_t place =
          slope.period > 0 ? (step % length + length) % length : std::clamp(step, 0, length - 1);
      rises.push_back(profile[static_cast<size_t>(place)]);
    }
    // A tile's step is the sum of its column's, its line's and its wobble.
    const auto steps_of = [&](int32_t count, bool along) {
      std::vector<int32_t> steps;
      steps.reserve(static_cast<size_t>(count));
      for (int32_t at = 0; at < count; ++at) {
        steps.push_back(along ? at + margin : (at - count / 2) * slope.skew / 100);
      }
      return steps;
    };
    const std::vector<int32_t> columns = steps_of(land.width, across);
    const std::vector<uint8_t> field = noise(land, slope.scale, dice_);
    size_t index = 0;
    for (const int32_t line : steps_of(land.height, !across)) {
      for (const int32_t column : columns) {
        const int32_t step = line + column + (((field[index] - 128) * slope.wobble) >> 7);
        if (!land.claims[index]) raise(land, index, rises[static_cast<size_t>(step)]);
        ++index;
      }
    }
  }

  static std::vector<int32_t> stretch(std::span<const int32_t> profile, int32_t length) {
    std::vector<int32_t> rises;
    for (size_t step = 0; step < static_cast<size_t>(length); ++step) {
      const size_t place = step * (profile.size() - 1) * 256 / static_cast<size_t>(length);
      rises.push_back(
          blend(profile[place / 256], profile[place / 256 + 1], static_cast<int32_t>(place % 256)));
    }
    return rises;
  }
};

}  // namespace spn::overworld
