// Text that has been turned into cells, and so has a known width and nothing harmful in it.
#pragma once

#include <algorithm>
#include <spinneret/utf8.hpp>

#include "drawing/theme.hpp"

namespace spn::ui {

// A key that a screen names, for a display that has buttons.
struct Button {
  Key key;
  std::string label;
};

class Line {
 public:
  explicit Line(const Display& display) : display_(&display) { cells_.reserve(80); }

  int32_t width() const { return static_cast<int32_t>(cells_.size()); }
  std::span<const Cell> cells() const { return cells_; }
  std::span<Cell> cells() { return cells_; }

  Line& add(Cell one, int32_t times = 1) {
    if (times > 0) cells_.insert(cells_.end(), static_cast<size_t>(times), one);
    return *this;
  }

  Line& add(std::string_view words, Colour colour = theme::body) {
    while (!words.empty()) {
      char32_t glyph = utf8::take(words);
      if (!utf8::printable(glyph)) glyph = glyph == '\n' || glyph == '\t' ? U' ' : U'?';
      const int32_t columns = glyph < 0x80 ? 1 : display_->columns(glyph);
      Cell made = cell(glyph, glyph < 0x80 ? static_cast<char>(glyph) : '?', colour);
      if (columns > 0) cells_.push_back(made);
      made.flags = SPN_CELL_CONTINUES;
      if (columns > 1) cells_.push_back(made);
    }
    return *this;
  }

  Line& add(const Line& other) {
    cells_.insert(cells_.end(), other.cells_.begin(), other.cells_.end());
    for (const Button& button : other.buttons_) offer(button);
    return *this;
  }

  // The screen that this is written on has these buttons.
  void offer(Button button) { buttons_.push_back(std::move(button)); }
  std::span<const Button> buttons() const { return buttons_; }

  // Space before whatever comes next, unless that will be the first thing.
  Line& gap(int32_t columns = 2) { return add(theme::blank, cells_.empty() ? 0 : columns); }
  Line& pad_to(int32_t columns) { return add(theme::blank, columns - width()); }

  // With `tail` flush against that column, and this cut short if they do not both fit.
  Line& end_with(const Line& tail, int32_t columns) {
    const int32_t room = columns - tail.width();
    return clip(tail.width() > 0 ? room - 1 : room).pad_to(room).add(tail);
  }

  Line& clip(int32_t columns) {
    if (width() <= columns) return *this;
    cells_.resize(columns > 0 ? whole(static_cast<size_t>(columns - 1)) : 0);
    return add(theme::ellipsis, columns > 0 ? 1 : 0);
  }

  Line& back(Colour background) {
    for (Cell& one : cells_) one = backed(one, background);
    return *this;
  }

  // Breaks at spaces where it can. An empty line stays one line.
  void wrap_into(std::vector<Line>& lines, int32_t columns) const {
    const auto room = static_cast<size_t>(std::max(columns, 2));
    size_t start = 0;
    do {
      const size_t end = cells_.size() - start <= room ? cells_.size() : break_at(start, room);
      const auto piece = cells().subspan(start, end - start);
      lines.emplace_back(*display_).cells_.assign(piece.begin(), piece.end());
      start = end;
      while (start < cells_.size() && cells_[start].glyph == ' ') ++start;
    } while (start < cells_.size());
  }

 private:
  // The nearest cut at or before this one that splits no wide character.
  size_t whole(size_t cut) const { return cells_[cut].flags & SPN_CELL_CONTINUES ? cut - 1 : cut; }

  size_t break_at(size_t start, size_t room) const {
    for (size_t end = start + room; end > start; --end) {
      if (cells_[end].glyph == ' ') return end;
    }
    return whole(start + room);
  }

  const Display* display_;
  std::vector<Cell> cells_;
  std::vector<Button> buttons_;
};

using Lines = std::vector<Line>;

template <class Container>
int32_t count_of(const Container& container) {
  return static_cast<int32_t>(container.size());
}

// In as many as the widest entry allows.
inline void add_columns(Lines& lines, const Lines& entries, int32_t width) {
  int32_t widest = 24;
  for (const Line& entry : entries) widest = std::max(widest, entry.width() + 1);
  const int32_t columns = std::max(1, width / widest);
  const int32_t height = (count_of(entries) + columns - 1) / columns;
  const size_t top = lines.size();
  for (int32_t i = 0; i < count_of(entries); ++i) {
    const Line& entry = entries[static_cast<size_t>(i)];
    if (i < height) {
      lines.push_back(entry);
    } else {
      lines[top + static_cast<size_t>(i % height)]
          .pad_to(i / height * (width / columns))
          .add(entry);
    }
  }
}

}  // namespace spn::ui
