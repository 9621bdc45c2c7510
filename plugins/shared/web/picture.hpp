// A screen as a browser draws it, and the changes that keep a copy of one up to date.
#pragma once

#include <algorithm>
#include <spinneret/tiles.hpp>
#include <spinneret/tints.hpp>

#include "wire/bytes.hpp"

namespace spn::web {

inline constexpr Point largest_screen{200, 70};

// A cell whose colours have been worked out, as 0xRRGGBB.
struct Spot {
  static constexpr char32_t right_half = 0;  // Of the wide glyph before it.

  char32_t glyph = ' ';
  int32_t background = hex_of(standard_rgb(SPN_BLACK));
  int32_t colour = 0;
  bool bold = false;

  // A space has no colour and no weight.
  bool operator==(const Spot& other) const {
    return glyph == other.glyph && background == other.background &&
           (glyph == ' ' || (colour == other.colour && bold == other.bold));
  }
};

// Spots that follow each other, in one ink.
struct Stroke {
  static constexpr int32_t as_before = -1;  // For a colour: that of the last stroke.

  int32_t skipped = 0;  // Spots since the last stroke, row by row.
  int32_t background = 0, colour = 0;
  bool bold = false;
  std::string glyphs;
};

// picture.js reads it.
struct Repaint {
  bool afresh = false;  // The picture is blank before the strokes.
  Point size{}, cursor{};
  int32_t mouse = SPN_MOUSE_OFF;
  std::vector<Stroke> strokes;
};

void go_through(auto& wire, Stroke& it) {
  wire(it.skipped, it.background, it.colour, it.bold, it.glyphs);
}

void go_through(auto& wire, Repaint& it) {
  wire(it.afresh, it.size.x, it.size.y, it.cursor.x, it.cursor.y, it.mouse, it.strokes);
}

class Picture {
 public:
  Point size() const { return size_; }
  Point cursor() const { return cursor_; }
  std::span<Spot> spots() { return spots_; }
  std::span<const Spot> spots() const { return spots_; }

  void clear(Point size) {
    if (size.x < 0 || size.y < 0 || size.x > largest_screen.x || size.y > largest_screen.y)
      throw wire::Garbled("a picture is too large");
    size_ = size;
    spots_.assign(static_cast<size_t>(size.x) * static_cast<size_t>(size.y), Spot{});
  }

  void point(Point cursor, int32_t mouse) {
    cursor_ = cursor;
    mouse_ = mouse;
  }

  bool operator==(const Picture& other) const = default;

  // What turns `old` into this; or with too few strokes allowed, the first part of that.
  Repaint changes_from(const Picture& old, size_t most_strokes = SIZE_MAX) const {
    Repaint repaint{old.size_ != size_, size_, cursor_, mouse_};
    Spot ink{.background = Stroke::as_before, .colour = Stroke::as_before};
    for (size_t place = 0, painted = 0; place < spots_.size(); ++place) {
      const Spot& spot = spots_[place];
      if (spot == (repaint.afresh ? Spot{} : old.spots_[place])) continue;
      ink.glyph = spot.glyph;
      if (place != painted || spot != ink || repaint.strokes.empty()) {
        if (repaint.strokes.size() == most_strokes) break;
        repaint.strokes.push_back(
            {static_cast<int32_t>(place - painted),
             spot.background == ink.background ? Stroke::as_before : spot.background,
             spot.colour == ink.colour ? Stroke::as_before : spot.colour, spot.bold});
        ink = spot;
      }
      utf8::append(repaint.strokes.back().glyphs, spot.glyph);
      painted = place + 1;
    }
    return repaint;
  }

  Repaint whole() const { return changes_from({}); }

  void apply(const Repaint& repaint) {
    if (repaint.afresh) clear(repaint.size);
    point(repaint.cursor, repaint.mouse);
    Spot ink;
    size_t place = 0;
    for (const Stroke& stroke : repaint.strokes) {
      if (stroke.background >= 0) ink.background = stroke.background;
      if (stroke.colour >= 0) ink.colour = stroke.colour;
      ink.bold = stroke.bold;
      place += static_cast<uint32_t>(stroke.skipped);
      for (std::string_view glyphs = stroke.glyphs; !glyphs.empty();) {
        if (place >= spots_.size()) throw wire::Garbled("a stroke runs off the picture");
        ink.glyph = utf8::take(glyphs);
        spots_[place++] = ink;
      }
    }
  }

 private:
  Point size_{}, cursor_{};
  int32_t mouse_ = SPN_MOUSE_OFF;
  std::vector<Spot> spots_;
};

}  // namespace spn::web
