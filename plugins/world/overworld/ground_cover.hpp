// The passes that cover the land with terrain.
#pragma once

#include <utility>

#include "noise.hpp"

namespace spn::overworld {

struct Band {
  Row terrain = no_row;
  int32_t share = 1;

  static void describe(Fields<Band>& field) {
    field(&Band::terrain, "terrain", "With none, the land stays as it is").of("terrain");
    field(&Band::share, "share", "How much of the land it takes, against the other bands")
        .range(1, 10'000);
  }
};

struct Bands {
  enum class Measure : int32_t { height, steepness, noise };

  Measure by = Measure::height;
  Point scale{12, 6};
  int32_t blur = 0;
  List<Row> on;
  List<Band> bands;

  static void describe(Fields<Bands>& field) {
    field(&Bands::by, "by", "What the tiles are sorted by").of("height,steepness,noise");
    field(&Bands::scale, "scale", "For noise, tiles from one patch to the next, across and down");
    field(&Bands::blur, "blur", "Added at random to each tile's measure, to fray the edges")
        .range(0, 255);
    field(&Bands::on, "on", "The terrain that it covers; with none, any").of("terrain");
    field(&Bands::bands, "bands", "From the lowest tiles to the highest").required();
  }
};

struct Scatter {
  Row terrain = no_row;
  int32_t per_thousand = 10;
  List<Row> on;

  static void describe(Fields<Scatter>& field) {
    field(&Scatter::terrain, "terrain", "What is scattered").of("terrain").required();
    field(&Scatter::per_thousand, "per_thousand", "About how many tiles take it").range(0, 1000);
    field(&Scatter::on, "on", "The terrain that it covers; with none, any").of("terrain");
  }
};

struct Fringe {
  List<Row> around;
  Row terrain = no_row;
  List<Row> on;
  int32_t radius = 1;
  int32_t density = 100;
  Row site = no_row;

  static void describe(Fields<Fringe>& field) {
    field(&Fringe::around, "around", "The terrain that has a fringe").of("terrain").required();
    field(&Fringe::terrain, "terrain", "Of the fringe").of("terrain").required();
    field(&Fringe::on, "on", "The terrain that it covers, even in a site").of("terrain").required();
    field(&Fringe::radius, "radius", "In tiles").range(1, 8);
    field(&Fringe::density, "density", "Percent of its tiles that are covered").range(1, 100);
    field(&Fringe::site, "site", "Marked on each tile that has a fringe").of("sites");
  }
};

struct Rim {
  Row terrain = no_row;
  int32_t depth = 3;

  static void describe(Fields<Rim>& field) {
    field(&Rim::terrain, "terrain", "What borders the map").of("terrain").required();
    field(&Rim::depth, "depth", "The most tiles that it reaches in; twice that at the sides")
        .range(1, 20);
  }
};

struct River {
  Row terrain = no_row;
  Point from{50, 0};
  Point to{50, 100};
  int32_t width = 2;
  int32_t wobble = 8;
  int32_t depth = 16;
  bool tapers = false;

  static void describe(Fields<River>& field) {
    field(&River::terrain, "terrain", "What flows in it").of("terrain").required();
    field(&River::from, "from", "Its source, in percent of the map's width and height");
    field(&River::to, "to", "Its mouth, likewise");
    field(&River::width, "width", "In tiles").range(1, 20);
    field(&River::wobble, "wobble", "The most tiles that it strays from a straight line")
        .range(0, 100);
    field(&River::depth, "depth", "How far its bed is sunk").range(0, 255);
    field(&River::tapers, "tapers", "It narrows to a crack at each end");
  }
};

class GroundCover : public Pass {
 public:
  static void declare(Declarations& declare) {
    declare_pass<&GroundCover::lay_bands>(declare, "bands",
                                          "Sorts the tiles, and gives each terrain its share");
    declare_pass<&GroundCover::scatter>(declare, "scatter", "Dots terrain about");
    declare_pass<&GroundCover::lay_fringe>(declare, "fringe", "Surrounds one terrain with another");
    declare_pass<&GroundCover::lay_rim>(declare, "rim", "Gives the map a ragged border");
    declare_pass<&GroundCover::run_river>(declare, "river",
                                          "Runs a winding strip between two points");
  }

  explicit GroundCover(const Context& context) : Pass(context, "cover") {}

 private:
  static constexpr size_t measures = 512;

  static bool is_open_to(const List<Row>& on, const Land& land, size_t index) {
    return !land.claims[index] && is_among(on, land.terrain[index]);
  }

  // Bands are shares of the land, not fixed levels, so no seed is all lake or all cliff.
  void lay_bands(const Bands& bands, const Land& land) const {
    constexpr uint16_t left_alone = measures - 1;  // Beyond any measure, however blurred.
    const std::vector<uint8_t> field = measure(bands, land);
    const TileHash grain(dice_);
    std::vector<uint16_t> values(field.begin(), field.end());
    std::array<int64_t, measures> counts{};
    for (size_t index = 0; uint16_t & value : values) {
      if (!is_open_to(bands.on, land, index)) {
        value = left_alone;
      } else if (bands.blur > 0) {
        value = static_cast<uint16_t>(value + grain.below(bands.blur + 1, index));
      }
      ++counts[value];
      ++index;
    }
    const size_t count = values.size() - static_cast<size_t>(std::exchange(counts[left_alone], 0));
    std::array<Row, measures> terrains = apportion(span(bands.bands), counts, count);
    terrains[left_alone] = no_row;
    for (Row* terrain = land.terrain; const uint16_t value : values) {
      if (terrains[value]) *terrain = terrains[value];
      ++terrain;
    }
  }

  std::vector<uint8_t> measure(const Bands& bands, const Land& land) const {
    if (bands.by == Bands::Measure::noise) return noise(land, bands.scale, dice_);
    std::vector<uint8_t> field(land.heights, land.heights + tile_count(land));
    if (bands.by == Bands::Measure::height) return field;
    const auto width = static_cast<size_t>(land.width);
    const uint8_t* heights = land.heights;
    for (size_t index = width; index + width < field.size(); ++index) {
      const int32_t fall = 2 * std::abs(heights[index + 1] - heights[index - 1]) +
                           std::abs(heights[index + width] - heights[index - width]);
      field[index] = static_cast<uint8_t>(std::min(fall, 255));
    }
    return field;
  }

  // The terrain for each measure.
  static std::array<Row, measures> apportion(std::span<const Band> bands,
                                             const std::array<int64_t, measures>& counts,
                                             size_t tiles) {
    int64_t shares = 0;
    for (const Band& band : bands) shares += band.share;
    std::array<Row, measures> terrains{};
    size_t value = 0;
    int64_t covered = 0;
    int64_t due = 0;
    for (const Band& band : bands) {
      due += band.share * static_cast<int64_t>(tiles);
      for (; value < measures && covered * shares < due; ++value) {
        terrains[value] = band.terrain;
        covered += counts[value];
      }
    }
    return terrains;
  }

  void scatter(const Scatter& scatter, const Land& land) const {
    const TileHash grain(dice_);
    const size_t tiles = tile_count(land);
    for (size_t left = tiles * static_cast<size_t>(scatter.per_thousand) / 1000; left > 0; --left) {
      const auto index = static_cast<size_t>(grain.below(static_cast<int32_t>(tiles), left));
      if (is_open_to(scatter.on, land, index)) land.terrain[index] = scatter.terrain;
    }
  }

  void lay_fringe(const Fringe& fringe, const Land& land) const {
    std::vector<Point> centres;
    const size_t tiles = tile_count(land);
    for (size_t index = 0; index < tiles; ++index) {
      if (is_among(fringe.around, land.terrain[index])) centres.push_back(point_of(land, index));
    }
    const TileHash grain(dice_);
    for (const Point centre : centres) {
      if (fringe.site) regions_.stake({fringe.site, centre, fringe.radius});
      for_disc(centre, fringe.radius, [&](Point at) {
        const size_t index = index_of(land, at);
        if (is_inland(land, at) && is_among(fringe.on, land.terrain[index]) &&
            grain.below(100, index) < fringe.density) {
          land.terrain[index] = fringe.terrain;
        }
      });
    }
  }

  void lay_rim(const Rim& rim, const Land& land) const {
    const std::vector<uint8_t> field = noise(land, {9, 5}, dice_);
    const int32_t deepest = 2 * rim.depth;
    for (int32_t y = 0; y < land.height; ++y) {
      const int32_t from_top_or_bottom = 2 * std::min(y, land.height - 1 - y);
      for (int32_t x = 0; x < land.width; ++x) {
        if (x == deepest && from_top_or_bottom >= deepest) x = std::max(x, land.width - deepest);
        const int32_t inland = std::min({x, land.width - 1 - x, from_top_or_bottom});
        const size_t index = index_of(land, {x, y});
        if (inland * 128 <= field[index] * rim.depth && !land.claims[index])
          land.terrain[index] = rim.terrain;
      }
    }
  }

  void run_river(const River& river, const Land& land) const {
    const auto place = [&](Point percent) {
      return Point{percent_of(land.width - 1, std::clamp(percent.x, 0, 100)),
                   percent_of(land.height - 1, std::clamp(percent.y, 0, 100))};
    };
    const Point source = place(river.from);
    const Point course = place(river.to) - source;
    const Point aside = std::abs(course.x) > std::abs(course.y) ? Point{0, 1} : Point{1, 0};
    const int32_t length = std::max(distance({}, course), 1);
    const int32_t bend = aside.x != 0 ? 9 : 18;
    const TileHash grain(dice_);
    const auto stray = [&](int32_t step) {
      const auto at_bend = [&](int32_t number) {
        return grain.below(2 * river.wobble + 1, static_cast<size_t>(number)) - river.wobble;
      };
      return blend(at_bend(step / bend), at_bend(step / bend + 1), ease(step % bend, bend));
    };
    for (int32_t step = 0; step <= length; ++step) {
      const Point middle = source + Point{course.x * step / length, course.y * step / length};
      const int32_t here = stray(step);
      const int32_t next = stray(step + 1);
      const int32_t width =
          river.tapers ? std::min(river.width, 1 + std::min(step, length - step) / 3) : river.width;
      for (int32_t off = std::min(here, next); off < std::max(here, next) + width; ++off) {
        const Point at = middle + aside * (off - width / 2);
        if (!contains(land, at) || land.claims[index_of(land, at)]) continue;
        land.terrain[index_of(land, at)] = river.terrain;
        raise(land, index_of(land, at), -river.depth);
      }
    }
  }
};

}  // namespace spn::overworld
