// Finds the cells of a frame that differ from the last, for a terminal or an asciicast of one.
// Refreshing a curses window would cost more than the rules and the drawing of a step together.
#pragma once

#include <cstring>
#include <span>

#include "pen.hpp"

namespace spn::painting {

class FramePainter {
 public:
  // The columns that the screen gives a code point past ASCII, or -1 if it cannot show that one.
  using Widths = std::function<int(char32_t)>;

  // `corner_scrolls` if writing the last cell would scroll the screen.
  FramePainter(Controls controls, Widths widths, bool corner_scrolls = false)
      : pen_(std::move(controls)), widths_(std::move(widths)), corner_scrolls_(corner_scrolls) {}

  Point size() const { return size_; }

  // Trusts nothing that is on the screen.
  void start_afresh(Point size) {
    size_ = size;
    shown_.assign(static_cast<size_t>(size.x) * static_cast<size_t>(size.y), Cell{});
    shown_tints_.assign(shown_.size(), Tint{});
    pen_.forget();
  }

  void use(Inks inks) {
    if (std::exchange(inks_, inks).mode() != inks.mode()) start_afresh(size_);
  }

  // Appends what turns the last frame into this one. `tints` is empty, or one for each cell.
  void paint(const Frame& frame, std::span<const Tint> tints, std::string& bytes) {
    const auto width = static_cast<size_t>(std::min(frame.width, size_.x));
    for (int32_t y = 0; y < std::min(frame.height, size_.y); ++y) {
      const ptrdiff_t start = ptrdiff_t{y} * frame.width;
      const ptrdiff_t shown = ptrdiff_t{y} * size_.x;
      const Row row{y,
                    {frame.cells + start, width},
                    {shown_.data() + shown, width},
                    tints.empty() ? nullptr : tints.data() + start,
                    shown_tints_.data() + shown};
      if (row.differs(0, width)) mend(row);
    }
    pen_.finish(size_.x, frame.cursor, bytes);
  }

  void reset_colours(std::string& bytes) { pen_.reset(bytes); }

  // Leaves the terminal plain, with the cursor at the top.
  void leave(std::string& bytes) {
    pen_.forget();
    pen_.reset(bytes);
    pen_.finish(size_.x, {}, bytes);
  }

 private:
  struct Row {
    int32_t y;
    std::span<const Cell> cells;
    std::span<Cell> shown;
    const Tint* tints;  // May be null.
    Tint* shown_tints;

    bool differs(size_t x, size_t count) const {
      return std::memcmp(&cells[x], &shown[x], count * sizeof(Cell)) != 0 ||
             (tints && std::memcmp(&tints[x], &shown_tints[x], count * sizeof(Tint)) != 0);
    }
  };

  static bool is_wide(std::span<const Cell> row, size_t x) {
    return x + 1 < row.size() && (row[x + 1].flags & SPN_CELL_CONTINUES);
  }

  int width_of(char32_t glyph) const { return glyph < 0x80 ? 1 : widths_(glyph); }

  // A glyph that would not fill exactly its cells gives way to its twin, and so no row slips.
  char32_t character(std::span<const Cell> row, size_t x) const {
    const Cell& cell = row[x];
    const bool fits = cell.glyph < 0x80 || width_of(cell.glyph) == (is_wide(row, x) ? 2 : 1);
    if (fits && utf8::printable(cell.glyph)) return cell.glyph;
    return cell.ascii < 0x80 && utf8::printable(cell.ascii) ? cell.ascii : U'?';
  }

  // They differ somewhere.
  void mend(const Row& row) {
    size_t first = 0;
    size_t last = row.cells.size() - 1;
    constexpr size_t stride = 16;
    while (first + stride <= last && !row.differs(first, stride)) first += stride;
    while (last >= first + stride && !row.differs(last + 1 - stride, stride)) last -= stride;
    while (!row.differs(first, 1)) ++first;
    while (!row.differs(last, 1)) --last;
    for (size_t x = first > 0 ? first - 1 : 0; x < std::min(last + 2, row.cells.size()); ++x) {
      // Writing over either half of a wide character wipes out the other.
      const bool paired = is_wide(row.cells, x) || is_wide(row.shown, x) ||
                          (row.shown[x].flags & SPN_CELL_CONTINUES);
      if (!paired && !row.differs(x, 1)) continue;
      const Cell& cell = row.cells[x];
      const Tint& tint = row.tints ? row.tints[x] : no_tint;
      const Ink ink = inks_.of(cell, tint);
      const bool looks_the_same = cell.glyph == row.shown[x].glyph &&
                                  cell.ascii == row.shown[x].ascii &&
                                  ink == inks_.of(row.shown[x], row.shown_tints[x]);
      if (paired || !looks_the_same) put(row, x, ink);
      row.shown[x] = cell;
      row.shown_tints[x] = tint;
    }
  }

  void put(const Row& row, size_t x, Ink ink) {
    const bool half = row.cells[x].flags & SPN_CELL_CONTINUES;
    if (half && x > 0 && width_of(character(row.cells, x - 1)) == 2) return;
    const char32_t glyph = half ? U' ' : character(row.cells, x);
    const int32_t width = width_of(glyph);
    const Point at{static_cast<int32_t>(x), row.y};
    if (corner_scrolls_ && at + Point{width, 1} == size_) return;
    pen_.write(at, glyph, width, ink);
  }

  Pen pen_;
  Widths widths_;
  bool corner_scrolls_;
  Inks inks_{SPN_COLOURS_NONE, 0};
  Point size_{};
  std::vector<Cell> shown_;
  std::vector<Tint> shown_tints_;
};

}  // namespace spn::painting
