// The high scores, as lines.
#pragma once

#include <spinneret/interface.hpp>

#include "widgets/console.hpp"

namespace spn::ui {

class ScoreTable : public Context {
 public:
  explicit ScoreTable(const Context& context) : Context(context) {}

  static bool is_heading(const Score& score) { return score.rank == 0; }

  // One board, without its heading, in at most size.y. The latest run is always among them, in the
  // last row if it ranks lower.
  Lines brief(std::span<const Score> scores, Point size) const {
    std::vector<Score> shown(scores.begin(), scores.begin() + std::min(size.y, count_of(scores)));
    for (const Score& score : scores.subspan(shown.size())) {
      if (score.latest && !shown.empty()) shown.back() = score;
    }
    const int32_t names = widest_name(shown);
    Lines lines;
    for (const Score& score : shown) {
      Line line = rank_and_name(score, names).add(score.summary).clip(size.x).pad_to(size.x);
      lines.push_back(score.latest ? line.back(theme::selection) : line);
    }
    return lines;
  }

  Lines full(std::span<const Score> scores, int32_t width) const {
    const int32_t names = widest_name(scores);
    Lines lines;
    for (const Score& score : scores) {
      if (is_heading(score)) {
        if (!lines.empty()) lines.push_back(console_.line());
        console_.line(score.summary, theme::heading).wrap_into(lines, width);
        continue;
      }
      Line line = rank_and_name(score, names);
      Line facts = console_.line().pad_to(line.width());
      lines.push_back(line.add(score.summary).clip(width));
      if (score.facts != nullptr) lines.push_back(facts.add(score.facts, SPN_CYAN).clip(width));
    }
    return lines;
  }

 private:
  int32_t widest_name(std::span<const Score> scores) const {
    int32_t widest = 0;
    for (const Score& score : scores)
      widest = std::clamp(console_.line(score.name).width(), widest, 14);
    return widest;
  }

  Line rank_and_name(const Score& score, int32_t names) const {
    Line line = console_.line().end_with(console_.line(std::to_string(score.rank)), 3);
    line.end_with(console_.line(std::to_string(score.score), theme::key), 11).gap();
    return line.add(console_.line(score.name, theme::strong).clip(names).pad_to(names + 2));
  }

  const Console& console_ = part<Console>();
};

}  // namespace spn::ui
