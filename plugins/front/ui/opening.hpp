// The first screen: a saved hero, or the name and class of a new one.
#pragma once

#include <spinneret/interface.hpp>

#include "descriptions.hpp"
#include "menus.hpp"

namespace spn::ui {

class Opening : public Context {
 public:
  explicit Opening(const Context& context) : Context(context) {}

  // Each question can be backed out of, to the one before.
  HeroChoice choose(std::span<const SavedHero> saved, Row hero_class) {
    name_.clear();
    do {
      const std::optional<size_t> chosen = saved.empty() ? 0 : choose_saved(saved);
      if (!chosen) break;
      if (*chosen < saved.size()) return {(name_ = saved[*chosen].name).c_str()};
      while (ask_name(saved)) {
        if (const Row row = hero_class ? hero_class : choose_class()) return {name_.c_str(), row};
      }
    } while (!saved.empty());
    return {};
  }

  Backdrop backdrop() {
    return [this](Canvas& canvas) { return draw_title(canvas); };
  }

 private:
  static constexpr int32_t longest_name = 20;
  static constexpr int32_t panel_rows = 13;

  // saved.size() for a new hero.
  std::optional<size_t> choose_saved(std::span<const SavedHero> saved) {
    Menu menu{.title = "Who will play?", .escape = "quit"};
    for (const SavedHero& hero : saved) {
      Line label = console_.line(hero.name, theme::strong).clip(longest_name).pad_to(12);
      menu.items.push_back({label.gap().add(hero.summary)});
    }
    menu.items.push_back({console_.line("A new hero", SPN_BRIGHT_GREEN)});
    if (!menus_.choose(menu, backdrop())) return std::nullopt;
    return menu.selected;
  }

  Row choose_class() {
    const std::span<const Row> classes = rows("classes");
    if (classes.empty()) throw Failure("no pack has a class for a hero");
    Menu menu{.title = "What is " + name_ + "?"};
    for (const Row row : classes) {
      const Lines details{console_.line(lexicon_.description(row))};
      const int32_t number = count_of(menu.items);
      Line label = console_.line().add(lexicon_.glyph(row));
      menu.items.push_back({label.gap(1).add(lexicon_.title(row), theme::strong),
                            number < letter_count ? static_cast<Key>('a' + number) : SPN_NO_KEY,
                            passage_of(details)});
    }
    return menus_.choose(menu, backdrop()) ? classes[menu.selected] : no_row;
  }

  static bool is_taken(std::span<const SavedHero> saved, std::string_view name) {
    return std::any_of(saved.begin(), saved.end(),
                       [name](const SavedHero& hero) { return name == hero.name; });
  }

  std::string suggestion(std::span<const SavedHero> saved) const {
    for (const Text name : manner_.names) {
      if (!is_taken(saved, text(name))) return std::string(text(name));
    }
    return "";
  }

  bool ask_name(std::span<const SavedHero> saved) {
    const std::string suggested = suggestion(saved);
    std::string_view complaint;
    while (true) {
      const Key key = console_.await([&](Canvas& canvas) {
        draw_name(canvas, suggested, complaint, saved.empty() ? "quit" : "back");
      });
      complaint = "";
      if (key == SPN_KEY_ESCAPE) return false;
      if (key != SPN_KEY_ENTER) {
        edit_name(key);
        continue;
      }
      while (name_.ends_with(' ')) name_.pop_back();
      if (name_.empty()) name_ = suggested;
      if (!name_.empty() && !is_taken(saved, name_)) return true;
      complaint = name_.empty() ? "A hero needs a name." : "A saved hero has that name.";
    }
  }

  void edit_name(Key key) {
    if (key == SPN_KEY_BACKSPACE) {
      while (!name_.empty() && (name_.back() & 0xC0) == 0x80) name_.pop_back();
      if (!name_.empty()) name_.pop_back();
    } else if (utf8::printable(key) && (key != ' ' || !name_.empty())) {
      std::string longer = name_;
      utf8::append(longer, key);
      const bool fits = console_.line(longer).width() <= longest_name;
      if (fits && count_of(longer) <= 3 * longest_name) name_ = longer;
    }
  }

  void draw_name(Canvas& canvas, const std::string& suggested, std::string_view complaint,
                 std::string_view escape) {
    const Rect inside = panels_.frame(canvas, draw_title(canvas).centred({40, 5}), "A new hero",
                                      console_.hints({{"Enter", "accept"}, {"Esc", escape}}));
    Line line = console_.line("Name: ").add(name_, theme::strong);
    canvas.point_at({inside.x + line.width(), inside.y + 1});
    if (name_.empty()) line.add(suggested, theme::faint);
    canvas.write(inside.below(1), Lines{line, console_.line(complaint, theme::alarm)});
  }

  // Returns the room that is left under it.
  Rect draw_title(Canvas& canvas) const {
    const Rect area = canvas.area();
    Lines banner = this->banner();
    int32_t width = 0;
    for (const Line& line : banner) width = std::max(width, line.width());
    if (width > area.width || count_of(banner) + 3 + panel_rows > area.height) {
      banner = {console_.line("S P I N N E R E T", theme::strong)};
      width = banner.front().width();
    }
    const Rect all = area.centred({width, count_of(banner) + 3 + panel_rows});
    canvas.write(all.below(1), banner);
    canvas.write_centred(all.y + count_of(banner) + 2,
                         console_.line(text(manner_.motto)).clip(area.width));
    const int32_t top = all.y + count_of(banner) + 3;
    if (banner.size() > 1) draw_spider(canvas, {all.right() - 5, top - 2});
    return {area.x, top, area.width, all.bottom() - top};
  }

  Lines banner() const {
    constexpr std::array fade{SPN_WHITE, SPN_BRIGHT_CYAN, SPN_BRIGHT_CYAN, SPN_CYAN, SPN_CYAN};
    Lines lines;
    for (const Text row : manner_.banner) {
      const Colour colour = fade[std::min(lines.size(), fade.size() - 1)];
      Line& line = lines.emplace_back(console_.line());
      for (const char pixel : text(row)) {
        line.add(pixel == '#' ? cell(U'█', '#', colour) : theme::blank);
      }
    }
    return lines;
  }

  void draw_spider(Canvas& canvas, Point anchor) const {
    constexpr int32_t thread = 2;
    canvas.fill({anchor.x, anchor.y, 1, thread}, theme::down);
    Line body = console_.line("/\\(", SPN_MAGENTA).add("\"", theme::alarm).add(")/\\", SPN_MAGENTA);
    canvas.write(anchor + Point{-3, thread}, body);
    canvas.write(anchor + Point{-3, thread + 1}, console_.line("//   \\\\", SPN_MAGENTA));
  }

  const Manner& manner_ = part<Settings>().manner();
  Console& console_ = part<Console>();
  Lexicon& lexicon_ = part<Lexicon>();
  Panels& panels_ = part<Panels>();
  Menus& menus_ = part<Menus>();
  std::string name_;
};

}  // namespace spn::ui
