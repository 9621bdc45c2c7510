// A line of text, typed into a box.
#pragma once

#include <optional>

#include "widgets/panels.hpp"

namespace spn::ui {

class TextPrompt : public Context {
 public:
  explicit TextPrompt(const Context& context) : Context(context) {}

  struct Request {
    std::string title;
    std::string label;
    size_t most_bytes = 255;  // As much as a command can carry.
  };

  // Valid UTF-8 with no control characters, which may be empty; or nothing if it is cancelled.
  std::optional<std::string> ask(const Request& request, const Backdrop& backdrop) {
    const Console::Lasting lasting(console_);
    std::string words;
    while (true) {
      const Key key =
          console_.await([&](Canvas& canvas) { draw(canvas, backdrop(canvas), request, words); },
                         Console::Input::text);
      if (key == SPN_KEY_ESCAPE) return std::nullopt;
      if (key == SPN_KEY_ENTER) return words;
      if (std::string changed = edited(words, key); changed.size() <= request.most_bytes)
        words = std::move(changed);
    }
  }

  static std::string edited(std::string words, Key key) {
    if (key == with_ctrl('u')) return "";
    if (key == SPN_KEY_BACKSPACE) {
      while (!words.empty() && (words.back() & 0xC0) == 0x80) words.pop_back();
      if (!words.empty()) words.pop_back();
    } else if (key < SPN_KEY_UP && utf8::printable(key) && (key != ' ' || !words.empty())) {
      utf8::append(words, key);
    }
    return words;
  }

 private:
  void draw(Canvas& canvas, Rect room, const Request& request, std::string_view words) const {
    const Rect inside = panels_.frame(canvas, room.centred({64, 5}), request.title,
                                      console_.hints({{"Enter", "accept"}, {"Esc", "cancel"}}));
    Line line = console_.line(request.label).gap(1);
    // What does not fit scrolls off to the left.
    while (!words.empty() && line.width() + console_.line(words).width() >= inside.width)
      utf8::take(words);
    canvas.write(inside.below(1), Lines{line.add(words, theme::strong)});
    canvas.expect(SPN_EXPECTS_TEXT);
    canvas.point_at({inside.x + line.width(), inside.y + 1});
  }

  Console& console_ = part<Console>();
  const Panels& panels_ = part<Panels>();
};

}  // namespace spn::ui
