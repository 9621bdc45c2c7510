// The controls of a recording: play, pause, pace, steps and seeking.
#pragma once

#include <spinneret/interface.hpp>
#include <spinneret/words.hpp>

#include "pages/info_pages.hpp"
#include "watching/spectator.hpp"
#include "widgets/text_prompt.hpp"

namespace spn::ui {

class ReplayViewer : public Seated {
 public:
  explicit ReplayViewer(const Context& context) : Seated(context) {}

  Winding review(const spn_footage& progress) {
    progress_ = progress;
    spectator_.take_in();
    const Drawing drawing = [&](Canvas& canvas) { draw(canvas); };
    if (speed().animated || paused_) {
      scene_.animate([&](Canvas& canvas) { draw_controls(canvas); });
    } else {
      animation_player_.skip();
    }
    while (true) {
      paused_ = paused_ || progress.ended;
      scene_.show(drawing);
      const Key key = console_.read(drawing, paused_ ? SPN_FOREVER : speed().milliseconds);
      if (key == SPN_NO_KEY) return {SPN_FORWARD, speed().commands};
      if (const std::optional<Winding> winding = obey(key)) return *winding;
    }
  }

 private:
  struct Speed {
    const char* name;
    int32_t milliseconds, commands;
    bool animated;
  };
  static constexpr std::array speeds{Speed{"1/4x", 400, 1, true}, Speed{"1/2x", 200, 1, true},
                                     Speed{"1x", 100, 1, true},   Speed{"2x", 50, 1, true},
                                     Speed{"4x", 25, 1, false},   Speed{"16x", 25, 4, false},
                                     Speed{"64x", 25, 16, false}};
  static constexpr int32_t stride = 100;

  const Speed& speed() const { return speeds[static_cast<size_t>(speed_)]; }

  std::optional<Winding> obey(Key key) {
    if (gesture_of(key) == SPN_KEY_CLICK && bar_.holds(cell_of(key)))
      return seek(int64_t{progress_.turns} * (cell_of(key).x - bar_.x) / (bar_.width - 1));
    if (keymap_.means(key, Use::cancel) || key == typed('q')) return Winding{SPN_EJECT};
    if (key == SPN_KEY_PAGE_UP || key == typed('[')) return seek(progress_.turn - stride);
    if (key == SPN_KEY_PAGE_DOWN || key == typed(']')) return seek(progress_.turn + stride);
    if (key == SPN_KEY_HOME || key == SPN_KEY_END) return seek(key == SPN_KEY_HOME ? 0 : INT32_MAX);
    if (key == typed('<')) return Winding{SPN_LAST_STAGE};
    if (key == typed('>')) return Winding{SPN_NEXT_STAGE};
    if (key == typed('g')) return ask_turn();
    if (key == typed(' ')) return toggle();
    if (key == typed('+') || key == typed('=')) return change_speed(1);
    if (key == typed('-')) return change_speed(-1);
    if (const Binding* move = keymap_.movement(key)) return step_by_arrow(move->direction);
    if (const Binding* binding = keymap_.on_map(key)) open_page(binding->use);
    return std::nullopt;
  }

  static Winding seek(int64_t turn) {
    return {SPN_SEEK, static_cast<int32_t>(std::clamp<int64_t>(turn, 0, INT32_MAX))};
  }

  std::optional<Winding> toggle() {
    paused_ = !paused_;
    return progress_.ended ? std::optional(seek(0)) : std::nullopt;
  }

  std::optional<Winding> change_speed(int32_t steps) {
    speed_ = std::clamp(speed_ + steps, 0, count_of(speeds) - 1);
    return std::nullopt;
  }

  std::optional<Winding> step_by_arrow(Point direction) {
    if (direction.x == 0) return change_speed(direction.y < 0 ? 1 : -1);
    paused_ = true;
    return Winding{direction.x > 0 ? SPN_FORWARD : SPN_BACK, 1};
  }

  std::optional<Winding> ask_turn() {
    const std::string label = "0 to " + std::to_string(progress_.turns) + ":";
    const std::string digits =
        prompt_.ask({.title = "Go to turn", .label = label, .most_bytes = 9}, scene_.backdrop())
            .value_or("");
    const std::optional<int64_t> turn = parse_integer(digits);
    if (!turn) return std::nullopt;
    paused_ = true;
    return seek(*turn);
  }

  void open_page(Use use) {
    if (use == Use::character) info_pages_.character();
    if (use == Use::history) info_pages_.history();
    if (use == Use::discoveries) info_pages_.discoveries();
    if (use != Use::help) return;
    Lines lines;
    for (const KeyHint& hint :
         std::initializer_list<KeyHint>{{"Space", "Play or pause"},
                                        {"Left Right", "One command back or on"},
                                        {"Up Down + -", "Faster or slower"},
                                        {"PgUp PgDn [ ]", "A hundred turns back or on"},
                                        {"< >", "The last or the next arrival at a stage"},
                                        {"Home End", "The start or the end"},
                                        {"g", "Go to a turn; or click on the bar"},
                                        console_.hint(Use::character, "The hero"),
                                        console_.hint(Use::history, "Messages"),
                                        console_.hint(Use::discoveries, "Discoveries"),
                                        {"q", "Leave"}}) {
      lines.push_back(console_.line(hint.key, theme::key).pad_to(15).add(hint.meaning));
    }
    panels_.show_page({.title = "Replay", .text = wrapped_text(lines), .width = 56},
                      scene_.backdrop());
  }

  void draw(Canvas& canvas) {
    scene_.drawing()(canvas);
    draw_controls(canvas);
  }

  // Along the top of the map, unless that would hide the hero.
  void draw_controls(Canvas& canvas) {
    const Rect map = Layout(canvas.area()).map;
    const int32_t y = canvas.frame().cursor.y <= map.y + 1 ? map.bottom() - 1 : map.y;
    const std::string last = std::to_string(progress_.turns);
    const char* state = paused_ ? "Paused" : speed().name;
    Line line = console_.line(progress_.ended ? "The end" : state, theme::heading).pad_to(7);
    line.end_with(console_.line(std::to_string(progress_.turn), theme::strong), 9 + count_of(last));
    line.add("/" + last).gap(1);

    const char* pausing = paused_ ? "play" : "pause";
    const Line hints = console_.hints({{"Space", progress_.ended ? "again" : pausing},
                                       console_.hint(Use::help, "keys"),
                                       {map.width >= Layout::classic.x ? "q" : "", "leave"}});
    constexpr int32_t hints_width = 29;
    bar_ = {line.width(), y, std::max(2, map.width - line.width() - hints_width - 1), 1};
    const auto done = static_cast<int32_t>(int64_t{bar_.width - 1} * progress_.turn /
                                           std::max(progress_.turns, 1));
    line.add(cell(U'━', '=', SPN_CYAN), done).add(cell(U'●', 'O', theme::strong));
    line.add(theme::across, bar_.width - done - 1);
    canvas.write({map.x, y}, line.end_with(hints, map.width));
    if (!console_.has_buttons()) return;
    canvas.offer(console_
                     .hints({{"Space", progress_.ended ? "again" : pausing},
                             {"-", "slower"},
                             {"+", "faster"},
                             {"<", "last stage"},
                             {">", "next stage"},
                             {"q", "leave"}})
                     .buttons());
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  Panels& panels_ = part<Panels>();
  TextPrompt& prompt_ = part<TextPrompt>();
  AnimationPlayer& animation_player_ = part<AnimationPlayer>();
  Scene& scene_ = part<Scene>();
  InfoPages& info_pages_ = part<InfoPages>();
  Spectator& spectator_ = part<Spectator>();
  spn_footage progress_{};
  Rect bar_;
  int32_t speed_ = 2;
  bool paused_ = false;
};

}  // namespace spn::ui
