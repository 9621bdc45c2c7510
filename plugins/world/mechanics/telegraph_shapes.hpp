// A row of table "telegraphs", and the tiles that it covers.
#pragma once

#include <spinneret/geometry.hpp>

#include "content.hpp"

namespace spn::mechanics {

struct Warning {
  enum class Shape : int32_t { disc, square, ring, line, cone };

  Shape shape = Shape::disc;
  int32_t metres = 0;
  int32_t width_metres = 0;
  int32_t warning_ms = 0;
  int32_t heard_metres = 0;
  Row warns = no_row;
  Row tracker = no_row;
  Row strikes = no_row;
  EffectList then{};
  EffectList after{};

  static constexpr auto type_name = "warning";
  static void describe(Fields<Warning>& field) {
    field(&Warning::shape, "shape", "A ring is a disc's rim; a line or a cone starts at its source")
        .of("disc,square,ring,line,cone");
    field(&Warning::metres, "metres", "The shape's radius, or its length").range(0, 200);
    field(&Warning::width_metres, "width_metres", "How far a line spreads to each side")
        .range(0, 50);
    field(&Warning::warning_ms, "warning_ms",
          "Until it strikes; with 0 it is harmless, and stays until it is taken away")
        .range(0, 600'000);
    field(&Warning::heard_metres, "heard_metres", "Heroes this near know of it without seeing it")
        .range(0, furthest_metres);
    field(&Warning::warns, "warns", "Told as it appears, with its tiles and its turns")
        .of("messages");
    field(&Warning::tracker, "tracker", "Shown with the turns left").of("messages");
    field(&Warning::strikes, "strikes", "Told as it strikes, with its tiles").of("messages");
    field(&Warning::then, "then", "On each creature that it catches, except its source")
        .of(SPN_VERBS);
    field(&Warning::after, "after", "Then once, on the tile that it was aimed at").of(SPN_VERBS);
  }
};

class TelegraphShapes : public Rules {
 public:
  explicit TelegraphShapes(const Context& context) : Rules(context) {}

  std::vector<Point> tiles_of(const Warning& warning, const Plan& plan, const Omen& omen) const {
    const int32_t size = scale_.tiles(warning.metres);
    std::vector<Point> tiles;
    switch (warning.shape) {
      case Warning::Shape::disc:
        return round(plan, {omen.at, size, SPN_DISC});
      case Warning::Shape::square:
        return round(plan, {omen.at, size, SPN_SQUARE});
      case Warning::Shape::ring:
        tiles = round(plan, {omen.at, size, SPN_DISC});
        std::erase_if(tiles, [&](Point at) { return size > 0 && within(omen.at, at, size - 1); });
        break;
      case Warning::Shape::line:
        return line(plan, {omen.from, omen.at, size, true, true},
                    scale_.tiles(warning.width_metres));
      case Warning::Shape::cone:
        tiles = round(plan, {omen.from, size, SPN_DISC});
        std::erase_if(tiles, [&](Point at) { return !in_cone(omen.from, omen.at, at); });
        break;
    }
    return tiles;
  }

  std::vector<Point> round(const Plan& plan, const Area& area) const {
    return copy_of(geometry_.cover(plan, area));
  }

 private:
  std::vector<Point> line(const Plan& plan, const Shot& shot, int32_t spread) const {
    if (shot.from == shot.toward) return round(plan, {shot.from, spread, SPN_DISC});
    std::vector<Point> tiles;
    for (const Point step : copy_of(geometry_.fly(plan, shot).path)) {
      for (const Point at : geometry_.cover(plan, {step, spread, SPN_DISC})) {
        if (at != shot.from && !holds(tiles, at)) tiles.push_back(at);
      }
    }
    return tiles;
  }

  Geometry geometry_{*this};
  const Scale& scale_ = tuning<Scale>(*this, "scale");
};

}  // namespace spn::mechanics
