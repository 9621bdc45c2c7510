// What lies behind every screen between runs: the title, a web and its owner.
#pragma once

#include "tuning.hpp"
#include "widgets/panels.hpp"

namespace spn::ui {

class TitleBackdrop : public Context {
 public:
  explicit TitleBackdrop(const Context& context) : Context(context) {}

  Backdrop backdrop() const {
    return [this](Canvas& canvas) { return draw(canvas); };
  }

  // For a page that needs the whole window.
  static Rect bare_web(Canvas& canvas) {
    const Rect area = canvas.area();
    draw_web(canvas, {area.width / 2, area.height / 2});
    return area;
  }

 private:
  static constexpr int32_t panel_rows = 15;

  // Returns the room that is left under the title.
  Rect draw(Canvas& canvas) const {
    const Rect area = canvas.area();
    Lines banner = this->banner();
    int32_t width = 0;
    for (const Line& line : banner) width = std::max(width, line.width());
    if (width > area.width || count_of(banner) + 3 + panel_rows > area.height) {
      banner = {console_.line("S P I N N E R E T", theme::strong)};
      width = banner.front().width();
    }
    const Rect all = area.centred({width, count_of(banner) + 3 + panel_rows});
    const int32_t top = all.y + count_of(banner) + 3;
    const Rect room{area.x, top, area.width, all.bottom() - top};
    draw_web(canvas, {area.width / 2, top + room.height / 2});
    canvas.fill({0, 0, area.width, top + 1}, theme::blank);
    canvas.write(all.below(1), banner);
    const Line motto = console_.line(text(tuning_.motto));
    if (motto.width() <= area.width) canvas.write_centred(top - 1, motto);
    if (banner.size() > 1) draw_spider(canvas, {all.right() - 5, top - 2});
    return room;
  }

  Lines banner() const {
    constexpr std::array fade{SPN_WHITE, SPN_BRIGHT_CYAN, SPN_BRIGHT_CYAN, SPN_CYAN, SPN_CYAN};
    Lines lines;
    for (const Text row : tuning_.banner) {
      const Colour colour = fade[std::min(lines.size(), fade.size() - 1)];
      Line& line = lines.emplace_back(console_.line());
      for (const char pixel : text(row)) {
        line.add(pixel == '#' ? cell(U'█', '#', colour) : theme::blank);
      }
    }
    return lines;
  }

  static void draw_web(Canvas& canvas, Point hub) {
    const Rect area = canvas.area();
    for (Point at{}; at.y < area.height; ++at.y) {
      for (at.x = 0; at.x < area.width; ++at.x) canvas[at] = strand(at - hub);
    }
  }

  // Six-sided rings, on spokes through their corners.
  static Cell strand(Point from_hub) {
    constexpr int32_t rings = 6;
    constexpr Point gap{8, 2};
    const int32_t across = std::abs(from_hub.x);
    const int32_t down = std::abs(from_hub.y);
    const int32_t corner = down * (gap.x - gap.y) / gap.y;
    if (down == 0 || across == corner) return cell(U'·', '.', theme::faint);
    if (across < corner)
      return down % gap.y == 0 && down <= rings * gap.y ? theme::across : theme::blank;
    if ((across + down) % gap.x != 0 || across + down > rings * gap.x) return theme::blank;
    return (from_hub.x < 0) == (from_hub.y < 0) ? cell('/', '/', theme::faint)
                                                : cell('\\', '\\', theme::faint);
  }

  void draw_spider(Canvas& canvas, Point anchor) const {
    constexpr int32_t thread = 4;
    canvas.fill({anchor.x, anchor.y, 1, thread}, coloured(theme::down, theme::body));
    const Colour hide = SPN_BRIGHT_MAGENTA;
    const Lines spider{console_.line(" \\ \\(_)/ / ", hide),
                       console_.line(" -=-(", hide).add("\"", theme::alarm).add(")-=- ", hide),
                       console_.line(" / /   \\ \\ ", hide)};
    canvas.write({anchor.x - 5, anchor.y + thread, 11, count_of(spider)}, spider);
  }

  const Tuning& tuning_ = part<TuningTable>().tuning();
  const Console& console_ = part<Console>();
};

}  // namespace spn::ui
