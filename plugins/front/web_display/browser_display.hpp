// The display services, for a page that draws cells and sends keys.
#pragma once

#include <chrono>
#include <clocale>
#include <cstring>
#include <cwchar>
#include <utility>

#include "inks.hpp"
#include "server_link.hpp"

namespace spn::web {

class BrowserDisplay : public Context {
 public:
  explicit BrowserDisplay(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_display{.open = slot<&BrowserDisplay::open>,
                                .close = slot<&BrowserDisplay::close>,
                                .size = slot<&BrowserDisplay::size>,
                                .columns = slot<&BrowserDisplay::columns>,
                                .show = slot<&BrowserDisplay::show>,
                                .read = slot<&BrowserDisplay::read>,
                                .now = slot<&BrowserDisplay::now>,
                                .wake_on = slot<&BrowserDisplay::wake_on>},
                    SPN_STANDS_BY);
    declare.service(spn_tinted_display{.choose = slot<&BrowserDisplay::choose>,
                                       .tint = slot<&BrowserDisplay::tint>},
                    SPN_STANDS_BY);
    declare.service(spn_assistive_display{.offer = slot<&BrowserDisplay::offer>,
                                          .announce = slot<&BrowserDisplay::announce>},
                    SPN_STANDS_BY);
  }

 private:
  static constexpr size_t most_lines = 30;  // Between two frames.
  static constexpr size_t longest_line = 1000;
  static constexpr int32_t numbered_colours = 256;

  bool open() {
    if (std::exchange(is_open_, true)) return true;
    std::setlocale(LC_CTYPE, "C.UTF-8");  // For the widths of glyphs.
    server_.open();
    sent_ = {};
    controls_ = {};
    return true;
  }
  void close() { is_open_ = false; }

  Point size() const { return server_.size(); }
  int32_t columns(uint32_t glyph) const {
    const int width = wcwidth(static_cast<wchar_t>(glyph));
    return width < 0 ? 1 : width;
  }
  int64_t now() const {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
  }
  void wake_on(int32_t descriptor) { waker_ = descriptor; }
  Key read(int32_t milliseconds) {
    return is_open_ ? server_.read(milliseconds, waker_) : SPN_KEY_GONE;
  }

  ColourMode choose(ColourMode wanted) {
    if (!is_open_) return SPN_COLOURS_16;
    const ColourMode mode = wanted == SPN_COLOURS_AUTO ? SPN_COLOURS_TRUE : wanted;
    if (mode != inks_.mode()) picture_ = {};
    inks_ = {mode, numbered_colours};
    return mode;
  }
  void tint(const Tint* tints, uint32_t count) { tints_ = {tints, count}; }

  void show(const Frame& frame) {
    const std::span<const Tint> tints = std::exchange(tints_, {});
    if (!is_open_) return;
    paint(frame, tints.size() == tile_count(frame) ? tints : std::span<const Tint>());
    for (bool is_more = picture_ != sent_; is_more;) {
      const Repaint repaint = picture_.changes_from(sent_, most_strokes_in_a_packet);
      server_.send(packet(Packet::repaint, repaint));
      sent_.apply(repaint);
      is_more = repaint.strokes.size() == most_strokes_in_a_packet;
    }
    if (!lines_.empty()) server_.send(packet(Packet::log, std::exchange(lines_, {})));
  }

  void offer(spn_buttons buttons, Expectation expects) {
    Controls controls{.expects = expects};
    for (const spn_button& button : buttons)
      controls.buttons.push_back({static_cast<int32_t>(button.key), button.label});
    if (!is_open_ || controls == controls_) return;
    controls_ = std::move(controls);
    server_.send(packet(Packet::controls, controls_));
  }

  void announce(const char* line) {
    if (lines_.size() == most_lines) lines_.erase(lines_.begin());
    lines_.emplace_back(std::string_view(line).substr(0, longest_line));
  }

  void paint(const Frame& frame, std::span<const Tint> tints) {
    const Point size = server_.size();
    if (picture_.size() != size) {
      picture_.clear(size);
      painted_cells_.assign(picture_.spots().size(), Cell{});
      painted_tints_.assign(picture_.spots().size(), Tint{});
      no_tints_.assign(static_cast<size_t>(size.x), painting::no_tint);
    }
    picture_.point(frame.cursor, frame.mouse);
    const auto width = static_cast<size_t>(std::min(frame.width, size.x));
    for (int32_t y = 0; y < std::min(frame.height, size.y); ++y) {
      const size_t from = index_of(frame, {0, y});
      paint_row({frame.cells + from, width}, tints.empty() ? no_tints_.data() : &tints[from],
                static_cast<size_t>(y) * static_cast<size_t>(size.x));
    }
  }

  // Colours are worked out only for the cells that have changed.
  void paint_row(std::span<const Cell> cells, const Tint* tints, size_t start) {
    const auto differs = [&](size_t x, size_t count) {
      return std::memcmp(&cells[x], &painted_cells_[start + x], count * sizeof(Cell)) != 0 ||
             std::memcmp(&tints[x], &painted_tints_[start + x], count * sizeof(Tint)) != 0;
    };
    if (cells.empty() || !differs(0, cells.size())) return;
    for (size_t x = 0; x < cells.size(); ++x) {
      if (!differs(x, 1)) continue;
      painted_cells_[start + x] = cells[x];
      painted_tints_[start + x] = tints[x];
      picture_.spots()[start + x] = spot_for(cells[x], tints[x]);
    }
  }

  Spot spot_for(const Cell& cell, const Tint& tint) const {
    using painting::Ink;
    const Ink ink = inks_.of(cell, tint);
    Rgb background = painting::rgb_of(ink.background < 0 ? SPN_BLACK : ink.background);
    Rgb colour = painting::rgb_of(ink.colour < 0 ? SPN_GREY : ink.colour);
    if (ink.style == Ink::dim) colour = mixed(colour, background, 40);
    if (ink.style == Ink::reverse) std::swap(colour, background);
    char32_t glyph = utf8::printable(cell.glyph) ? cell.glyph : U'?';
    if (glyph >= 0xD800 && glyph <= 0xDFFF) glyph = U'?';  // UTF-8 has no surrogates.
    if (cell.flags & SPN_CELL_CONTINUES) glyph = Spot::right_half;
    return {glyph, hex_of(background), hex_of(colour), ink.style == Ink::bold};
  }

  ServerLink& server_ = part<ServerLink>();
  painting::Inks inks_{SPN_COLOURS_16, numbered_colours};
  std::span<const Tint> tints_;      // Of the next frame.
  std::vector<Cell> painted_cells_;  // With the tints, what each spot was made from.
  std::vector<Tint> painted_tints_;
  std::vector<Tint> no_tints_;  // A row of them.
  Picture picture_, sent_;
  Controls controls_;
  std::vector<std::string> lines_;
  int waker_ = -1;
  bool is_open_ = false;
};

}  // namespace spn::web
