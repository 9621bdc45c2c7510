// The flourish that travels: beams, missiles and whoever is thrown.
#pragma once

#include "bursts.hpp"

namespace spn::particles {

enum class Course : uint8_t { tiles, outward, inward };
enum class Wearing : uint8_t { mote, means, subject };

struct Fly : Emission {
  int32_t pace = 30;
  Course course = Course::tiles;
  Wearing as = Wearing::mote;
  Row wake = no_row;
  int32_t arc = 0;
  bool holds = true;

  static void describe(Fields<Fly>& field) {
    describe_emission(field);
    field(&Fly::pace, "pace", "Milliseconds a tile. A mote that lives longer makes a line")
        .range(1, 1000);
    field(&Fly::course, "course", "The cue's tiles; or from its spot to its source, or back")
        .of("tiles,outward,inward");
    field(&Fly::as, "as", "Whose glyph it wears").of("mote,means,subject");
    field(&Fly::wake, "wake", "Left on each tile as it moves on").of("motes");
    field(&Fly::arc, "arc", "Rows that it rises by, half way").range(0, 5);
    field(&Fly::holds, "holds", "All that follows waits for it, not only where it lands");
  }
};

class Flights : public Context {
 public:
  explicit Flights(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare_flourish<&Flights::fly>(declare, "fly", "A missile or a beam along the cue's path");
  }

 private:
  void fly(const Fly& shape, const spn_cue_beat& given) {
    const CueBeat beat = given;
    plot(shape.course, beat);
    if (path_.empty()) return;
    const Cell figure = figure_of(shape.as, beat.cue->phrase);
    const Style& style = styles_[shape.mote];
    const int32_t life = figure.glyph != 0 ? shape.pace : style.mote().life;
    int32_t time = beat.start + shape.after;
    for (size_t step = 0; step < path_.size(); ++step, time += shape.pace) {
      const Point tile = lifted(beat, step, shape.arc);
      pool_.emit(beat, {&style, tile, tile, time, life, figure});
      if (shape.wake && step + 1 < path_.size())
        pool_.emit(beat, {&styles_[shape.wake], tile, tile, time + shape.pace});
    }
    beat.reach(path_.back(), time);
    if (shape.holds) beat.claim(SPN_HOLDS, time);
  }

  // Only the tiles in sight, so that its time says nothing of the rest.
  void plot(Course course, const CueBeat& beat) {
    path_.clear();
    if (course == Course::tiles) {
      path_.assign(begin(beat.cue->tiles), end(beat.cue->tiles));
    } else if (beat.at != nowhere && beat.cue->from != nowhere) {
      const Point start = course == Course::outward ? beat.at : beat.cue->from;
      const Point goal = course == Course::outward ? beat.cue->from : beat.at;
      for (int32_t step = 1, steps = distance(start, goal); step <= steps; ++step)
        path_.push_back(part_way(start, goal, step, steps));
    }
    std::erase_if(path_, [&](Point tile) { return !beat.in_sight(tile); });
  }

  // An arc shows only on a throw across the screen, and where there is room for it.
  Point lifted(const CueBeat& beat, size_t step, int32_t arc) const {
    const Point reach = path_.back() - path_.front();
    if (std::abs(reach.x) <= std::abs(reach.y)) return path_[step];
    const auto gone = static_cast<int32_t>(step) + 1;
    const auto whole = static_cast<int32_t>(path_.size());
    const int32_t rise = (4 * arc * gone * (whole - gone) + whole * whole / 3) / (whole * whole);
    CueBeat below = beat;
    below.at = path_[step];
    return below.stopped_short_of(below.at - Point{0, rise});
  }

  Cell figure_of(Wearing as, const Phrase& phrase) const {
    if (as == Wearing::mote) return {};
    const Look* look = looks_.find((as == Wearing::means ? phrase.means : phrase.subject).look);
    if (look == nullptr || look->glyph.size == 0) return {};
    return cell_of(look->glyph, look->ascii, look->colour);
  }

  Styles& styles_ = part<Styles>();
  Pool& pool_ = part<Pool>();
  Facet<Look> looks_{*this};
  std::vector<Point> path_;
};

}  // namespace spn::particles
