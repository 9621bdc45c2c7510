// The map lurches after something has hit hard. It never keeps a key waiting.
#include <algorithm>
#include <spinneret/overlay.hpp>
#include <spinneret/seat.hpp>
#include <utility>

namespace spn::shake {

struct Shake {
  int32_t lasts = 0;
  int32_t cells = 0;

  static void describe(Fields<Shake>& field) {
    field(&Shake::lasts, "lasts", "In milliseconds").range(1, 5000).required();
    field(&Shake::cells, "cells", "How far the map moves at first").range(1, 8).required();
  }
};

class Tremor : public Seated {
 public:
  explicit Tremor(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare_flourish<&Tremor::arm>(declare, "shake", "The map lurches");
    declare_overlay(declare, {.id = "shake",
                              .title = "Screen shake",
                              .order = 40,
                              .conclude = slot<&Tremor::conclude>,
                              .distort = slot<&Tremor::distort>,
                              .finish = slot<&Tremor::finish>,
                              .begin_frame = slot<&Tremor::begin_frame>});
  }

 private:
  static constexpr int32_t swing = 40;  // Milliseconds at each side.

  void arm(const Shake& shake, const spn_cue_beat& /*beat*/) {
    if (std::pair(shake.cells, shake.lasts) > std::pair(strongest_.cells, strongest_.lasts))
      strongest_ = shake;
  }

  void conclude(const spn_cue_beat& beat) {
    if (strongest_.lasts == 0) return;
    start_ = beat.start;
    side_ = draw_below(2) * 2 - 1;
    CueBeat(beat).claim(SPN_LINGERS, start_ + strongest_.lasts);
  }

  void begin_frame(const Tinting& tinting) { tinting_ = tinting; }
  void finish() { strongest_ = {}; }

  // From side to side, dying away. A row is two cells tall, so only a hard shake moves by one.
  Point offset_at(int32_t age) const {
    const int32_t left = strongest_.lasts - age;
    const int32_t reach = (strongest_.cells * left + strongest_.lasts - 1) / strongest_.lasts;
    constexpr std::array<Point, 4> swings{{{1, 0}, {-1, 1}, {1, -1}, {-1, 0}}};
    const Point way = swings[static_cast<size_t>(age / swing) % swings.size()];
    return {way.x * side_ * reach, way.y * (reach / 2)};
  }

  void distort(const Easel& easel) {
    const int32_t age = easel.now - start_;
    if (age < 0 || age >= strongest_.lasts) return;
    const Point offset = offset_at(age);
    // Against the way it moves, so that each cell is read before it is written.
    for (int32_t row = 0; row < easel.height; ++row) {
      for (int32_t column = 0; column < easel.width; ++column) {
        const Point tile = easel.origin + Point{offset.x > 0 ? easel.width - 1 - column : column,
                                                offset.y > 0 ? easel.height - 1 - row : row};
        const Cell* source = cell_at(easel, tile - offset);
        Cell& cell =
            easel.cells[(tile.y - easel.origin.y) * easel.stride + tile.x - easel.origin.x];
        cell = source != nullptr ? *source : Cell{' ', ' ', SPN_GREY, SPN_BLACK};
        if (source != nullptr && tinting_.tints != nullptr)
          *tint_beside(cell, easel, tinting_) = *tint_beside(*source, easel, tinting_);
      }
    }
  }

  Tinting tinting_{};
  Shake strongest_;
  int32_t start_ = 0;
  int32_t side_ = 1;
};

SPN_EXPORT = plugin<Tremor>({.id = "shake",
                             .version = "1.0.0",
                             .summary = "The map lurches when something hits hard",
                             .role = SPN_ROLE_COSMETIC,
                             .needs = "ui"});

}  // namespace spn::shake
