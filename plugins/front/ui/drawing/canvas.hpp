// The frame that is being drawn. Whatever falls outside it is left out.
#pragma once

#include <spinneret/assistive.hpp>
#include <spinneret/tiles.hpp>
#include <spinneret/tints.hpp>

#include "drawing/line.hpp"

namespace spn::ui {

struct Rect {
  int32_t x = 0, y = 0, width = 0, height = 0;

  constexpr Point corner() const { return {x, y}; }
  constexpr int32_t right() const { return x + width; }
  constexpr int32_t bottom() const { return y + height; }
  constexpr bool holds(Point at) const { return contains(*this, at - corner()); }
  constexpr Rect inset(int32_t across, int32_t down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  constexpr Rect below(int32_t rows) const { return {x, y + rows, width, height - rows}; }
  // As much of that size as fits.
  constexpr Rect centred(Point size) const {
    const Point fit{std::min(size.x, width), std::min(size.y, height)};
    return {x + (width - fit.x) / 2, y + (height - fit.y) / 2, fit.x, fit.y};
  }
};

class Canvas {
 public:
  // `motion` is how many milliseconds flames and water have moved for, so far.
  void reset(Point size, ColourMode mode, int32_t motion) {
    area_ = {0, 0, size.x, size.y};
    mode_ = mode;
    motion_ = motion;
    is_moving_ = false;
    cells_.resize(tile_count(area_));
    tints_.resize(is_tinted() ? cells_.size() : 0);
    // Copying a row is several times quicker than filling one.
    for (auto row = cells_.begin(); row != cells_.end(); row += size.x) {
      if (row == cells_.begin()) {
        std::fill_n(row, size.x, theme::blank);
      } else {
        std::copy_n(cells_.begin(), size.x, row);
      }
    }
    cursor_ = {};
    pinned_.clear();
    mouse_ = SPN_MOUSE_BUTTONS;
    buttons_.clear();
    expects_ = SPN_EXPECTS_CHOICE;
  }

  Rect area() const { return area_; }
  Frame frame() const { return {area_.width, area_.height, cells_.data(), cursor_, mouse_}; }
  void heed(spn_mouse mouse) { mouse_ = mouse; }
  void point_at(Point at) {
    if (area_.holds(at)) cursor_ = at;
  }

  // The buttons are those of the last line written that had any.
  std::span<const Button> buttons() const { return buttons_; }
  void offer(std::span<const Button> buttons) { buttons_.assign(buttons.begin(), buttons.end()); }
  Expectation expects() const { return expects_; }
  void expect(Expectation what) { expects_ = what; }

  Cell& operator[](Point at) { return area_.holds(at) ? cells_[index_of(area_, at)] : outside_; }

  ColourMode mode() const { return mode_; }
  bool is_tinted() const { return shows_tints(mode_); }
  std::span<const Tint> tints() const { return tints_; }  // None unless it is tinted.
  Tint& tint(Point at) {
    return is_tinted() && area_.holds(at) ? tints_[index_of(area_, at)] : outside_tint_;
  }

  int32_t motion() const { return motion_; }
  // Whether it would look different after more motion.
  bool is_moving() const { return is_moving_; }
  void set_moving(bool moving) { is_moving_ = moving; }

  template <class Change>
  void each(Rect box, Change change) {
    for (int32_t y = box.y; y < box.bottom(); ++y) {
      for (int32_t x = box.x; x < box.right(); ++x) change((*this)[{x, y}]);
    }
  }

  void fill(Rect box, Cell with) {
    each(box, [with](Cell& one) { one = with; });
  }

  void write(Point at, const Line& line) {
    if (!line.buttons().empty()) offer(line.buttons());
    const int32_t first = std::max(0, -at.x);
    const int32_t count = std::min(line.width(), area_.width - at.x) - first;
    if (count <= 0 || at.y < 0 || at.y >= area_.height) return;
    std::copy_n(line.cells().begin() + first, count, &(*this)[{at.x + first, at.y}]);
  }

  void write(Rect box, std::span<const Line> lines) {
    for (const Line& line : lines) {
      if (box.height <= 0) return;
      if (line.width() <= box.width) {
        write(box.corner(), line);
      } else {
        write(box.corner(), Line(line).clip(box.width));
      }
      box = box.below(1);
    }
  }

  // Words over the map, which stay when an animation redraws it.
  void pin(Point at, const Line& line) {
    write(at, line);
    pinned_.emplace_back(at, line);
  }
  void redraw_pinned() {
    for (const auto& [at, line] : pinned_) write(at, line);
  }

  void write_centred(int32_t y, const Line& line) {
    write({std::max(0, (area_.width - line.width()) / 2), y}, line);
  }

  // An empty box with a border.
  void enclose(Rect box) {
    fill(box, theme::across);
    fill(box.inset(0, 1), theme::down);
    fill(box.inset(1, 1), theme::blank);
    (*this)[box.corner()] = cell(U'┌', '+', theme::faint);
    (*this)[{box.right() - 1, box.y}] = cell(U'┐', '+', theme::faint);
    (*this)[{box.x, box.bottom() - 1}] = cell(U'└', '+', theme::faint);
    (*this)[{box.right() - 1, box.bottom() - 1}] = cell(U'┘', '+', theme::faint);
  }

 private:
  Rect area_;
  std::vector<Cell> cells_;
  std::vector<std::pair<Point, Line>> pinned_;
  std::vector<Tint> tints_;
  Cell outside_{};
  Tint outside_tint_{};
  ColourMode mode_ = SPN_COLOURS_16;
  int32_t motion_ = 0;
  bool is_moving_ = false;
  Point cursor_{};
  spn_mouse mouse_ = SPN_MOUSE_OFF;
  std::vector<Button> buttons_;
  Expectation expects_ = SPN_EXPECTS_CHOICE;
};

}  // namespace spn::ui
