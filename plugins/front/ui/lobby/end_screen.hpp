// The last screen: how the run ended, and where it stands among the others.
#pragma once

#include "lobby/morgue_text.hpp"
#include "lobby/score_table.hpp"
#include "scene/layout.hpp"

namespace spn::ui {

class EndScreen : public Seated {
 public:
  explicit EndScreen(const Context& context) : Seated(context) {}

  void set_seed(std::string digits) { seed_ = std::move(digits); }

  Parting show(std::span<const Score> scores, const Remains& remains) {
    const Drawing drawing = [&](Canvas& canvas) { draw(canvas, scores, remains); };
    while (true) {
      const Key key = console_.await(drawing);
      if (key == SPN_KEY_ENTER) return SPN_AGAIN;
      if (remains.recorded && key == typed('r')) return SPN_REVIEW_ALL;
      if (remains.recorded && key == typed('t')) return SPN_REVIEW_END;
      if (key == typed('m') && has_hero()) read_morgue(remains);
      const bool leaves = keymap_.means(key, Use::cancel) || keymap_.means(key, Use::save);
      if (leaves || key == typed('q')) return SPN_QUIT;
    }
  }

 private:
  static constexpr int32_t most_messages = 8;
  static constexpr int32_t frame_rows = 2;

  bool has_hero() const {
    const View* view = try_view(0);
    return view != nullptr && view->has_hero;
  }

  void read_morgue(const Remains& remains) {
    const auto passage = [&](int32_t width) {
      Lines lines;
      if (remains.morgue != nullptr) {
        console_.line("Kept, with the map, in ")
            .add(remains.morgue, theme::strong)
            .wrap_into(lines, width);
        lines.push_back(console_.line());
      }
      for (Line& line : morgue_text_.lines(width)) lines.push_back(std::move(line));
      return lines;
    };
    panels_.show_page({.title = "Morgue file", .text = passage},
                      [](Canvas& canvas) { return canvas.area(); });
  }

  // The scores get what room they need, but leave the messages a third of it.
  void draw(Canvas& canvas, std::span<const Score> scores, const Remains& remains) const {
    const Rect room = canvas.area().centred({96, canvas.area().height});
    const int32_t width = room.width - 4;
    const Lines words = summary(width);
    const int32_t spare = room.height - count_of(words) - 2 - 2 * frame_rows;
    std::string board = "High scores";
    if (!scores.empty() && ScoreTable::is_heading(scores.front())) {
      board = board + ": " + scores.front().summary;
      scores = scores.subspan(1);
    }
    const Lines table = table_.brief(scores, {width, std::max(1, spare - spare / 3)});
    const Lines messages =
        morgue_text_.last_messages({width, std::min(most_messages, spare - count_of(table))});

    const auto height_of = [](const Lines& lines) {
      return lines.empty() ? 0 : count_of(lines) + frame_rows;
    };
    const Rect all =
        room.centred({room.width, count_of(words) + height_of(messages) + height_of(table) + 2});
    int32_t y = all.y;
    for (const Line& line : words) canvas.write_centred(y++, line);
    const auto add_box = [&](const char* title, const Lines& lines) {
      if (lines.empty()) return;
      const Rect box{all.x, y + 1, all.width, height_of(lines)};
      canvas.write(panels_.frame(canvas, box, title, console_.line()), lines);
      y += box.height;
    };
    add_box("Last moments", messages);
    add_box(board.c_str(), table);

    const bool roomy = room.width >= Layout::classic.x;
    const Line hints = console_.hints({{"Enter", roomy ? "play again" : "again"},
                                       {remains.recorded ? "r" : "", "replay"},
                                       {remains.recorded && roomy ? "t" : "", "last turns"},
                                       {"m", "morgue file"},
                                       {"q", "quit"}});
    canvas.write_centred(all.bottom() - 1, hints);
    canvas.point_at({(canvas.area().width - hints.width()) / 2, all.bottom() - 1});
  }

  Line outcome_banner(bool won) const {
    const Colour colour = won ? SPN_YELLOW : SPN_RED;
    const Cell rule = won ? cell(U'═', '=', colour) : coloured(theme::across, colour);
    const Cell jewel = won ? cell(U'♦', '*', SPN_BRIGHT_MAGENTA) : cell(U'†', '+', theme::body);
    Line words = console_.line(won ? "   V I C T O R Y   " : "   Y O U   D I E D   ", SPN_WHITE);
    Line line = console_.line().add(rule, 9).gap(1).add(jewel).gap(1).add(words.back(colour));
    return line.gap(1).add(jewel).gap(1).add(rule, 9);
  }

  Lines summary(int32_t width) const {
    if (!has_hero()) return {};
    const View* view = try_view(0);
    const bool won = view->outcome == SPN_WON;
    Lines lines{outcome_banner(won), console_.line()};
    readouts_.hero(*view).wrap_into(lines, width);
    console_.line(capitalised(lexicon_.say(view->ending)), won ? theme::key : theme::alarm)
        .wrap_into(lines, width);
    console_.line(lexicon_.title(view->stage) + ", turn " + std::to_string(view->turn))
        .add(seed_.empty() ? "" : ", seed " + seed_)
        .wrap_into(lines, width);
    lines.push_back(console_.line("Score ")
                        .add(std::to_string(view->score), theme::key)
                        .add(view->scored ? "" : " (not kept for this run)"));
    return lines;
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const Readouts& readouts_ = part<Readouts>();
  const ScoreTable& table_ = part<ScoreTable>();
  MorgueText& morgue_text_ = part<MorgueText>();
  Panels& panels_ = part<Panels>();
  std::string seed_;
};

}  // namespace spn::ui
