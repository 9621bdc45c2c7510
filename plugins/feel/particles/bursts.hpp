// The flourishes that happen on the spot.
#pragma once

#include <cmath>
#include <numbers>
#include <spinneret/seat.hpp>

#include "pool.hpp"

namespace spn::particles {

struct Emission {
  Row mote = no_row;
  int32_t after = 0;
};

template <class Shape>
void describe_emission(Fields<Shape>& field) {
  field(&Emission::mote, "mote", "What it is made of").of("motes").required();
  field(&Emission::after, "after", "Milliseconds before it starts").range(0, 10'000);
}

struct Flash : Emission {
  int32_t holds = 0;

  static void describe(Fields<Flash>& field) {
    describe_emission(field);
    field(&Flash::holds, "holds", "Milliseconds for which all that follows waits").range(0, 10'000);
  }
};

struct Sparks : Emission {
  int32_t count = 8;
  int32_t radius = 2;
  int32_t spread = 0;
  bool inward = false;

  static void describe(Fields<Sparks>& field) {
    describe_emission(field);
    field(&Sparks::count, "count", "How many, evenly round").range(1, 256);
    field(&Sparks::radius, "radius", "How far they fly").range(1, 20);
    field(&Sparks::spread, "spread", "Each is up to this many milliseconds late").range(0, 10'000);
    field(&Sparks::inward, "inward", "They fly to the spot, not from it");
  }
};

struct Ripple : Emission {
  int32_t pace = 45;
  int32_t radius = 0;
  int32_t chance = 100;
  int32_t spread = 0;
  bool strikes = true;

  static void describe(Fields<Ripple>& field) {
    describe_emission(field);
    field(&Ripple::pace, "pace", "Milliseconds a tile, outward").range(0, 1000);
    field(&Ripple::radius, "radius", "Of a disc to cover; 0 for the cue's own tiles").range(0, 20);
    field(&Ripple::chance, "chance", "Percent of the tiles that get a mote").range(1, 100);
    field(&Ripple::spread, "spread", "Each is up to this many milliseconds late").range(0, 10'000);
    field(&Ripple::strikes, "strikes", "What happens on a tile waits for it to get there");
  }
};

enum class Anchor : uint8_t { spot, source, tiles };

struct Each {
  Anchor of = Anchor::spot;
  List<Point> offsets;
  int32_t after = 0;
  int32_t stagger = 0;
  List<uint8_t> accents;
  bool strikes = false;
  bool unhurried = false;
  FlourishList then{};

  static void describe(Fields<Each>& field) {
    field(&Each::of, "of", "The cue's own spot, where it came from, or its tiles")
        .of("spot,source,tiles");
    field(&Each::offsets, "offsets", "From each of those, in order; otherwise the tile itself");
    field(&Each::after, "after", "Milliseconds before the first").range(0, 10'000);
    field(&Each::stagger, "stagger", "Milliseconds from each to the next").range(0, 1000);
    field(&Each::accents, "accents", "Each takes one at random").of(SPN_COLOUR_NAMES);
    field(&Each::strikes, "strikes", "What happens on a tile waits for its turn");
    field(&Each::unhurried, "unhurried", "Its time does not count toward a turn's limit");
    field(&Each::then, "then", "What is shown at each").of(SPN_FLOURISHES).required();
  }
};

class Bursts : public Seated {
 public:
  explicit Bursts(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare_flourish<&Bursts::flash>(declare, "flash", "One mote on the spot");
    declare_flourish<&Bursts::sparks>(declare, "sparks", "Motes flying from the spot, or to it");
    declare_flourish<&Bursts::ripple>(declare, "ripple",
                                      "A wave over the cue's tiles, or over a disc");
    declare_flourish<&Bursts::each>(declare, "each", "Other flourishes at several tiles in turn");
  }

 private:
  void flash(const Flash& shape, const spn_cue_beat& given) {
    const CueBeat beat = given;
    if (beat.at == nowhere) return;
    const int32_t birth = beat.start + shape.after;
    pool_.emit(beat, {&styles_[shape.mote], beat.at, beat.at, birth});
    if (shape.holds > 0) beat.claim(SPN_HOLDS, birth + shape.holds);
  }

  void sparks(const Sparks& shape, const spn_cue_beat& given) {
    const CueBeat beat = given;
    if (beat.at == nowhere) return;
    const int32_t twist = shape.count % 8 == 0 ? 0 : draw_below(360);
    for (int32_t index = 0; index < shape.count; ++index) {
      const int32_t degrees = twist + index * 360 / shape.count;
      const Point far = beat.stopped_short_of(beat.at + spoke(degrees, shape.radius));
      if (far == beat.at) continue;
      const Point near = part_way(beat.at, far, 1, distance(beat.at, far));
      pool_.emit(beat, {&styles_[shape.mote], shape.inward ? far : near, shape.inward ? near : far,
                        beat.start + shape.after + draw_below(shape.spread + 1)});
    }
  }

  void ripple(const Ripple& shape, const spn_cue_beat& given) {
    const CueBeat beat = given;
    const auto tiles = span(beat.cue->tiles);
    // A centre out of sight must not be pointed at, so the wave starts where it comes into view.
    const Point centre = beat.at != nowhere || tiles.empty() ? beat.at : tiles.front();
    if (centre == nowhere) return;
    if (shape.radius == 0) {
      for (const Point tile : tiles) wash_over(shape, beat, centre, tile);
      return;
    }
    for_disc(centre, shape.radius, [&](Point tile) {
      if (!tile_is(*beat.after, tile, SPN_TILE_SOLID)) wash_over(shape, beat, centre, tile);
    });
  }

  void wash_over(const Ripple& shape, const CueBeat& beat, Point centre, Point tile) {
    if (!beat.in_sight(tile)) return;
    const auto travel = std::sqrt(distance_squared(centre, tile)) * shape.pace;
    const int32_t arrival = beat.start + shape.after + static_cast<int32_t>(travel);
    if (shape.strikes) beat.reach(tile, arrival);
    if (draw_below(100) < shape.chance)
      pool_.emit(beat, {&styles_[shape.mote], tile, tile, arrival + draw_below(shape.spread + 1)});
  }

  void each(const Each& shape, const spn_cue_beat& given) {
    static constexpr Point itself{};
    CueBeat beat = given;
    beat.start += shape.after;
    const Point* single = shape.of == Anchor::spot ? &given.at : &given.cue->from;
    for (const Point anchor :
         shape.of == Anchor::tiles ? span(given.cue->tiles) : std::span(single, 1)) {
      if (anchor == nowhere) continue;
      for (const Point offset :
           shape.offsets.size > 0 ? span(shape.offsets) : std::span(&itself, 1)) {
        beat.at = anchor + offset;
        if (beat.in_sight(beat.at)) show_one(shape, beat);
      }
    }
  }

  // Leaves the beat at the start of the next.
  void show_one(const Each& shape, CueBeat& beat) {
    if (const auto count = static_cast<int32_t>(shape.accents.size); count > 0)
      beat.accent = static_cast<Colour>(shape.accents.data[draw_below(count)]);
    if (shape.strikes) beat.reach(beat.at, beat.start);
    beat.show(shape.then);
    if (shape.unhurried) beat.claim(SPN_INDULGES, beat.start);
    beat.start = std::min(beat.start + shape.stagger, SPN_LATEST);
  }

  // Cells are tall, so it is wider than it is high.
  static Point spoke(int32_t degrees, int32_t radius) {
    const double angle = degrees * std::numbers::pi / 180;
    const double across = radius == 1 ? 1 : radius * 1.4;
    return {static_cast<int32_t>(std::lround(std::cos(angle) * across)),
            static_cast<int32_t>(std::lround(std::sin(angle) * radius))};
  }

  Styles& styles_ = part<Styles>();
  Pool& pool_ = part<Pool>();
};

}  // namespace spn::particles
