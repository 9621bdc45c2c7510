// A few weighty choices, side by side, so that they can be compared at a glance.
#pragma once

#include <optional>

#include "widgets/menus.hpp"

namespace spn::ui {

struct Card {
  Cell emblem;  // Its colour is the card's.
  std::string title;
  Lines paragraphs;
  Lines notes;  // Shown under the cards while it is selected, as far as there is room.
};

class Cards : public Context {
 public:
  explicit Cards(const Context& context) : Context(context) {}

  // False if the window is too narrow for that many.
  bool have_room(size_t count) const {
    return console_.area().width / static_cast<int32_t>(count) >= narrowest;
  }

  // The index of the one taken, of at least one; nothing if the choice is put off.
  std::optional<size_t> choose(std::string_view title, const std::vector<Card>& cards,
                               const Backdrop& backdrop) {
    Spread spread{title, cards};
    const int32_t count = count_of(cards);
    while (true) {
      const Key key =
          console_.await([&](Canvas& canvas) { draw(canvas, backdrop(canvas), spread); });
      if (keymap_.means(key, Use::cancel)) return std::nullopt;
      const int32_t named = named_by(key, spread);
      if (named >= 0) spread.selected = named;
      if ((named >= 0 && gesture_of(key) != SPN_KEY_HOVER) || keymap_.means(key, Use::confirm))
        return static_cast<size_t>(spread.selected);
      spread.selected = (spread.selected + step_for(key) + count) % count;
    }
  }

 private:
  static constexpr int32_t narrowest = 26;
  static constexpr int32_t widest = 34;
  static constexpr int32_t card_margins = 5;  // The border, the emblem, the title and a gap.

  struct Spread {
    std::string_view title;
    const std::vector<Card>& cards;
    int32_t selected = 0;
    std::vector<Rect> boxes{};  // As last drawn.
  };

  // The card that a letter or the mouse points at, or -1.
  int32_t named_by(Key key, const Spread& spread) const {
    const bool points = gesture_of(key) == SPN_KEY_CLICK || gesture_of(key) == SPN_KEY_HOVER;
    int32_t index = 0;
    for (const Rect box : spread.boxes) {
      if (points ? box.holds(cell_of(key)) : key == menus_.letter(index + 1)) return index;
      ++index;
    }
    return -1;
  }

  int32_t step_for(Key key) const {
    if (const Binding* move = keymap_.movement(key))
      return std::clamp(move->direction.x != 0 ? move->direction.x : move->direction.y, -1, 1);
    return std::clamp(panels_.scrolling(key, 1, 1), -1, 1);
  }

  void draw(Canvas& canvas, Rect room, Spread& spread) const {
    const int32_t count = count_of(spread.cards);
    const int32_t width = std::min(widest, room.width / count);
    std::vector<Lines> texts;
    int32_t height = 0;
    for (const Card& card : spread.cards)
      height =
          std::max(height, count_of(texts.emplace_back(wrapped_text(card.paragraphs)(width - 4))));

    height += card_margins;
    int32_t notes_height = 0;
    for (const Card& card : spread.cards)
      notes_height = std::max(notes_height, count_of(notes_of(card, width * count)));

    const Rect all = room.centred({width * count, height + notes_height + 2});
    height = std::min(height, all.height - 2);
    canvas.fill(all.inset(-1, 0), theme::blank);
    write_centred(canvas, all, console_.line(spread.title, theme::heading));
    canvas.write(all.inset(2, 1).below(height),
                 notes_of(spread.cards[static_cast<size_t>(spread.selected)], all.width));
    write_centred(canvas, all.below(all.height - 1),
                  console_.hints({{"Left Right", "compare"},
                                  console_.hint(Use::confirm, "take"),
                                  console_.hint(Use::cancel, "decide later")}));
    spread.boxes.clear();
    for (const Card& card : spread.cards) {
      const int32_t index = count_of(spread.boxes);
      const Rect box{all.x + index * width, all.y + 1, width, height};
      draw_card(canvas, box, card, index == spread.selected);
      canvas.write(box.inset(2, 1).below(3), texts[spread.boxes.size()]);
      write_centred(canvas, box.below(box.height - 1),
                    console_.line(" " + key_name(menus_.letter(index + 1)) + " ", theme::key));
      if (index == spread.selected) canvas.point_at({box.x + (width - 1) / 2, box.bottom() - 1});
      spread.boxes.push_back(box);
    }
    canvas.heed(SPN_MOUSE_MOTION);
  }

  static Lines notes_of(const Card& card, int32_t width) {
    return wrapped_text(card.notes)(width - 4);
  }

  void draw_card(Canvas& canvas, Rect box, const Card& card, bool selected) const {
    const auto colour = static_cast<Colour>(card.emblem.colour);
    canvas.enclose(box);
    if (selected) draw_double_border(canvas, box, colour);
    const Rect inside = box.inset(2, 1);
    const Cell rule = coloured(theme::across, selected ? colour : theme::faint);
    write_centred(canvas, inside,
                  console_.line().add(rule, 4).gap(1).add(card.emblem).gap(1).add(rule, 4));
    Line name = console_.line(" " + card.title + " ", selected ? theme::strong : colour);
    write_centred(canvas, inside.below(1), selected ? name.back(theme::selection) : name);
  }

  static void draw_double_border(Canvas& canvas, Rect box, Colour colour) {
    canvas.fill(box, cell(U'═', '=', colour));
    canvas.fill(box.inset(0, 1), cell(U'║', '#', colour));
    canvas.fill(box.inset(1, 1), theme::blank);
    canvas[box.corner()] = cell(U'╔', '#', colour);
    canvas[{box.right() - 1, box.y}] = cell(U'╗', '#', colour);
    canvas[{box.x, box.bottom() - 1}] = cell(U'╚', '#', colour);
    canvas[{box.right() - 1, box.bottom() - 1}] = cell(U'╝', '#', colour);
  }

  // On the top line of the box.
  static void write_centred(Canvas& canvas, Rect box, Line line) {
    line.clip(box.width);
    canvas.write({box.x + (box.width - line.width()) / 2, box.y}, line);
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Menus& menus_ = part<Menus>();
  const Panels& panels_ = part<Panels>();
};

}  // namespace spn::ui
