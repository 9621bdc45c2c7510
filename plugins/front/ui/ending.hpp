// The last screen: how the run ended, and where it stands among the others.
#pragma once

#include <spinneret/interface.hpp>

#include "scene.hpp"

namespace spn::ui {

class Ending : public Seated {
 public:
  explicit Ending(const Context& context) : Seated(context) {}

  // True for another run.
  bool show(std::span<const Score> scores) {
    while (true) {
      const Key key = console_.await([&](Canvas& canvas) { draw(canvas, scores); });
      if (key == SPN_KEY_ENTER) return true;
      const bool leaves = keymap_.means(key, Use::cancel) || keymap_.means(key, Use::save);
      if (leaves || key == typed('q')) return false;
    }
  }

 private:
  void draw(Canvas& canvas, std::span<const Score> scores) const {
    const Rect room = canvas.area().centred({96, 24});
    const Lines words = epitaph(room.width - 4);
    const int32_t rows = std::min(count_of(scores), room.height - count_of(words) - 5);
    const Rect all = room.centred({room.width, count_of(words) + (rows > 0 ? rows + 3 : 0) + 2});
    int32_t y = all.y;
    for (const Line& line : words) canvas.write_centred(y++, line);
    const Line hints = console_.hints({{"Enter", "play again"}, {"q", "quit"}});
    canvas.write_centred(all.bottom() - 1, hints);
    canvas.point_at({(canvas.area().width - hints.width()) / 2, all.bottom() - 1});
    if (rows <= 0) return;
    const Rect box{all.x, y + 1, all.width, rows + 2};
    draw_table(canvas, panels_.frame(canvas, box, "High scores", console_.line()), scores);
  }

  Lines epitaph(int32_t width) const {
    const View* view = try_view(0);
    if (view == nullptr || !view->has_hero) return {};
    const bool won = view->outcome == SPN_WON;
    Line verdict = console_.line(won ? "   V I C T O R Y   " : "   Y O U   D I E D   ", SPN_WHITE);
    Lines lines{verdict.back(won ? SPN_YELLOW : SPN_RED), console_.line()};
    console_.line(view->name, theme::strong)
        .add(", level " + std::to_string(view->level) + " ")
        .add(lexicon_.name(view->hero_class))
        .wrap_into(lines, width);
    console_.line(capitalised(lexicon_.say(view->ending)), won ? theme::key : theme::alarm)
        .wrap_into(lines, width);
    console_.line(lexicon_.title(view->stage) + ", turn " + std::to_string(view->turn))
        .wrap_into(lines, width);
    lines.push_back(console_.line());
    lines.push_back(console_.line("Score ")
                        .add(std::to_string(view->score), theme::key)
                        .add(view->scored ? "" : " (not kept for this run)"));
    return lines;
  }

  // The latest run is always shown, in the last row if it ranks lower.
  void draw_table(Canvas& canvas, Rect inside, std::span<const Score> scores) const {
    std::vector<Score> shown(scores.begin(), scores.begin() + inside.height);
    for (const Score& score : scores.subspan(shown.size())) {
      if (score.latest) shown.back() = score;
    }
    int32_t names = 0;
    for (const Score& score : shown)
      names = std::clamp(console_.line(score.name).width(), names, 14);
    Lines lines;
    for (const Score& score : shown) {
      Line line = console_.line().end_with(console_.line(std::to_string(score.rank)), 3);
      line.end_with(console_.line(std::to_string(score.score), theme::key), 11).gap();
      line.add(console_.line(score.name, theme::strong).clip(names).pad_to(names + 2))
          .add(score.summary);
      line.clip(inside.width).pad_to(inside.width);
      lines.push_back(score.latest ? line.back(theme::selection) : line);
    }
    canvas.write(inside, lines);
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Panels& panels_ = part<Panels>();
};

}  // namespace spn::ui
