// The flourishes of wounds and deaths.
#pragma once

#include <spinneret/seat.hpp>

#include "remains.hpp"

namespace spn::gore {

// Its row, in table "scraps", also has a look: that of one in the air.
struct Scrap {
  Text lies_as{};
  Text lies_ascii{};
  Colour dries = SPN_RED;

  static constexpr auto type_name = "scrap";
  static void describe(Fields<Scrap>& field) {
    field(&Scrap::lies_as, "lies_as", "Its glyph on the floor; with none it colours the ground");
    field(&Scrap::lies_ascii, "lies_ascii", "That glyph's twin, if it is not ASCII");
    field(&Scrap::dries, "dries", "Its colour on the floor").of(SPN_COLOUR_NAMES);
  }
};

struct Spatter {
  Row scrap = no_row;
  int32_t count = 1;
  int32_t radius = 1;
  int32_t pace = 50;

  static void describe(Fields<Spatter>& field) {
    field(&Spatter::scrap, "scrap", "What flies").of("scraps").required();
    field(&Spatter::count, "count", "How many").range(1, 100);
    field(&Spatter::radius, "radius", "The furthest they go; 0 for the spot itself").range(0, 10);
    field(&Spatter::pace, "pace", "Milliseconds a tile; 0 to land at once").range(0, 1000);
  }
};

struct Fling {
  Row scrap = no_row;
  Row trail = no_row;
  int32_t least = 2;
  int32_t most = 4;
  int32_t pace = 60;
  FlourishList then{};

  static void describe(Fields<Fling>& field) {
    field(&Fling::scrap, "scrap", "What the body is once it lands").of("scraps").required();
    field(&Fling::trail, "trail", "Left on each tile that it crosses").of("scraps");
    field(&Fling::least, "least", "Tiles that it flies, if there is room").range(1, 20);
    field(&Fling::most, "most", "The same, at most").range(1, 20);
    field(&Fling::pace, "pace", "Milliseconds a tile").range(1, 1000);
    field(&Fling::then, "then", "Shown where and when it lands").of(SPN_FLOURISHES);
  }
};

class Violence : public Seated {
 public:
  explicit Violence(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare.table("scraps", "What wounds and deaths leave lying about");
    declare.facet<Scrap>("scraps", SPN_ALWAYS);
    declare_flourish<&Violence::spatter>(declare, "spatter", "Scraps that scatter, and stay");
    declare_flourish<&Violence::fling>(declare, "fling",
                                       "The subject, thrown away from the cue's source");
  }

 private:
  void spatter(const Spatter& shape, const spn_cue_beat& given) {
    const CueBeat beat = given;
    if (beat.at == nowhere) return;
    for (int32_t count = 0; count < shape.count; ++count) {
      const int32_t across = between(-shape.radius, shape.radius);
      const int32_t down = between(-shape.radius, shape.radius);
      const Point to = beat.stopped_short_of(beat.at + Point{across, down});
      remains_.scatter(beat,
                       {beat.at, to, beat.start, beat.start + distance(beat.at, to) * shape.pace,
                        figure(shape.scrap), lying(shape.scrap)});
    }
  }

  void fling(const Fling& shape, const spn_cue_beat& given) {
    CueBeat beat = given;
    if (beat.at == nowhere) return;
    const Point start = beat.at;
    const Point away = direction(beat);
    const int32_t tiles = between(shape.least, std::max(shape.least, shape.most));
    const Point to =
        beat.stopped_short_of(part_way(start, start + away, tiles, distance({}, away)));
    const int32_t steps = distance(start, to);
    for (int32_t step = 0; shape.trail && step < steps; ++step) {
      remains_.stain(beat, part_way(start, to, step, steps), beat.start + step * shape.pace,
                     lying(shape.trail));
    }
    const int32_t lands = beat.start + steps * shape.pace;
    remains_.scatter(beat, {start, to, beat.start, lands, figure(beat.cue->phrase.subject.look),
                            lying(shape.scrap)});
    beat.at = to;
    beat.start = lands;
    beat.show(shape.then);
  }

  // Away from the killer or the blast's centre; from the centre itself, any way.
  Point direction(const CueBeat& beat) const {
    const Point source = beat.cue->from;
    if (source != nowhere && source != beat.at) return beat.at - source;
    return directions[static_cast<size_t>(draw_below(8))];
  }

  int32_t between(int32_t least, int32_t most) const {
    return least + draw_below(most - least + 1);
  }

  Cell figure(Row row) const {
    const Look* look = looks_.find(row);
    return look != nullptr ? cell_of(look->glyph, look->ascii, look->colour)
                           : cell_of({}, {}, SPN_RED);
  }

  Cell lying(Row row) const {
    const Scrap& scrap = scraps_[row];
    return cell_of(scrap.lies_as, scrap.lies_ascii, scrap.dries);
  }

  Remains& remains_ = part<Remains>();
  Facet<Look> looks_{*this};
  Facet<Scrap> scraps_{*this};
};

}  // namespace spn::gore
