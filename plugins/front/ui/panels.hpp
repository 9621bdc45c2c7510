// Boxes over a screen: menus, pages to read, and questions.
#pragma once

#include <optional>

#include "console.hpp"

namespace spn::ui {

// Draws what lies behind a panel, and returns the room that the panel may use.
using Backdrop = std::function<Rect(Canvas&)>;
// Lines to fit a width.
using Passage = std::function<Lines(int32_t width)>;

struct Menu {
  struct Item {
    Line label;
    Key key = SPN_NO_KEY;
    Passage details;      // Shown beside the list while it is selected. May be empty.
    std::string heading;  // Of the group that it starts, if it does.
  };

  std::string title;
  std::vector<Item> items;
  size_t selected = 0;
  std::string_view escape = "back";  // What cancelling is called; empty if it is not offered.
};

class Panels : public Context {
 public:
  explicit Panels(const Context& context) : Context(context) {}

  // True with the choice in menu.selected; false if it is cancelled. It must have items.
  bool choose(Menu& menu, const Backdrop& backdrop) {
    const bool lettered = std::any_of(menu.items.begin(), menu.items.end(),
                                      [](const Menu::Item& item) { return is_letter(item.key); });
    const int32_t count = count_of(menu.items);
    while (true) {
      const Key key = console_.await([&](Canvas& canvas) { draw(canvas, backdrop(canvas), menu); });
      const auto keyed = std::find_if(menu.items.begin(), menu.items.end(),
                                      [key](const Menu::Item& item) { return item.key == key; });
      if (keyed != menu.items.end())
        menu.selected = static_cast<size_t>(keyed - menu.items.begin());
      if (keyed != menu.items.end() || keymap_.means(key, Use::confirm)) return true;
      if (keymap_.means(key, Use::cancel)) return false;
      if (lettered && is_letter(key)) continue;
      const int32_t step = scrolling(key, 8, count);
      const int32_t wanted = static_cast<int32_t>(menu.selected) + step;
      const bool wraps = step == 1 || step == -1;
      menu.selected =
          static_cast<size_t>(wraps ? (wanted + count) % count : std::clamp(wanted, 0, count - 1));
    }
  }

  struct Page {
    std::string title;
    Passage passage;
    int32_t width = 76;
    int32_t first = 0;  // The line at the top. Too great a number is the end.
  };

  void read(Page page, const Backdrop& backdrop) {
    Extent extent;
    while (true) {
      const Key key =
          console_.await([&](Canvas& canvas) { extent = draw(canvas, backdrop(canvas), page); });
      const bool more = page.first + extent.shown < extent.lines;
      const bool onward = keymap_.means(key, Use::confirm);
      if (keymap_.means(key, Use::cancel) || (onward && !more) || key == typed('q')) return;
      page.first += onward ? extent.shown - 1 : scrolling(key, extent.shown - 1, extent.lines);
    }
  }

  // Only a deliberate y agrees.
  bool agree(std::string_view question, const Backdrop& backdrop) {
    while (true) {
      const Key key = console_.await([&](Canvas& canvas) {
        const Rect room = backdrop(canvas);
        Lines lines;
        const int32_t width = std::min(room.width - 4, 52);
        console_.line(question, theme::strong).wrap_into(lines, width);
        const Rect inside = frame(canvas, room.centred({width + 4, count_of(lines) + 4}), "",
                                  console_.hints({{"y", "yes"}, {"n", "no"}}));
        canvas.write(inside.inset(0, 1), lines);
        canvas.point_at(inside.below(1).corner());
      });
      if (key == typed('y') || key == typed('Y')) return true;
      if (key == typed('n') || key == typed('N') || keymap_.means(key, Use::cancel)) return false;
    }
  }

  // Returns the inside.
  Rect frame(Canvas& canvas, Rect box, std::string_view title, const Line& hints) const {
    canvas.enclose(box);
    const auto label = [&](int32_t y, Line line) {
      if (line.width() == 0) return;
      canvas.write({box.x + 1, y}, console_.line(" ").add(line.clip(box.width - 4)).add(" "));
    };
    label(box.y, console_.line(title, theme::heading));
    label(box.bottom() - 1, hints);
    return box.inset(2, 1);
  }

 private:
  static constexpr int32_t widest_list = 38;
  static constexpr int32_t widest_details = 44;

  struct Extent {
    int32_t lines = 0, shown = 0;
  };

  int32_t scrolling(Key key, int32_t page, int32_t all) const {
    if (key == SPN_KEY_PAGE_UP || key == SPN_KEY_PAGE_DOWN) {
      return key == SPN_KEY_PAGE_UP ? -page : page;
    }
    if (key == SPN_KEY_HOME || key == SPN_KEY_END) return key == SPN_KEY_HOME ? -all : all;
    if (keymap_.means(key, Use::next)) return 1;
    if (keymap_.means(key, Use::previous)) return -1;
    const Binding* move = keymap_.movement(key);
    if (move == nullptr || move->direction.x != 0) return 0;
    return std::clamp(move->direction.y, -1, 1) * (move->use == Use::run ? page : 1);
  }

  // With arrows on the border where there is more.
  static void write_scrolled(Canvas& canvas, Rect box, const Lines& lines, int32_t first) {
    canvas.write(box, std::span(lines).subspan(static_cast<size_t>(first)));
    if (first > 0) canvas[{box.right() + 1, box.y}] = cell(U'▲', '^', theme::key);
    if (first + box.height < count_of(lines)) {
      canvas[{box.right() + 1, box.bottom() - 1}] = cell(U'▼', 'v', theme::key);
    }
  }

  Extent draw(Canvas& canvas, Rect room, Page& page) const {
    const int32_t width = std::min(page.width, room.width - 4);
    const Lines lines = page.passage(width);
    const bool scrolls = count_of(lines) + 2 > room.height;
    const Line hints = console_.hints(
        {{scrolls ? "Up Down PgUp PgDn" : "", "scroll"}, console_.hint(Use::cancel, "close")});
    const Rect inside =
        frame(canvas, room.centred({width + 4, count_of(lines) + 2}), page.title, hints);
    page.first = std::clamp(page.first, 0, count_of(lines) - inside.height);
    write_scrolled(canvas, inside, lines, page.first);
    canvas.point_at(inside.corner());
    return {count_of(lines), inside.height};
  }

  struct Listing {
    Lines lines;
    int32_t selected = 0;
    int32_t width = 0;
  };

  Listing list(const Menu& menu) const {
    Listing listing;
    for (const Menu::Item& item : menu.items) {
      if (!item.heading.empty()) listing.lines.push_back(console_.line(item.heading, SPN_CYAN));
      if (&item == &menu.items[menu.selected]) listing.selected = count_of(listing.lines);
      Line line = console_.line(" ");
      if (item.key != SPN_NO_KEY) line.add(key_name(item.key), theme::key).gap();
      listing.lines.push_back(line.add(item.label));
      listing.width = std::max(listing.width, line.width() + 1);
    }
    return listing;
  }

  void draw(Canvas& canvas, Rect room, const Menu& menu) const {
    const Line hints =
        console_.hints({console_.hint(Use::confirm, "choose"),
                        menu.escape.empty() ? Hint{} : console_.hint(Use::cancel, menu.escape)});
    Listing listing = list(menu);
    const Passage& details = menu.items[menu.selected].details;
    const int32_t most = details ? std::min(widest_list, room.width / 2) : room.width - 4;
    const int32_t least = details ? 16 : std::max(hints.width(), count_of(menu.title));
    const int32_t width = std::min(std::max(listing.width, least), most);
    const int32_t beside = details ? std::min(widest_details, room.width - width - 7) : -3;

    // As tall as the longest details, so that the box keeps still.
    int32_t height = count_of(listing.lines);
    for (const Menu::Item& item : menu.items) {
      if (details && item.details) height = std::max(height, count_of(item.details(beside)));
    }
    const int32_t margin = height + 4 <= room.height ? 1 : 0;
    const Rect box = room.centred({width + beside + 7, height + 2 + 2 * margin});
    const Rect inside = frame(canvas, box, menu.title, hints).inset(0, margin);
    if (details) {
      canvas.fill({inside.x + width + 1, inside.y, 1, inside.height}, theme::down);
      write_scrolled(canvas, {inside.x + width + 3, inside.y, beside, inside.height},
                     details(beside), 0);
    }
    const int32_t first = std::clamp(listing.selected - inside.height / 2, 0,
                                     std::max(0, count_of(listing.lines) - inside.height));
    Line& selected = listing.lines[static_cast<size_t>(listing.selected)];
    selected.clip(width).pad_to(width).back(theme::selection);
    write_scrolled(canvas, {inside.x, inside.y, width, inside.height}, listing.lines, first);
    canvas.point_at({inside.x, inside.y + listing.selected - first});
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
};

}  // namespace spn::ui
