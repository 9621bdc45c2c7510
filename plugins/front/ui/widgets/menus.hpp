// A list to choose from, with the details of the selected row beside it.
#pragma once

#include <optional>

#include "widgets/panels.hpp"

namespace spn::ui {

// More items than this cannot each have a letter.
inline constexpr int32_t letter_count = 26;

struct Menu {
  struct Item {
    Line label;
    Key key = SPN_NO_KEY;
    WrappedText details;  // Shown beside the list while it is selected. May be empty.
    std::string heading;  // Of the group that it starts, if it does.
  };

  std::string title;
  std::vector<Item> items;
  size_t selected = 0;
  std::string_view escape = "back";  // What cancelling is called; empty if it is not offered.
  std::string_view confirm = "choose";
  std::function<void()> refresh{};  // Makes the items anew, when a shared world has moved.
  WrappedText speech{};             // Shown above the list and the details. May be empty.
};

class Menus : public Context {
 public:
  explicit Menus(const Context& context) : Context(context) {}

  // True with the choice in menu.selected; false if it is cancelled. It must have items.
  bool choose(Menu& menu, const Backdrop& backdrop) {
    OpenMenu open{menu, matching(menu, U"")};
    while (true) {
      const Key key =
          console_.await_or_news([&](Canvas& canvas) { draw(canvas, backdrop(canvas), open); },
                                 open.query ? Console::Input::text : Console::Input::commands);
      if (key == SPN_NO_KEY) {
        refresh(open);
        continue;
      }
      if (gesture_of(key) == SPN_KEY_CLICK || gesture_of(key) == SPN_KEY_HOVER) {
        if (select_by_mouse(open, cell_of(key)) && gesture_of(key) == SPN_KEY_CLICK) return true;
        continue;
      }
      if (filter(open, key)) continue;
      if (select_by_key(menu, key) || keymap_.means(key, Use::confirm)) return true;
      if (keymap_.means(key, Use::cancel)) return false;
      move(open, key);
    }
  }

  // For the item with that number, from 1.
  Key letter(int32_t number) const {
    if (number < 1 || number > 2 * letter_count) return SPN_NO_KEY;
    const int32_t first = number <= letter_count ? int32_t{'a'} : int32_t{'A'};
    const auto key = static_cast<Key>(first + (number - 1) % letter_count);
    return keymap_.means(key, Use::save) ? SPN_NO_KEY : key;
  }

 private:
  static constexpr int32_t widest_list = 38;
  static constexpr int32_t widest_details = 44;
  static constexpr int32_t narrowest_speech = 56;
  static constexpr int32_t page = 8;
  static constexpr Key find_key = typed('/');

  struct OpenMenu {
    Menu& menu;
    std::vector<size_t> shown;  // Never empty.
    std::optional<std::u32string> query{};
    int32_t first = 0;  // The line at the top.
    Rect pane{};        // Where the list was last drawn.
  };

  struct Listing {
    Lines lines;
    std::vector<int32_t> starts;  // The line of each item that is shown.
    int32_t selected = 0;
    int32_t width = 0;
  };

  static bool is_long(const Menu& menu) { return count_of(menu.items) > letter_count; }

  static std::vector<size_t> matching(const Menu& menu, std::u32string_view query) {
    const auto same = [](const Cell& shown, char32_t typed) {
      return is_letter(static_cast<Key>(typed)) ? (shown.ascii | 0x20U) == (typed | 0x20U)
                                                : shown.glyph == typed;
    };
    std::vector<size_t> found;
    for (size_t index = 0; index < menu.items.size(); ++index) {
      const auto label = menu.items[index].label.cells();
      const auto start = std::search(label.begin(), label.end(), query.begin(), query.end(), same);
      if (query.empty() || start != label.end()) found.push_back(index);
    }
    return found;
  }

  static void refresh(OpenMenu& open) {
    Menu& menu = open.menu;
    if (!menu.refresh) return;
    menu.refresh();
    open.shown = matching(menu, open.query.value_or(U""));
    if (holds(open.shown, menu.selected)) return;
    open.query.reset();
    open.shown = matching(menu, U"");
  }

  // True if the key was part of a search. A letter that would leave nothing is passed over.
  static bool filter(OpenMenu& open, Key key) {
    if (!open.query) {
      if (key == find_key && is_long(open.menu)) open.query.emplace();
      return open.query.has_value();
    }
    std::u32string query = *open.query;
    if (key < SPN_KEY_UP && utf8::printable(key)) {
      query += static_cast<char32_t>(key);
    } else if (key == SPN_KEY_BACKSPACE && !query.empty()) {
      query.pop_back();
    } else if (key == SPN_KEY_BACKSPACE || key == SPN_KEY_ESCAPE) {
      open.query.reset();
      open.shown = matching(open.menu, U"");
      return true;
    } else {
      return false;
    }
    if (const std::vector<size_t> found = matching(open.menu, query); !found.empty()) {
      open.query = query;
      open.shown = found;
      open.menu.selected = found.front();
    }
    return true;
  }

  static bool select_by_key(Menu& menu, Key key) {
    for (size_t index = 0; index < menu.items.size(); ++index) {
      if (menu.items[index].key != key) continue;
      menu.selected = index;
      return true;
    }
    return false;
  }

  bool select_by_mouse(OpenMenu& open, Point place) const {
    const std::vector<int32_t> starts = list(open).starts;
    const auto hit = std::find(starts.begin(), starts.end(), place.y - open.pane.y + open.first);
    if (!open.pane.holds(place) || hit == starts.end()) return false;
    open.menu.selected = open.shown[static_cast<size_t>(hit - starts.begin())];
    return true;
  }

  // Where letters choose, none of them moves: j would be a step one time and a choice the next.
  void move(OpenMenu& open, Key key) const {
    Menu& menu = open.menu;
    if (is_letter(key) && is_letter(menu.items.front().key)) return;
    const std::vector<size_t>& shown = open.shown;
    const int32_t count = count_of(shown);
    const int32_t step = panels_.scrolling(key, page, count);
    const auto wanted = std::find(shown.begin(), shown.end(), menu.selected) - shown.begin() + step;
    const bool wraps = step == 1 || step == -1;
    menu.selected = shown[static_cast<size_t>(wraps ? (wanted + count) % count
                                                    : std::clamp<ptrdiff_t>(wanted, 0, count - 1))];
  }

  Listing list(const OpenMenu& open) const {
    const Menu& menu = open.menu;
    int32_t key_width = 0;
    for (const Menu::Item& item : menu.items)
      key_width = std::max(key_width, count_of(key_name(item.key)));
    Listing listing;
    for (const size_t index : open.shown) {
      const Menu::Item& item = menu.items[index];
      if (!item.heading.empty()) listing.lines.push_back(console_.line(item.heading, SPN_CYAN));
      if (index == menu.selected) listing.selected = count_of(listing.lines);
      listing.starts.push_back(count_of(listing.lines));
      Line line = console_.line(" ").add(open.query ? "" : key_name(item.key), theme::key);
      if (key_width > 0) line.pad_to(1 + key_width).gap();
      listing.lines.push_back(line.add(item.label));
      listing.width = std::max(listing.width, line.width() + 1);
    }
    return listing;
  }

  Line hints(const OpenMenu& open) const {
    const Menu& menu = open.menu;
    const KeyHint choice = console_.hint(Use::confirm, menu.confirm);
    if (open.query) {
      std::string typed = "/";
      for (const char32_t character : *open.query) utf8::append(typed, character);
      return console_.hints({{typed, ""}, choice});
    }
    return console_.hints(
        {choice,
         {is_long(menu) ? key_name(find_key) : "", "find"},
         menu.escape.empty() ? KeyHint{} : console_.hint(Use::cancel, menu.escape)});
  }

  // For all of its items and the longest of their details, so that the box keeps still.
  static int32_t height_of(const Menu& menu, int32_t details_width) {
    int32_t height = count_of(menu.items);
    for (const Menu::Item& item : menu.items) height += item.heading.empty() ? 0 : 1;
    for (const Menu::Item& item : menu.items) {
      if (item.details && !is_long(menu))
        height = std::max(height, count_of(item.details(details_width)));
    }
    return height;
  }

  void draw(Canvas& canvas, Rect room, OpenMenu& open) const {
    const Menu& menu = open.menu;
    const Line footer = hints(open);
    Listing listing = list(open);
    const WrappedText& details = menu.items[menu.selected].details;
    const int32_t most = details ? std::min(widest_list, room.width / 2) : room.width - 4;
    const int32_t narrowest = menu.speech ? narrowest_speech : footer.width();
    const int32_t least = details ? 16 : std::max(narrowest, count_of(menu.title));
    const int32_t width =
        std::min(is_long(menu) ? widest_list : std::max(listing.width, least), most);
    const int32_t beside = details ? std::min(widest_details, room.width - width - 7) : 0;

    const int32_t across = width + (details ? beside + 3 : 0);
    const Lines speech = menu.speech ? menu.speech(across) : Lines{};
    const int32_t above = speech.empty() ? 0 : std::min(count_of(speech) + 1, room.height / 2);
    const int32_t height = above + height_of(menu, beside);
    const int32_t margin = height + 4 <= room.height ? 1 : 0;
    const Rect box = room.centred({across + 4, height + 2 + 2 * margin});
    Rect inside = panels_.frame(canvas, box, menu.title, footer).inset(0, margin);
    if (above > 0)
      Panels::write_scrolled(canvas, {inside.x, inside.y, across, above - 1}, speech, 0);
    inside.y += above;
    inside.height -= above;
    if (details) {
      canvas.fill({inside.x + width + 1, inside.y, 1, inside.height}, theme::down);
      Panels::write_scrolled(canvas, {inside.x + width + 3, inside.y, beside, inside.height},
                             details(beside), 0);
    }
    // It scrolls no more than it must, so that rows keep still under the mouse.
    int32_t& first = open.first;
    first = std::max(std::min(first, listing.selected - 1), listing.selected - inside.height + 1);
    first = std::clamp(first, 0, std::max(0, count_of(listing.lines) - inside.height));
    open.pane = {inside.x, inside.y, width, inside.height};
    canvas.heed(SPN_MOUSE_MOTION);
    if (open.query) canvas.expect(SPN_EXPECTS_TEXT);
    Line& selected = listing.lines[static_cast<size_t>(listing.selected)];
    selected.clip(width).pad_to(width).back(theme::selection);
    Panels::write_scrolled(canvas, open.pane, listing.lines, first);
    canvas.point_at({inside.x, inside.y + listing.selected - first});
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Panels& panels_ = part<Panels>();
};

}  // namespace spn::ui
