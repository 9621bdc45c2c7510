// Decorating the interface. overlay.h says what each call promises.
#pragma once

#include <spinneret/overlay.h>

#include <spinneret/plugin.hpp>
#include <spinneret/shapes/overlay.hpp>
#include <spinneret/tints.hpp>
#include <spinneret/utf8.hpp>
#include <spinneret/view.hpp>

namespace spn {

using Easel = spn_easel;
using FlourishList = spn_variant_list;
using Lettering = spn_lettering;
using Overlay = spn_overlay;
using Tinting = spn_tinting;

template <>
inline constexpr const char* name_of<spn_flourish> = SPN_FLOURISHES;
template <>
inline constexpr const char* name_of<Overlay> = SPN_OVERLAYS;

// Ground that tells the player nothing, and so may be painted over for good.
constexpr bool is_bare(const View& view, Point tile) {
  return !tile_is(view, tile,
                  SPN_TILE_SOLID | SPN_TILE_OPAQUE | SPN_TILE_FIXTURE | SPN_TILE_HAZARD);
}

// The nearest tile to that share of the way.
constexpr Point part_way(Point from, Point to, int32_t part, int32_t whole) {
  const auto share = [=](int32_t span) {
    return (2 * span * part + (span < 0 ? -whole : whole)) / (2 * whole);
  };
  return whole > 0 ? from + Point{share(to.x - from.x), share(to.y - from.y)} : to;
}

// The first character of each, in that colour.
inline Cell cell_of(Text glyph, Text ascii, Colour colour) {
  std::string_view rest = text(glyph);
  const char32_t code = rest.empty() ? U' ' : utf8::take(rest);
  const char own = code < 0x80 ? static_cast<char>(code) : '?';
  return {code == 0 ? U' ' : code, static_cast<uint8_t>(ascii.size > 0 ? ascii.data[0] : own),
          static_cast<uint8_t>(colour), SPN_BLACK};
}

// Null if the tile is outside the pane.
constexpr Cell* cell_at(const Easel& easel, Point tile) {
  const Point place = tile - easel.origin;
  const int32_t index = place.y * easel.stride + place.x;
  return contains(easel, place) ? easel.cells + index : nullptr;
}

// Null also if the hero cannot see it.
constexpr Cell* seen_cell_at(const Easel& easel, Point tile) {
  return sees(*easel.view, tile) ? cell_at(easel, tile) : nullptr;
}

// Of one of the easel's cells. Null in sixteen colours or none.
constexpr Tint* tint_beside(const Cell& cell, const Easel& easel, const Tinting& tinting) {
  return tinting.tints != nullptr ? tinting.tints + (&cell - easel.cells) : nullptr;
}

// A number that looks random, and is always the same for one tile.
constexpr uint32_t hash_of(Point tile) {
  uint32_t hash =
      static_cast<uint32_t>(tile.x) * 0x9E3779B1U ^ static_cast<uint32_t>(tile.y) * 0x85EBCA77U;
  hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
  return hash ^ hash >> 13;
}

// Puts a figure on a cell's own background. One with no glyph only lends its colour.
constexpr void stamp(Cell& cell, Cell figure) {
  cell.colour = figure.colour;
  if (figure.glyph == ' ') return;
  cell.glyph = figure.glyph;
  cell.ascii = figure.ascii;
}

struct CueBeat : spn_cue_beat {
  CueBeat(const spn_cue_beat& raw) : spn_cue_beat(raw) {}

  bool in_sight(Point tile) const { return sees(*before, tile) || sees(*after, tile); }
  // How far something thrown from `at` gets before a wall, or the edge of sight.
  Point stopped_short_of(Point goal) const {
    const int32_t steps = distance(at, goal);
    Point last = at;
    for (int32_t step = 1; step <= steps; ++step) {
      const Point next = part_way(at, goal, step, steps);
      if (!in_sight(next) || tile_is(*after, next, SPN_TILE_SOLID)) break;
      last = next;
    }
    return last;
  }

  void claim(spn_claim how, int32_t until) const { timeline->claim(self, how, until); }
  void reach(Point tile, int32_t time) const { timeline->reach(self, tile, time); }
  void show(const FlourishList& flourishes) const { timeline->show(self, this, &flourishes); }
};

// Stage is `void Part::stage(const Parameters&, const spn_cue_beat&)`.
template <auto Stage>
void declare_flourish(Declarations& declare, const char* name, const char* doc = nullptr) {
  declare.add_case<SubjectOf<Stage>>(name, spn_flourish{slot<Stage>}, doc);
}

inline void declare_overlay(Declarations& declare, const Overlay& overlay) {
  struct Nothing {};
  declare.add_case<Nothing>(overlay.id, overlay);
}

// The rest is the interface's side.

// One plugin's overlay.
class Painter {
 public:
  explicit Painter(const spn_binding& binding) : binding_(&binding) {}

  const Overlay& about() const { return *static_cast<const Overlay*>(binding_->functions); }
  bool provides(const spn_binding& flourish) const { return flourish.self == binding_->self; }

  template <auto Function, class... Arguments>
  auto call(Arguments... arguments) const {
    using Result = decltype((about().*Function)(nullptr, arguments...));
    return about().*Function != nullptr ? (about().*Function)(binding_->self, arguments...)
                                        : Result();
  }

 private:
  const spn_binding* binding_;
};

template <class Table>
std::span<const spn_binding> cases_of(const Context& context) {
  return span(context.host().cases(context.raw(), name_of<Table>));
}

// For a beat whose `self` is a Keeper, which has these three members.
template <class Keeper>
inline constexpr spn_timeline timeline_of{
    [](void* self, spn_claim how, int32_t until) { static_cast<Keeper*>(self)->claim(how, until); },
    [](void* self, Point tile, int32_t time) { static_cast<Keeper*>(self)->reach(tile, time); },
    [](void* self, const spn_cue_beat* beat, const FlourishList* flourishes) {
      static_cast<Keeper*>(self)->show(*beat, *flourishes);
    }};

}  // namespace spn
