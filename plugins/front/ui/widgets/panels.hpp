// Boxes over a screen: pages to read, questions, and what menus share with them.
#pragma once

#include "widgets/console.hpp"

namespace spn::ui {

// Draws what lies behind a panel, and returns the room that the panel may use.
using Backdrop = std::function<Rect(Canvas&)>;
// Lines to fit a width.
using WrappedText = std::function<Lines(int32_t width)>;

// Wraps the paragraphs to whatever width is asked for.
inline WrappedText wrapped_text(Lines paragraphs) {
  return [paragraphs = std::move(paragraphs)](int32_t width) {
    Lines lines;
    for (const Line& paragraph : paragraphs) paragraph.wrap_into(lines, width);
    return lines;
  };
}

class Panels : public Context {
 public:
  explicit Panels(const Context& context) : Context(context) {}

  struct Page {
    std::string title;
    WrappedText text;
    int32_t width = 76;
    int32_t first = 0;  // The line at the top. Too great a number is the end.
  };

  void show_page(Page page, const Backdrop& backdrop) {
    const Console::Lasting lasting(console_);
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

  // Only a deliberate y agrees. If y itself raised the question it may be held down, so it takes Y.
  bool confirm(std::string_view question, const Backdrop& backdrop) {
    const Key asked_by = console_.last_key();
    const Line hints = console_.hints({{asked_by == 'y' ? "Y" : "y", "yes"}, {"n", "no"}});
    while (true) {
      const Key key = console_.await(
          [&](Canvas& canvas) { draw_question(canvas, backdrop(canvas), question, hints); });
      if ((key == typed('y') || key == typed('Y')) && key != asked_by) return true;
      if (key == typed('n') || key == typed('N') || keymap_.means(key, Use::cancel)) return false;
    }
  }

  // Only Esc closes it, since any other key may be one of several that were meant for elsewhere.
  void announce(std::string_view words, const Backdrop& backdrop) {
    const Console::Lasting lasting(console_);
    const Line hints = console_.hints({console_.hint(Use::cancel, "close")});
    const Drawing drawing = [&](Canvas& canvas) {
      draw_question(canvas, backdrop(canvas), words, hints);
    };
    while (!keymap_.means(console_.await(drawing), Use::cancel)) {
    }
  }

  void draw_question(Canvas& canvas, Rect room, std::string_view question,
                     const Line& hints) const {
    Lines lines;
    const int32_t width = std::min(room.width - 4, 52);
    console_.line(question, theme::strong).wrap_into(lines, width);
    const Rect inside = frame(canvas, room.centred({width + 4, count_of(lines) + 4}), "", hints);
    canvas.write(inside.inset(0, 1), lines);
    canvas.point_at(inside.below(1).corner());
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

  // How many lines a key moves by.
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

 private:
  struct Extent {
    int32_t lines = 0, shown = 0;
  };

  Extent draw(Canvas& canvas, Rect room, Page& page) const {
    const int32_t width = std::min(page.width, room.width - 4);
    const Lines lines = page.text(width);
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

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
};

}  // namespace spn::ui
