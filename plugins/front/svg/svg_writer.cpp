#include "svg_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <spinneret/tiles.hpp>
#include <spinneret/utf8.hpp>
#include <utility>

#include "escape.hpp"

namespace spn::svg {
namespace {

constexpr int32_t cell_width = 9;
constexpr int32_t cell_height = 18;
constexpr int32_t margin = 6;
constexpr Rgb paper = standard_rgb(SPN_BLACK);
constexpr Rgb usual_colour = standard_rgb(SPN_GREY);

// A cell as it is drawn.
struct Printed {
  char32_t glyph = ' ';
  Rgb colour = usual_colour, background = paper;
  bool bold = false;
  std::optional<Rgb> upper_half{};  // If it differs from the background.
};

std::string hex(Rgb colour) { return fmt::format("#{:06x}", hex_of(colour)); }

// How much of its cell a glyph inks, in percent, if it is drawn as a block. Fonts leave gaps
// between blocks. Without exact colours the shades stay glyphs, as their patterns are what tells
// them apart.
int32_t coverage(char32_t glyph, ColourMode mode) {
  if (glyph == U'█') return 100;
  return is_shade(glyph) && shows_tints(mode) ? 25 * static_cast<int32_t>(glyph - U'░' + 1) : 0;
}

Printed printed(const KeptFrame& frame, size_t index) {
  using painting::Ink;
  const Ink ink = frame.ink(index);
  const Cell& cell = frame.cells[index];
  Printed made{.glyph = cell.flags & SPN_CELL_CONTINUES ? U' ' : char32_t{cell.glyph},
               .bold = ink.style == Ink::bold};
  if (ink.style == Ink::bold) made.colour = standard_rgb(SPN_WHITE);
  if (ink.style == Ink::dim) made.colour = standard_rgb(SPN_DARK_GREY);
  if (ink.colour >= 0) made.colour = painting::rgb_of(ink.colour);
  if (ink.background >= 0) made.background = painting::rgb_of(ink.background);
  if (ink.style == Ink::reverse) std::swap(made.colour, made.background);
  if (made.glyph == U'▀') return {.background = made.background, .upper_half = made.colour};
  const int32_t covered = coverage(made.glyph, frame.mode);
  return covered > 0 ? Printed{.background = mixed(made.background, made.colour, covered)} : made;
}

// A part of a frame, in cells.
struct Window {
  int32_t left, top, width, height;
};

std::string document(Point size, std::string_view title, const std::string& body) {
  std::string out = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="{2} {2} {0} {1}" )"
      R"(font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15" fill="{3}" role="img"><title>)",
      size.x + 2 * margin, size.y + 2 * margin, -margin, hex(usual_colour));
  out += escape::markup(title);
  return out +
         fmt::format(
             R"(</title><rect x="{0}" y="{0}" width="100%" height="100%" fill="{1}"/>{2}{3}</svg>{2})",
             -margin, hex(paper), '\n', body);
}

// One path for each colour, measured in cells.
std::string draw_backgrounds(std::span<const Printed> cells, size_t width) {
  std::map<int32_t, std::string> paths;
  for (size_t start = 0, stop = 0; start < cells.size(); start = stop) {
    const Rgb background = cells[start].background;
    const size_t end_of_row = (start / width + 1) * width;
    while (stop < end_of_row && cells[stop].background == background) ++stop;
    if (background == paper) continue;
    paths[hex_of(background)] +=
        fmt::format("M{} {}.5h{}", start % width, start / width, stop - start);
  }
  std::string halves;
  for (size_t index = 0; index < cells.size(); ++index) {
    if (const std::optional<Rgb> upper = cells[index].upper_half)
      halves += fmt::format(R"(<path fill="{}" d="M{} {}h1v.5h-1"/>)", hex(*upper), index % width,
                            index / width);
  }
  if (paths.empty() && halves.empty()) return "";
  std::string out =
      fmt::format(R"svg(<g transform="scale({} {})" shape-rendering="crispEdges">)svg", cell_width,
                  cell_height);
  for (const auto& [colour, path] : paths)
    out += fmt::format(R"(<path stroke="{}" d="{}"/>)", hex(rgb(colour)), path);
  return out + halves + "</g>";
}

bool is_plain(const Printed& cell) { return cell.glyph > ' ' && cell.glyph < 0x100; }

// Takes the glyphs that can share one element with the first, and leaves blanks in their place.
// Others among them are passed over with spaces that do not collapse.
std::u32string take_run(std::span<Printed> line) {
  constexpr size_t longest_run = 16;
  const Printed first = line.front();
  std::u32string run;
  for (size_t index = 0; index < std::min(line.size(), longest_run); ++index) {
    Printed& cell = line[index];
    const bool akin = is_plain(first) ? is_plain(cell) : cell.glyph == first.glyph;
    if (!akin || cell.colour != first.colour || cell.bold != first.bold) continue;
    run.resize(index, U'\u00A0');
    run += std::exchange(cell.glyph, U' ');
  }
  return run;
}

// Fonts differ a little in width, so a run is stretched to fit the grid unless it is short and
// plain. Other glyphs may come from another font.
std::string draw_glyphs(std::span<Printed> line, size_t y) {
  std::string out;
  for (size_t start = 0; start < line.size(); ++start) {
    const Printed first = line[start];
    if (first.glyph <= ' ') continue;
    const std::u32string run = take_run(line.subspan(start));
    out += fmt::format(R"(<text x="{}" y="{}")", start * cell_width, y * cell_height + 14);
    if (first.colour != usual_colour) out += fmt::format(R"( fill="{}")", hex(first.colour));
    if (first.bold) out += R"( font-weight="bold")";
    if (run.size() > (is_plain(first) ? 4 : 1))
      out += fmt::format(R"( textLength="{}")", run.size() * cell_width);
    out += '>';
    for (const char32_t glyph : run) escape::append_markup(out, glyph);
    out += "</text>";
  }
  return out;
}

std::string draw(std::vector<Printed> cells, int32_t columns) {
  const auto width = static_cast<size_t>(columns);
  std::string out = draw_backgrounds(cells, width);
  for (size_t y = 0; y < cells.size() / width; ++y)
    out += draw_glyphs(std::span(cells).subspan(y * width, width), y);
  return out;
}

std::string draw(const KeptFrame& frame, const Window& window) {
  std::vector<Printed> cells;
  for (size_t index = 0; index < tile_count(window); ++index) {
    const Point at = point_of(window, index) + Point{window.left, window.top};
    cells.push_back(printed(frame, index_of(frame, at)));
  }
  return draw(std::move(cells), window.width) + '\n';
}

Window whole(const KeptFrame& frame) { return {0, 0, frame.width, frame.height}; }
Point pixels(const Window& window) {
  return {window.width * cell_width, window.height * cell_height};
}

// Of the glyph or its colour: light reaches much further than whatever casts it.
int changes_at(std::span<const KeptFrame> frames, size_t index) {
  int changes = 0;
  for (size_t frame = 1; frame < frames.size(); ++frame)
    changes += frames[frame].cells[index].glyph == frames[frame - 1].cells[index].glyph &&
                       frames[frame].cells[index].colour == frames[frame - 1].cells[index].colour
                   ? 0
                   : 1;
  return changes;
}

// Round the topmost band of cells that change more than once, which leaves out the status and log.
Window where_it_moves(std::span<const KeptFrame> frames) {
  constexpr int32_t widest_gap = 3;
  const KeptFrame& first = frames.front();
  Point least{first.width, first.height};
  Point most = nowhere;
  for (size_t index = 0; index < first.cells.size(); ++index) {
    const Point at = point_of(first, index);
    if (most != nowhere && at.y > most.y + widest_gap) break;
    if (changes_at(frames, index) < 2) continue;
    least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x), std::max(most.y, at.y)};
  }
  if (most == nowhere) return whole(first);
  least = {std::max(0, least.x - 3), std::max(0, least.y - 1)};
  most = {std::min(first.width - 1, most.x + 3), std::min(first.height - 1, most.y + 1)};
  return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

// At most 16 frames a second, to keep a film small. A frame that stays for long is always kept.
std::vector<const KeptFrame*> thinned(std::span<const KeptFrame> frames) {
  constexpr int64_t shortest = 60;
  std::vector<const KeptFrame*> kept;
  for (size_t frame = 0; frame < frames.size(); ++frame) {
    const bool stays =
        frame + 1 == frames.size() || frames[frame + 1].time - frames[frame].time >= shortest;
    if (kept.empty() || stays || frames[frame].time - kept.back()->time >= shortest)
      kept.push_back(&frames[frame]);
  }
  return kept;
}

// A film has two, since light changes a tile far more often than the glyph on it.
enum class Layer : uint8_t { tiles, glyphs };

Printed printed(const KeptFrame& frame, size_t index, Layer layer) {
  const Printed both = printed(frame, index);
  if (layer == Layer::tiles) return {.background = both.background, .upper_half = both.upper_half};
  return both.glyph == ' ' ? Printed()
                           : Printed{.glyph = both.glyph, .colour = both.colour, .bold = both.bold};
}

// Too alike for the eye to catch the change.
bool passes_for(const Printed& a, const Printed& b) {
  const auto near = [](Rgb one, Rgb other) {
    return std::abs(one.red - other.red) + std::abs(one.green - other.green) +
               std::abs(one.blue - other.blue) <=
           12;
  };
  return a.glyph == b.glyph && a.bold == b.bold && a.upper_half == b.upper_half &&
         near(a.colour, b.colour) && near(a.background, b.background);
}

// For each run of frames, the cells that look the same through just that run.
std::map<std::pair<size_t, size_t>, std::vector<size_t>> stretches_of(
    std::span<const KeptFrame* const> frames, Layer layer) {
  std::map<std::pair<size_t, size_t>, std::vector<size_t>> stretches;
  for (size_t index = 0; index < frames.front()->cells.size(); ++index) {
    for (size_t start = 0, stop = 0; start < frames.size(); start = stop) {
      const Printed first = printed(*frames[start], index, layer);
      while (stop < frames.size() && passes_for(first, printed(*frames[stop], index, layer)))
        ++stop;
      stretches[{start, stop}].push_back(index);
    }
  }
  return stretches;
}

}  // namespace

std::string still(const KeptFrame& frame, std::string_view title) {
  return document(pixels(whole(frame)), title, draw(frame, whole(frame)));
}

std::string strip(std::span<const KeptFrame> frames, std::string_view title) {
  constexpr int32_t widest = 1000;
  const Window window = where_it_moves(frames);
  const Point pitch = pixels(window) + Point{2 * margin, cell_height + margin};
  const auto count = static_cast<int32_t>(std::min<size_t>(frames.size(), 8));
  const int32_t columns =
      std::min(count, pitch.x * 4 <= widest ? 4 : std::max(1, std::min(2, widest / pitch.x)));
  std::string body;
  for (int32_t panel = 0; panel < count; ++panel) {
    const KeptFrame& frame = frames[static_cast<size_t>(panel) * (frames.size() - 1) /
                                    static_cast<size_t>(std::max(1, count - 1))];
    body += fmt::format(
        R"svg(<g transform="translate({} {})">{}<text y="{}" font-size="11" fill="{}">{} ms</text></g>)svg",
        panel % columns * pitch.x, panel / columns * pitch.y, draw(frame, window),
        pixels(window).y + 12, hex(standard_rgb(SPN_DARK_GREY)), frame.time - frames.front().time);
  }
  return document(
      {columns * pitch.x - 2 * margin, (count + columns - 1) / columns * pitch.y - margin}, title,
      body);
}

// Each cell is drawn once for each stretch of time in which it stays the same, together with all
// that come and go when it does. Where nothing animates, the last frame shows.
std::string film(std::span<const KeptFrame> all, int64_t end_time, std::string_view title) {
  constexpr int64_t rest = 1500;
  const std::vector<const KeptFrame*> frames = thinned(all);
  const KeptFrame& first = *frames.front();
  const int64_t length = end_time - first.time + rest;
  const auto moment = [&](size_t frame) {
    return frame == frames.size() ? 1.0
                                  : static_cast<double>(frames[frame]->time - first.time) /
                                        static_cast<double>(length);
  };
  std::string body;
  for (const Layer layer : {Layer::tiles, Layer::glyphs}) {
    for (const auto& [stretch, indices] : stretches_of(frames, layer)) {
      const auto [start, stop] = stretch;
      std::vector<Printed> part(first.cells.size());
      for (const size_t index : indices) part[index] = printed(*frames[start], index, layer);
      const std::string drawn = draw(std::move(part), first.width);
      if (drawn.empty() || stop - start == frames.size()) {
        body += drawn;
        continue;
      }
      body += fmt::format(
          R"(<g{}><animate attributeName="display" calcMode="discrete" dur="{}ms" repeatCount="indefinite" )"
          R"(values="none;inline;none" keyTimes="0;{:.4f};{:.4f}"/>{}</g>{})",
          stop == frames.size() ? "" : R"( display="none")", length, moment(start), moment(stop),
          drawn, '\n');
    }
  }
  return document(pixels(whole(first)), title, body);
}

}  // namespace spn::svg
