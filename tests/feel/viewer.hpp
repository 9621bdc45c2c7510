// A person at the interface, in an arena, who keeps every frame and when it was shown.
#pragma once

#include <gmock/gmock.h>

#include <cstring>
#include <spinneret/interface.hpp>
#include <spinneret/items.hpp>
#include <spinneret/utf8.hpp>
#include <spinneret/views.hpp>

#include "front/ui/puppet.hpp"
#include "front/ui/tint_spy.hpp"
#include "support/arena.hpp"

namespace spn::test {

inline constexpr auto feel_pack = R"({
  "messages": {"undressed": {}, "signal": {}, "rant": {"text": "On and on and on it goes, for {amount} hours and then some more."}},
  "statuses": {"humming": {"name": "humming", "each_turn": {"do": "heal", "amount": 1}}},
  "monsters": {"mite": {"like": "arena:dummy", "stats": {"max_health": 1}, "bleeds": true}},
  "flourishes": {
    "signal": {"cue": "signal", "show": {"do": "beacon:beacon", "lasts": 700}},
    "narrow": {"cue": "signal", "means": "wands:fire", "show": {"do": "beacon:beacon", "lasts": 300}},
    "restyled": {"cue": "scrolls:hands_glow", "show": {"do": "beacon:beacon", "lasts": 40}}
  }
})";

struct Shown {
  int64_t time = 0;
  int32_t width = 0;
  std::vector<Cell> cells;
  std::vector<Tint> tints;

  static Shown of(const Puppet& puppet, const TintSpy& spy, int64_t time) {
    const Frame& frame = puppet.frame();
    return {time,
            frame.width,
            {frame.cells, frame.cells + tile_count(frame)},
            spy.take(tile_count(frame))};
  }

  const Cell& cell(Point at) const { return cells[index_of(*this, at)]; }
  Rgb colour(Point at) const { return colour_of(cell(at), tints[index_of(*this, at)]); }
  Rgb background(Point at) const { return background_of(cell(at), tints[index_of(*this, at)]); }

  // Whenever it was shown.
  bool operator==(const Shown& other) const {
    return std::memcmp(cells.data(), other.cells.data(), cells.size() * sizeof(Cell)) == 0 &&
           std::memcmp(tints.data(), other.tints.data(), tints.size() * sizeof(Tint)) == 0;
  }

  bool says(std::string_view words) const {
    std::string all;
    for (const Cell& cell : cells) utf8::append(all, cell.glyph);
    return all.find(words) != std::string::npos;
  }
};

constexpr bool alike(Cell a, Cell b) {
  return a.glyph == b.glyph && a.colour == b.colour && a.background == b.background;
}

class Viewer : public Arena {
 public:
  explicit Viewer(std::vector<std::string> picture)
      : Arena({.rows = std::move(picture),
               .legend = {{'m', "test:mite"}},
               .packs = {.json = feel_pack,
                         .disable = {"props"},
                         .plugin_dirs = {FEEL_PLUGIN_DIR, PUPPET_DIR}}}) {
    chair_.sit(world);
    screen.open();
    puppet.on_show([this] { reel.push_back(Shown::of(puppet, spy, display.now())); });
    look();
  }

  // Shows the scene as it is, which becomes the reel's first frame.
  void look() {
    turns.interject();
    turns.settle();
    play();
    corner_ = puppet.frame().cursor - where(hero());
    reel.erase(reel.begin(), reel.end() - 1);
    reel.front().time = display.now();
  }

  // Until the keys run out. Returns how long was spent waiting on the clock.
  int64_t play() {
    const int64_t start = display.now();
    while (screen.step() == SPN_PLAY_ON) {
    }
    chair_.check();
    return display.now() - start;
  }

  void only(std::string_view kept) const {
    for (const std::string overlay : {"particles", "shake", "gore", "map_wipe", "light"})
      screen.adjust(("overlay." + overlay).c_str(), overlay == kept ? "on" : "off");
  }

  // These make cues as the rules would, in a command of their own that begins with `happen`.
  Viewer& happen() {
    turns.interject();
    return *this;
  }
  Viewer& tell(const char* cue, News news = {}) {
    news.message = message(cue);
    if (!news.map && !news.subject) news.subject = hero();
    Views(*this).tell(news);
    return *this;
  }
  Viewer& over(const char* cue, const std::vector<Point>& tiles, bool heard = false) {
    return tell(cue, {.map = map,
                      .at = tiles.back(),
                      .from = tiles.front(),
                      .tiles = lend(tiles),
                      .heard = heard});
  }

  Command with(const std::string& item, Point target = {}) {
    const Row kind = id("items", item);
    Items(*this).issue(hero(), kind, 1, 0);
    look();
    return {.target = target, .slot = slot_holding(kind)};
  }

  Point place_of(Point tile) const { return corner_ + tile; }
  Cell cell(const Shown& frame, Point tile) const { return frame.cell(place_of(tile)); }

  // From the start of the reel, or -1 if the tile always looks as it did then.
  int64_t first_change(Point tile) const {
    for (const Shown& frame : reel) {
      if (!alike(cell(frame, tile), cell(reel.front(), tile)))
        return frame.time - reel.front().time;
    }
    return -1;
  }

  int64_t commands() const { return world.status().commands; }

  std::vector<Shown> reel;

 private:
  Seat chair_{tool};
  Point corner_{};

 public:
  Interface screen = chair_.link<Interface>();
  Display display = chair_.link<Display>();
  Puppet puppet = chair_.link<Puppet>();
  TintSpy spy = chair_.link<TintSpy>();
};

}  // namespace spn::test
