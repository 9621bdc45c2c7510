// The display, as every screen uses it: draw, then wait for a key.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <utility>

#include "drawing/palette.hpp"
#include "settings/keymap.hpp"
#include "tuning.hpp"

namespace spn::ui {

// Unwinds whatever screens are open when the player leaves or the display goes.
struct PlayerLeaves : std::exception {};

// Unwinds the screens that lead to a command, when what they were opened on has gone.
struct Outdated : std::exception {};

// Draws a whole frame. It is called again, at the new size, whenever the window changes.
using Drawing = std::function<void(Canvas&)>;

struct KeyHint {
  std::string key;
  std::string_view meaning;
};

class Console : public Context {
 public:
  static constexpr Point least_size{50, 16};

  // What a screen is waiting for.
  enum class Input {
    commands,  // During play, the key that saves does so. A paste is passed over.
    text,      // Every character is itself, whether typed or pasted.
    any_key    // Just as it was pressed.
  };

  // While it lasts, screens that wait call `take_in`, which is true if the world has moved.
  class Following {
   public:
    Following(Console& console, std::function<bool()> take_in) : console_(console) {
      console_.take_in_ = std::move(take_in);
    }
    Following(const Following&) = delete;
    Following& operator=(const Following&) = delete;
    ~Following() {
      console_.take_in_ = nullptr;
      console_.is_outdated_ = false;
    }

   private:
    Console& console_;
  };

  // While it lasts, the open screen gives no command, so it stays open however the world moves.
  class Lasting {
   public:
    explicit Lasting(Console& console) : console_(console) { ++console_.lasting_; }
    Lasting(const Lasting&) = delete;
    Lasting& operator=(const Lasting&) = delete;
    ~Lasting() { --console_.lasting_; }

   private:
    Console& console_;
  };

  explicit Console(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.table("palettes", "Sets of colours, for the player to choose from");
    declare.facet<Palette>("palettes", SPN_ALWAYS);
    declare.table("colour_modes", "How many colours to use, for the player to choose from");
    declare.facet<ColourChoice>("colour_modes", SPN_ALWAYS);
  }

  const Display& display() const { return display_; }
  Rect area() const {
    const Point size = display_.size();
    return {0, 0, std::max(size.x, least_size.x), std::max(size.y, least_size.y)};
  }

  Line line() const { return Line(display_); }
  Line line(std::string_view words, Colour colour = theme::body) const {
    Line made(display_);
    made.add(words, colour);
    return made;
  }

  void add_heading(Lines& lines, std::string_view title) const {
    if (!lines.empty()) lines.push_back(line());
    lines.push_back(line(title, theme::heading));
  }

  KeyHint hint(Use use, std::string_view meaning) const {
    return {key_name(keymap_.key(use)), meaning};
  }
  Line hints(std::initializer_list<KeyHint> list) const {
    Line made(display_);
    for (const KeyHint& hint : list) {
      if (!hint.key.empty()) made.gap().add(hint.key, theme::key).gap(1).add(hint.meaning);
      if (const Key key = has_buttons() ? key_shown_as(hint.key) : SPN_NO_KEY)
        made.offer({key, std::string(hint.meaning)});
    }
    return made;
  }

  bool has_buttons() const { return static_cast<bool>(assistive_display_); }
  void offer(std::span<const Button> buttons, Expectation expects) const {
    std::vector<spn_button> lent;
    for (const Button& button : buttons) {
      if (!button.label.empty()) lent.push_back({button.key, button.label.c_str()});
    }
    assistive_display_.offer(lend(lent), expects);
  }
  void announce(const std::string& words) const {
    if (assistive_display_) assistive_display_.announce(words.c_str());
  }

  // It overrules the player's option, until that is changed.
  void set_colours(ColourMode mode) { overruled_ = {options_.colours, mode}; }

  void show(const Drawing& draw) {
    canvas_.reset(display_.size(), choose_colours(), motion_);
    if (is_cramped()) {
      draw_too_small();
    } else {
      draw(canvas_);
    }
    recolour(canvas_, palettes_[options_.palette]);
    if (options_.ascii_only) keep_to_ascii(canvas_);
    if (!options_.mouse) canvas_.heed(SPN_MOUSE_OFF);
    if (canvas_.is_tinted()) tinted_display_.tint(canvas_.tints());
    display_.show(canvas_.frame());
    if (!canvas_.buttons().empty()) offer(canvas_.buttons(), canvas_.expects());
  }

  // The next key, for a drawing that is already shown; SPN_NO_KEY if the time runs out.
  Key read(const Drawing& draw, int32_t milliseconds = SPN_FOREVER) {
    return read(draw, milliseconds, Input::commands);
  }

  // The same, but SPN_NO_KEY comes as soon as there is news of a shared game.
  Key read_or_news(const Drawing& draw, int32_t milliseconds = SPN_FOREVER,
                   Input input = Input::commands) {
    if (news_descriptor_ < 0) return read(draw, milliseconds, input);
    display_.wake_on(news_descriptor_);
    const struct Unhook {
      const Display& display;
      ~Unhook() { display.wake_on(-1); }  // NOLINT(bugprone-exception-escape): it was just called
    } unhook{display_};
    return read(draw, milliseconds, input);
  }

  // Shows a screen until a key comes, drawing it again whenever a shared world moves.
  Key await(const Drawing& draw, Input input = Input::commands) {
    while (true) {
      if (const Key key = await_or_news(draw, input)) return key;
    }
  }

  // For a screen that has more to do then than to draw: it is given SPN_NO_KEY.
  Key await_or_news(const Drawing& draw, Input input = Input::commands) {
    require_current();
    show(draw);
    if (!take_in_) return read(draw, SPN_FOREVER, input);
    // News may have come in with the answer to a question, and then nothing is left to wake for.
    const Key key = read_or_news(draw, follow_world() ? 0 : SPN_FOREVER, input);
    if (key == SPN_NO_KEY) follow_world();
    return key;
  }

  void set_news_descriptor(int32_t descriptor) { news_descriptor_ = descriptor; }
  void outdate() { is_outdated_ = true; }
  void require_current() const {
    if (is_outdated_ && lasting_ == 0) throw Outdated();
  }

  Key last_key() const { return last_key_; }

  // During play the key that saves works on every screen.
  void set_in_play(bool in_play) { in_play_ = in_play; }
  bool is_in_play() const { return in_play_; }
  void put_back(Key key) { waiting_.push_front(key); }

  // Throws away the repeats of a key that have been typed ahead, and says how many there were.
  int32_t drop_repeats(Key repeated) {
    int32_t dropped = 0;
    Key key = next_key(0);
    for (; key == repeated; key = next_key(0)) ++dropped;
    if (key != SPN_NO_KEY) put_back(key);
    return dropped;
  }

  // Then nothing can be seen, so no key but the one that saves is obeyed.
  bool is_cramped() const {
    const Point size = display_.size();
    return size.x < least_size.x || size.y < least_size.y;
  }

 private:
  static constexpr int32_t longest_motion = 1 << 28;

  ColourMode choose_colours() {
    if (!tinted_display_) return SPN_COLOURS_16;
    if (overruled_ && overruled_->first != options_.colours) overruled_.reset();
    const ColourMode wanted = overruled_ ? overruled_->second : modes_[options_.colours].mode;
    const ColourMode mode = tinted_display_.choose(wanted);
    const bool needs_none = palettes_[options_.palette].monochrome && shows_tints(mode);
    return needs_none ? tinted_display_.choose(SPN_COLOURS_16) : mode;
  }

  // Flames and water move for a while, and then rest, so that an idle game costs nothing.
  Key wait_in_motion(const Drawing& draw) {
    const int32_t pace = tuning_.motion_pace;
    for (int32_t gone = 0; gone < tuning_.motion_lasts && canvas_.is_moving(); gone += pace) {
      const int64_t began = display_.now();
      const Key key = next_key(pace);
      const bool was_woken = display_.now() - began < pace;
      if (key != SPN_NO_KEY || was_woken) return key;
      motion_ = (motion_ + pace) % longest_motion;
      show(draw);
    }
    return next_key(SPN_FOREVER);
  }

  bool follow_world() {
    const bool moved = take_in_();
    require_current();
    return moved;
  }

  // SPN_NO_KEY if it is to be passed over. Some terminals send Ctrl-H for Backspace and Ctrl-J for
  // Enter, so they are those keys unless they are bound. The display has already obeyed Ctrl-L.
  Key meaning_of(Key key, Input input) const {
    if (is_cramped() || is_stray(key)) return SPN_NO_KEY;
    if (key & SPN_KEY_PASTED)
      return input == Input::text ? static_cast<Key>(key - SPN_KEY_PASTED) : SPN_NO_KEY;
    if (key >= ' ' || input == Input::any_key) return key;
    if (input == Input::commands && keymap_.is_bound(key)) return key;
    if (key == with_ctrl('h')) return SPN_KEY_BACKSPACE;
    if (key == with_ctrl('j')) return SPN_KEY_ENTER;
    return key == with_ctrl('l') ? SPN_NO_KEY : key;
  }

  Key read(const Drawing& draw, int32_t milliseconds, Input input) {
    const bool saves = in_play_ && input == Input::commands;
    while (true) {
      const Key key = milliseconds == SPN_FOREVER ? wait_in_motion(draw) : next_key(milliseconds);
      if (key == SPN_KEY_GONE || (saves && keymap_.means(key, Use::save))) throw PlayerLeaves();
      if (key == SPN_KEY_RESIZED) {
        show(draw);
      } else if (key == SPN_NO_KEY) {
        return key;
      } else if (const Key meant = meaning_of(key, input)) {
        return last_key_ = meant;
      }
    }
  }

  Key next_key(int32_t milliseconds) {
    if (waiting_.empty()) return display_.read(milliseconds);
    const Key key = waiting_.front();
    waiting_.pop_front();
    return key;
  }

  // Reports may still be on their way when the frame that wanted them has gone.
  bool is_stray(Key key) const {
    if (gesture_of(key) == SPN_NO_KEY) return false;
    const spn_mouse needs = gesture_of(key) == SPN_KEY_HOVER ? SPN_MOUSE_MOTION : SPN_MOUSE_BUTTONS;
    return canvas_.frame().mouse < needs;
  }

  void draw_too_small() {
    Lines lines;
    const Rect area = canvas_.area();
    line("Window too small", theme::strong).wrap_into(lines, area.width);
    line("Need " + std::to_string(least_size.x) + "x" + std::to_string(least_size.y))
        .wrap_into(lines, area.width);
    canvas_.write(area.centred({16, count_of(lines)}), lines);
  }

  const Keymap& keymap_ = part<Keymap>();
  const Options& options_ = part<PlayerSettings>().options();
  const Tuning& tuning_ = part<TuningTable>().tuning();
  Facet<Palette> palettes_{*this};
  Facet<ColourChoice> modes_{*this};
  Display display_{*this};
  TintedDisplay tinted_display_{*this, optional};
  AssistiveDisplay assistive_display_{*this, optional};
  std::optional<std::pair<Row, ColourMode>> overruled_;  // The option, and what is used instead.
  int32_t motion_ = 0;
  Canvas canvas_;
  std::deque<Key> waiting_;
  Key last_key_ = SPN_NO_KEY;
  bool in_play_ = false;
  int32_t news_descriptor_ = -1;
  std::function<bool()> take_in_;
  bool is_outdated_ = false;
  int32_t lasting_ = 0;
};

}  // namespace spn::ui
