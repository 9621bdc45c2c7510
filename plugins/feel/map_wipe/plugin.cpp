// What the hero has just learnt of the map appears behind a moving edge.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <spinneret/overlay.hpp>
#include <spinneret/seat.hpp>

namespace spn::map_wipe {

enum Pattern : uint8_t { rows, spiral, shock_wave };

struct Wipe {
  List<uint8_t> patterns;
  int32_t lasts = 900;
  int32_t glow = 200;
  List<uint8_t> colours;

  static void describe(Fields<Wipe>& field) {
    field(&Wipe::patterns, "patterns", "One is taken at random")
        .of("rows,spiral,shock_wave")
        .required();
    field(&Wipe::lasts, "lasts", "Milliseconds for the edge to cross the map").range(1, 10'000);
    field(&Wipe::glow, "glow", "Milliseconds for which a tile glows behind it").range(1, 10'000);
    field(&Wipe::colours, "colours", "Of the glow, in turn").of(SPN_COLOUR_NAMES).required();
  }
};

// How far along the pattern a tile is, in any unit. Cells are twice as tall as they are wide.
inline double progress(Pattern pattern, Point offset) {
  if (pattern == rows) return offset.y;
  const double radius = std::hypot(offset.x / 2.0, offset.y);
  if (pattern == shock_wave) return radius;
  constexpr double arm = 7;
  const double turn = std::atan2(offset.y, offset.x / 2.0) / (2 * std::numbers::pi) + 0.5;
  return std::floor(radius / arm + 1 - turn) + turn;
}

class Wiper : public Seated {
 public:
  explicit Wiper(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare_flourish<&Wiper::arm>(declare, "wipe", "The known map, swept");
    declare_overlay(declare, {.id = "map_wipe",
                              .title = "Magic mapping's wipe",
                              .order = 30,
                              .conclude = slot<&Wiper::conclude>,
                              .paint_ground = slot<&Wiper::paint>,
                              .finish = slot<&Wiper::finish>,
                              .begin_frame = slot<&Wiper::begin_frame>});
  }

 private:
  struct Tile {
    Point at;
    double progress;
    int32_t time = 0;
  };

  void arm(const Wipe& wipe, const spn_cue_beat& /*beat*/) {
    if (wipe.patterns.size > 0 && wipe.colours.size > 0) wipe_ = &wipe;
  }

  void conclude(const spn_cue_beat& given) {
    if (wipe_ == nullptr) return;
    const CueBeat beat = given;
    survey(*beat.after);
    if (tiles_.empty()) return;
    const auto [first, last] =
        std::minmax_element(tiles_.begin(), tiles_.end(),
                            [](const Tile& a, const Tile& b) { return a.progress < b.progress; });
    const double scale = wipe_->lasts / std::max(last->progress - first->progress, 0.001);
    for (Tile& tile : tiles_) {
      tile.time = beat.start + static_cast<int32_t>((tile.progress - first->progress) * scale);
      if (!beat.in_sight(tile.at)) beat.reach(tile.at, tile.time);
    }
    beat.claim(SPN_BLOCKS, beat.start + wipe_->lasts + wipe_->glow);
  }

  void survey(const View& view) {
    const auto pattern = static_cast<Pattern>(
        wipe_->patterns.data[draw_below(static_cast<int32_t>(wipe_->patterns.size))]);
    for (size_t index = 0; index < tile_count(view); ++index) {
      const Point at = point_of(view, index);
      if (view.terrain[index] != no_row) tiles_.push_back({at, progress(pattern, at - view.at)});
    }
  }

  void begin_frame(const Tinting& tinting) { tinting_ = tinting; }

  void paint(const Easel& easel) const {
    for (const Tile& tile : tiles_) {
      const int32_t age = easel.now - tile.time;
      Cell* cell = age >= 0 && age < wipe_->glow ? cell_at(easel, tile.at) : nullptr;
      if (cell == nullptr) continue;
      const auto count = static_cast<int32_t>(wipe_->colours.size);
      cell->colour = wipe_->colours.data[easel.calm ? count - 1 : age * count / wipe_->glow];
      if (Tint* tint = tint_beside(*cell, easel, tinting_)) {
        const Rgb glow = standard_rgb(cell->colour);
        set_tint(*cell, *tint, glow,
                 mixed(background_of(*cell, *tint), glow, easel.calm ? 10 : 30));
      }
    }
  }

  void finish() {
    wipe_ = nullptr;
    tiles_.clear();
  }

  Tinting tinting_{};
  const Wipe* wipe_ = nullptr;
  std::vector<Tile> tiles_;
};

SPN_EXPORT = plugin<Wiper>({.id = "map_wipe",
                            .version = "1.0.0",
                            .summary = "Magic mapping draws the map in rows, a spiral or a wave",
                            .role = SPN_ROLE_COSMETIC,
                            .needs = "ui"});

}  // namespace spn::map_wipe
