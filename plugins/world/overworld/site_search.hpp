// Chooses where sites go. Room is a must; all the rest are wishes, met as nearly as they can be.
#pragma once

#include "land.hpp"

namespace spn::overworld {

struct Where {
  enum class Layout : int32_t { anywhere, row, zigzag };

  Point x{0, 100};
  Point y{0, 100};
  Layout layout = Layout::anywhere;
  List<Row> near;
  bool by_road = false;
  Point distance{2, 6};
  List<Row> away_from;
  int32_t apart = 0;
  List<Row> on;
  Point heights{0, 255};

  static void describe(Fields<Where>& field) {
    field(&Where::x, "x", "From and to, in percent of the map's width");
    field(&Where::y, "y", "From and to, in percent of its height");
    field(&Where::layout, "layout",
          "row: one to each column, west to east. zigzag: also north and south by turns")
        .of("anywhere,row,zigzag");
    field(&Where::near, "near", "Near a site with one of these tags").of("sites");
    field(&Where::by_road, "by_road", "Near a road");
    field(&Where::distance, "distance", "The least and the most tiles that count as near");
    field(&Where::away_from, "away_from", "Tags to keep apart from, besides its own").of("sites");
    field(&Where::apart, "apart", "In tiles").range(0, 1024);
    field(&Where::on, "on", "The terrain that it stands on").of("terrain");
    field(&Where::heights, "heights", "The lowest and the highest land that it stands on");
  }
};

struct Box {
  Point first, last;

  int32_t distance_to(Point at) const {
    return distance(at, {std::clamp(at.x, first.x, last.x), std::clamp(at.y, first.y, last.y)});
  }
};

// Finds places for the sites of one pass, one after another.
class SiteSearch {
 public:
  struct Request {
    const Where& where;
    Row tag;
    int32_t count;
  };

  SiteSearch(const Land& land, const LandPlots& staked, const Dice& dice, const Request& request)
      : land_(land),
        where_(request.where),
        dice_(dice),
        count_(request.count),
        north_(dice.below(2)) {
    for (const Plot& plot : staked.plots()) {
      if (holds(where_.near, plot.tag)) anchors_.push_back(plot.at);
      if (holds(where_.away_from, plot.tag) || plot.tag == request.tag) shunned_.push_back(plot.at);
    }
    for (size_t index = 0; where_.by_road && index < tile_count(land); ++index) {
      if (land.claims[index] & SPN_LAND_ROAD) anchors_.push_back(point_of(land, index));
    }
  }

  // The best place with that much unclaimed land to each side, or nowhere. `flaws` adds the
  // caller's own objections to a place.
  template <class Flaws>
  Point next(Point reach, Flaws flaws) {
    const Box cell = cell_of(found_++);
    const std::vector<Point> anchors = anchors_by(cell);
    Point best = nowhere;
    int32_t least = INT32_MAX;
    for (int32_t tries = 0; least > 0 && tries < (best == nowhere ? most_tries : usual_tries);
         ++tries) {
      const Point at = tries < usual_tries ? candidate(cell, anchors) : anywhere_in(whole());
      if (!is_inland(land_, at - reach, margin) || !is_inland(land_, at + reach, margin)) continue;
      const int32_t faults = shortfall(at, cell) + flaws(at);
      if (faults >= least || !is_unclaimed({at - reach, at + reach})) continue;
      best = at;
      least = faults;
    }
    shunned_.push_back(best);
    return best;
  }

 private:
  static constexpr int32_t usual_tries = 60;
  static constexpr int32_t most_tries = 2000;
  static constexpr int32_t margin = 2;
  static constexpr int32_t wrong_ground = 6;  // As bad as being this many tiles out of place.

  Box whole() const { return {{}, {land_.width - 1, land_.height - 1}}; }

  Box cell_of(int32_t number) const {
    const auto range = [](Point percent, int32_t side) {
      const int32_t first = percent_of(side - 1, std::clamp(percent.x, 0, 100));
      return Point{first, std::max(first, percent_of(side - 1, std::min(percent.y, 100)))};
    };
    const auto slice = [](Point all, int32_t part, int32_t parts) {
      return Point{all.x + (all.y - all.x) * part / parts,
                   all.x + (all.y - all.x) * (part + 1) / parts};
    };
    Point across = range(where_.x, land_.width);
    Point down = range(where_.y, land_.height);
    if (where_.layout != Where::Layout::anywhere) across = slice(across, number, count_);
    if (where_.layout == Where::Layout::zigzag) down = slice(down, (number + north_) % 2 * 4, 5);
    return {{across.x, down.x}, {across.y, down.y}};
  }

  // Those in the cell, or failing that the nearest.
  std::vector<Point> anchors_by(const Box& cell) const {
    int32_t least = INT32_MAX;
    for (const Point anchor : anchors_) least = std::min(least, cell.distance_to(anchor));
    std::vector<Point> anchors = anchors_;
    std::erase_if(anchors, [&](Point anchor) { return cell.distance_to(anchor) > least; });
    return anchors;
  }

  Point anywhere_in(const Box& box) const {
    const int32_t x = dice_.between(box.first.x, box.last.x);
    return {x, dice_.between(box.first.y, box.last.y)};
  }

  Point candidate(const Box& cell, const std::vector<Point>& anchors) const {
    if (anchors.empty()) return anywhere_in(cell);
    const Point anchor = dice_.pick(anchors);
    const int32_t least = std::clamp(where_.distance.x, 0, 1024);
    const int32_t far = dice_.between(least, std::clamp(where_.distance.y, least, 1024));
    const int32_t along = dice_.between(-far, far);
    return anchor + dice_.pick(std::array<Point, 4>{
                        {{far, along}, {-far, along}, {along, far}, {along, -far}}});
  }

  int32_t shortfall(Point at, const Box& cell) const {
    const size_t index = index_of(land_, at);
    const int32_t height = land_.heights[index];
    int32_t crowding = 0;
    for (const Point other : shunned_) {
      crowding = std::max(crowding, where_.apart - distance(at, other));
    }
    return cell.distance_to(at) + 2 * crowding +
           (is_among(where_.on, land_.terrain[index]) ? 0 : wrong_ground) +
           (std::clamp(where_.heights.x, height, 255) - std::clamp(where_.heights.y, 0, height)) /
               4;
  }

  bool is_unclaimed(const Box& box) const {
    for (int32_t y = box.first.y; y <= box.last.y; ++y) {
      for (int32_t x = box.first.x; x <= box.last.x; ++x) {
        if (land_.claims[index_of(land_, {x, y})]) return false;
      }
    }
    return true;
  }

  const Land& land_;
  const Where& where_;
  const Dice& dice_;
  int32_t count_;
  int32_t north_;
  int32_t found_ = 0;
  std::vector<Point> anchors_;
  std::vector<Point> shunned_;
};

// What the passes that place sites have in common.
struct Siting {
  Row site = no_row;
  int32_t count = 1;
  Where where;

  template <class Parameters>
  static void describe_in(Fields<Parameters>& field) {
    field(&Siting::site, "site", "The tag of each").of("sites").required();
    field(&Siting::count, "count", "How many").range(0, 1000);
    field(&Siting::where, "where", "Where they should go");
  }
};

class SitingPass : public Pass {
 protected:
  using Pass::Pass;

  SiteSearch search_for(const Siting& siting, const Land& land) const {
    return {land, land_plots_, dice_, {siting.where, siting.site, siting.count}};
  }

  Point found(Point at, const Siting& siting, const Land& land) const {
    if (at == nowhere)
      reject(land, "has no room left for a site " + std::string(id_of(siting.site)));
    return at;
  }

  static int32_t flawless(Point /*at*/) { return 0; }

  static void level(const Land& land, Point at, Point with) {
    land.heights[index_of(land, at)] = land.heights[index_of(land, with)];
  }
};

}  // namespace spn::overworld
