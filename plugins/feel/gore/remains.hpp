// What is in the air after a blow, and what is on the floor for good.
#pragma once

#include <algorithm>
#include <spinneret/overlay.hpp>

namespace spn::gore {

struct Piece {
  Point from, to;
  int32_t start, lands;
  Cell flying;
  Cell lying;  // With no glyph it only colours the ground.
};

class Remains : public Context {
 public:
  explicit Remains(const Context& context) : Context(context) { pieces_.reserve(most_pieces); }

  static void declare(Declarations& declare) {
    declare_overlay(declare, {.id = "gore",
                              .title = "Blood, corpses and bones",
                              .order = 10,
                              .paint_ground = slot<&Remains::paint_ground>,
                              .paint_air = slot<&Remains::paint_air>,
                              .finish = slot<&Remains::finish>,
                              .forget = slot<&Remains::forget>,
                              .begin_frame = slot<&Remains::begin_frame>});
  }

  void scatter(const CueBeat& beat, const Piece& piece) {
    if (piece.lands > piece.start && pieces_.size() < most_pieces) {
      pieces_.push_back(piece);
      beat.claim(SPN_BLOCKS, piece.lands);
    }
    stain(beat, piece.to, piece.lands, piece.lying);
  }

  void stain(const CueBeat& beat, Point tile, int32_t time, Cell look) {
    const Stain fresh{beat.after->stage, tile, time, look};
    if (stains_.size() == most_stains) stains_.erase(stains_.begin(), stains_.begin() + 64);
    stains_.push_back(fresh);
  }

 private:
  static constexpr size_t most_pieces = 1024;
  static constexpr size_t most_stains = 1024;  // Then the oldest dry up.

  struct Stain {
    Row stage;
    Point at;
    int32_t shows;
    Cell look;
  };

  void begin_frame(const Tinting& tinting) { tinting_ = tinting; }

  void paint_ground(const Easel& easel) const {
    for (const Stain& stain : stains_) {
      if (stain.stage != easel.view->stage || easel.now < stain.shows) continue;
      Cell* cell = seen_cell_at(easel, stain.at);
      if (cell == nullptr || !is_bare(*easel.view, stain.at)) continue;
      stamp(*cell, stain.look);
      // It soaks the tile only a little: red ground means danger.
      if (Tint* tint = tint_beside(*cell, easel, tinting_)) {
        const Rgb dried = scaled(standard_rgb(cell->colour), 70);
        set_tint(*cell, *tint, dried, mixed(background_of(*cell, *tint), scaled(dried, 50), 35));
      }
    }
  }

  void paint_air(const Easel& easel) const {
    for (const Piece& piece : pieces_) {
      if (easel.now < piece.start || easel.now >= piece.lands) continue;
      const Point tile =
          part_way(piece.from, piece.to, easel.now - piece.start, piece.lands - piece.start);
      if (Cell* cell = seen_cell_at(easel, tile)) stamp(*cell, piece.flying);
    }
  }

  void finish() {
    pieces_.clear();
    for (Stain& stain : stains_) stain.shows = 0;
  }

  void forget() { stains_.clear(); }

  Tinting tinting_{};
  std::vector<Piece> pieces_;
  std::vector<Stain> stains_;
};

}  // namespace spn::gore
