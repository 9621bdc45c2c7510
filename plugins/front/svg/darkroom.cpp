#include "darkroom.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <spinneret/tiles.hpp>
#include <spinneret/utf8.hpp>
#include <utility>

namespace spn::svg {
namespace {

constexpr int32_t cell_width = 9;
constexpr int32_t cell_height = 18;
constexpr int32_t margin = 6;
constexpr std::array<const char*, 16> palette{
    "#0c0c10", "#c0392b", "#2e9e44", "#b07a2a", "#3555c8", "#a545b5", "#1f9fa8", "#b8b8b8",
    "#5c5f66", "#ff5f56", "#5ff06a", "#ffe95c", "#6c8cff", "#ff70f0", "#62f0f5", "#ffffff"};

// A part of a frame, in cells.
struct Window {
  int32_t left, top, width, height;
};

void append_escaped(std::string& out, char32_t code) {
  if (code == '<' || code == '>' || code == '&' || code == '"') {
    out += fmt::format("&#{};", static_cast<int>(code));
  } else {
    // XML has no way to write the last two of the plane.
    const bool writable = utf8::printable(code) && code != 0xFFFE && code != 0xFFFF;
    utf8::append(out, writable ? code : utf8::replacement);
  }
}

std::string document(Point size, std::string_view title, const std::string& body) {
  std::string out = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="{2} {2} {0} {1}" )"
      R"(font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15" fill="{3}" role="img"><title>)",
      size.x + 2 * margin, size.y + 2 * margin, -margin, palette[SPN_GREY]);
  while (!title.empty()) append_escaped(out, utf8::take(title));
  return out +
         fmt::format(
             R"(</title><rect x="{0}" y="{0}" width="100%" height="100%" fill="{1}"/>{2}{3}</svg>{2})",
             -margin, palette[0], '\n', body);
}

std::span<const Cell> line_of(const Exposure& frame, const Window& window, int32_t y) {
  return std::span(frame.cells)
      .subspan(index_of(frame, {window.left, window.top + y}), static_cast<size_t>(window.width));
}

std::string draw_backgrounds(std::span<const Cell> line, int32_t y) {
  std::string out;
  for (size_t start = 0, stop = 0; start < line.size(); start = stop) {
    const uint8_t background = line[start].background;
    while (stop < line.size() && line[stop].background == background) ++stop;
    if (background == SPN_BLACK) continue;
    out += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>)",
                       start * cell_width, y * cell_height, (stop - start) * cell_width,
                       cell_height, palette[background % 16]);
  }
  return out;
}

uint8_t ink_of(const Cell& cell) {
  const uint8_t contrast = cell.background % 8 == SPN_GREY ? SPN_BLACK : SPN_GREY;
  return (cell.colour == cell.background ? contrast : cell.colour) % 16U;
}

bool is_plain(const Cell& cell) { return cell.glyph > ' ' && cell.glyph < 0x100; }

// Takes the glyphs that can share one element with the first, and leaves blanks in their place.
// Others among them are passed over with spaces that do not collapse.
std::u32string take_run(std::span<Cell> line) {
  constexpr size_t longest_run = 16;
  const Cell first = line.front();
  std::u32string run;
  for (size_t index = 0; index < std::min(line.size(), longest_run); ++index) {
    Cell& cell = line[index];
    const bool akin = is_plain(first) ? is_plain(cell) : cell.glyph == first.glyph;
    if (!akin || ink_of(cell) != ink_of(first) || (cell.flags & SPN_CELL_CONTINUES)) continue;
    run.resize(index, U'\u00A0');
    run += static_cast<char32_t>(std::exchange(cell.glyph, U' '));
  }
  return run;
}

// Fonts differ a little in width, so a run is stretched to fit the grid unless it is short and
// plain. Other glyphs may come from another font.
std::string draw_glyphs(std::span<const Cell> cells, int32_t y) {
  std::vector<Cell> line(cells.begin(), cells.end());
  std::string out;
  for (size_t start = 0; start < line.size(); ++start) {
    const Cell first = line[start];
    if (first.glyph <= ' ' || (first.flags & SPN_CELL_CONTINUES)) continue;
    const std::u32string run = take_run(std::span(line).subspan(start));
    out += fmt::format(R"(<text x="{}" y="{}")", start * cell_width, y * cell_height + 14);
    if (ink_of(first) != SPN_GREY) out += fmt::format(R"( fill="{}")", palette[ink_of(first)]);
    if (run.size() > (is_plain(first) ? 4 : 1))
      out += fmt::format(R"( textLength="{}")", run.size() * cell_width);
    out += '>';
    for (const char32_t glyph : run) append_escaped(out, glyph);
    out += "</text>";
  }
  return out;
}

std::string draw_line(std::span<const Cell> line, int32_t y) {
  return draw_backgrounds(line, y) + draw_glyphs(line, y);
}

std::string draw(const Exposure& frame, const Window& window) {
  std::string out;
  for (int32_t y = 0; y < window.height; ++y) out += draw_line(line_of(frame, window, y), y) + '\n';
  return out;
}

Window whole(const Exposure& frame) { return {0, 0, frame.width, frame.height}; }
Point pixels(const Window& window) {
  return {window.width * cell_width, window.height * cell_height};
}

int changes_at(std::span<const Exposure> reel, size_t index) {
  int changes = 0;
  for (size_t frame = 1; frame < reel.size(); ++frame)
    changes +=
        look_alike({&reel[frame].cells[index], 1}, {&reel[frame - 1].cells[index], 1}) ? 0 : 1;
  return changes;
}

// Round the topmost band of cells that change more than once, which leaves out the status and log.
Window where_it_moves(std::span<const Exposure> reel) {
  constexpr int32_t widest_gap = 3;
  const Exposure& first = reel.front();
  Point least{first.width, first.height};
  Point most = nowhere;
  for (size_t index = 0; index < first.cells.size(); ++index) {
    const Point at = point_of(first, index);
    if (most != nowhere && at.y > most.y + widest_gap) break;
    if (changes_at(reel, index) < 2) continue;
    least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x), std::max(most.y, at.y)};
  }
  if (most == nowhere) return whole(first);
  least = {std::max(0, least.x - 3), std::max(0, least.y - 1)};
  most = {std::min(first.width - 1, most.x + 3), std::min(first.height - 1, most.y + 1)};
  return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

// At most 25 frames a second, to keep a film small. A frame that stays for long is always kept.
std::vector<const Exposure*> thinned(std::span<const Exposure> reel) {
  constexpr int64_t shortest = 40;
  std::vector<const Exposure*> kept;
  for (size_t frame = 0; frame < reel.size(); ++frame) {
    const bool stays =
        frame + 1 == reel.size() || reel[frame + 1].time - reel[frame].time >= shortest;
    if (kept.empty() || stays || reel[frame].time - kept.back()->time >= shortest)
      kept.push_back(&reel[frame]);
  }
  return kept;
}

// For each run of frames, the cells that look the same through just that run.
std::map<std::pair<size_t, size_t>, std::vector<size_t>> stretches_of(
    std::span<const Exposure* const> reel) {
  std::map<std::pair<size_t, size_t>, std::vector<size_t>> stretches;
  for (size_t index = 0; index < reel.front()->cells.size(); ++index) {
    const auto cell = [&](size_t frame) { return std::span(&reel[frame]->cells[index], 1); };
    for (size_t start = 0, stop = 0; start < reel.size(); start = stop) {
      while (stop < reel.size() && look_alike(cell(start), cell(stop))) ++stop;
      stretches[{start, stop}].push_back(index);
    }
  }
  return stretches;
}

}  // namespace

bool look_alike(std::span<const Cell> a, std::span<const Cell> b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const Cell& one, const Cell& other) {
    return one.glyph == other.glyph && one.colour == other.colour &&
           one.background == other.background;
  });
}

std::string still(const Exposure& frame, std::string_view title) {
  return document(pixels(whole(frame)), title, draw(frame, whole(frame)));
}

std::string strip(std::span<const Exposure> reel, std::string_view title) {
  constexpr int32_t widest = 1000;
  const Window window = where_it_moves(reel);
  const Point pitch = pixels(window) + Point{2 * margin, cell_height + margin};
  const auto count = static_cast<int32_t>(std::min<size_t>(reel.size(), 8));
  const int32_t columns =
      std::min(count, pitch.x * 4 <= widest ? 4 : std::max(1, std::min(2, widest / pitch.x)));
  std::string body;
  for (int32_t panel = 0; panel < count; ++panel) {
    const Exposure& frame = reel[static_cast<size_t>(panel) * (reel.size() - 1) /
                                 static_cast<size_t>(std::max(1, count - 1))];
    body += fmt::format(
        R"svg(<g transform="translate({} {})">{}<text y="{}" font-size="11" fill="{}">{} ms</text></g>)svg",
        panel % columns * pitch.x, panel / columns * pitch.y, draw(frame, window),
        pixels(window).y + 12, palette[SPN_DARK_GREY], frame.time - reel.front().time);
  }
  return document(
      {columns * pitch.x - 2 * margin, (count + columns - 1) / columns * pitch.y - margin}, title,
      body);
}

// Each cell is drawn once for each stretch of time in which it stays the same, together with all
// that come and go when it does. Where nothing animates, the last frame shows.
std::string film(std::span<const Exposure> whole_reel, int64_t end_time, std::string_view title) {
  constexpr int64_t rest = 1500;
  const std::vector<const Exposure*> reel = thinned(whole_reel);
  const Exposure& first = *reel.front();
  const int64_t length = end_time - first.time + rest;
  const auto moment = [&](size_t frame) {
    return frame == reel.size()
               ? 1.0
               : static_cast<double>(reel[frame]->time - first.time) / static_cast<double>(length);
  };
  std::string body;
  for (const auto& [stretch, indices] : stretches_of(reel)) {
    const auto [start, stop] = stretch;
    Exposure part{0, first.width, first.height};
    part.cells.resize(first.cells.size());
    for (const size_t index : indices) part.cells[index] = reel[start]->cells[index];
    std::string drawn;
    for (int32_t y = 0; y < part.height; ++y) drawn += draw_line(line_of(part, whole(part), y), y);
    if (drawn.empty() || stop - start == reel.size()) {
      body += drawn;
      continue;
    }
    body += fmt::format(
        R"(<g{}><animate attributeName="display" calcMode="discrete" dur="{}ms" repeatCount="indefinite" )"
        R"(values="none;inline;none" keyTimes="0;{:.4f};{:.4f}"/>{}</g>{})",
        stop == reel.size() ? "" : R"( display="none")", length, moment(start), moment(stop), drawn,
        '\n');
  }
  return document(pixels(whole(first)), title, body);
}

}  // namespace spn::svg
