// The title screen.
#pragma once

#include "lobby/run_form.hpp"
#include "lobby/score_table.hpp"
#include "pages/bestiary.hpp"
#include "pages/options_screen.hpp"

namespace spn::ui {

class TitleScreen : public Context {
 public:
  explicit TitleScreen(const Context& context) : Context(context) {}

  Decision welcome(const Lobby& lobby) {
    if (lobby.start == SPN_AS_GUEST) return form_.fill(lobby, RunForm::guest).value_or(Decision{});
    Choice decision;
    if (lobby.start == SPN_AT_FORM)
      decision = form_.fill(lobby, lobby.plan.start ? RunForm::practice : RunForm::ordinary);
    const std::vector<Entry> entries = list(lobby);
    Menu menu{.escape = ""};
    for (const Entry& entry : entries) {
      Line label = console_.line(entry.title, theme::strong).pad_to(11).add(entry.remark, SPN_CYAN);
      menu.items.push_back({label.clip(label_width).pad_to(label_width), typed(entry.key)});
    }
    while (true) {
      if (decision) return *decision;
      if (menus_.choose(menu, title_backdrop_.backdrop()))
        decision = entries[menu.selected].enter();
    }
  }

  // The index of the one chosen, or -1.
  int32_t choose(const char* title, std::span<const MenuEntry> entries, int32_t selected) {
    if (entries.empty()) return -1;
    Menu menu{.title = title,
              .selected = std::min(static_cast<size_t>(selected), entries.size() - 1)};
    for (const MenuEntry& entry : entries) {
      menu.items.push_back({console_.line(entry.label, theme::strong), SPN_NO_KEY,
                            wrapped_text({console_.line(entry.details)})});
    }
    return menus_.choose(menu, title_backdrop_.backdrop()) ? static_cast<int32_t>(menu.selected)
                                                           : -1;
  }

  void tell(const char* title, const char* words) {
    const Lines lines{console_.line(), console_.line(words), console_.line()};
    panels_.show_page({.title = title, .text = wrapped_text(lines), .width = 60},
                      title_backdrop_.backdrop());
  }

 private:
  static constexpr int32_t label_width = 30;

  using Choice = std::optional<Decision>;

  struct Entry {
    char32_t key;
    std::string title, remark;
    std::function<Choice()> enter;
  };

  std::vector<Entry> list(const Lobby& lobby) {
    const auto form = [&](RunForm::Kind kind) {
      return [this, &lobby, kind] { return form_.fill(lobby, kind); };
    };
    std::vector<Entry> entries;
    if (const uint32_t count = lobby.saved.size; count > 0) {
      const std::string others = count > 1 ? " and " + std::to_string(count - 1) + " more" : "";
      entries.push_back({'c', "Continue", lobby.saved.data->label + others,
                         [&] { return pick("Continue", span(lobby.saved), SPN_CONTINUE); }});
    }
    const auto scores = span(lobby.scores);
    const auto first = std::find_if_not(scores.begin(), scores.end(), ScoreTable::is_heading);
    const std::string best = first != scores.end() ? "best " + std::to_string(first->score) : "";
    const std::string kept =
        lobby.recordings.size > 0 ? std::to_string(lobby.recordings.size) + " kept" : "";
    entries.insert(
        entries.end(),
        {{'n', "New run", "", form(RunForm::ordinary)},
         {'d', "Daily run", "seed " + std::to_string(lobby.daily_seed), form(RunForm::daily)},
         {'p', "Practice", "", form(RunForm::practice)},
         {'m', "Demos", "", [] { return Decision{SPN_SEE_DEMOS}; }},
         {'s', "Scores", best, [&] { return show_scores(span(lobby.scores)); }},
         {'b', "Bestiary", "", [this] { return show_bestiary(); }},
         {'r', "Replays", kept, [&] { return pick_recording(span(lobby.recordings)); }},
         {'o', "Options", "", [this] { return show_options(); }},
         {'q', "Quit", "", [] { return Decision{SPN_DEPART}; }}});
    return entries;
  }

  Choice pick(const char* title, std::span<const MenuEntry> entries, spn_errand errand) {
    const int32_t index = choose(title, entries, 0);
    return index < 0 ? Choice() : Decision{errand, static_cast<uint32_t>(index)};
  }

  Choice pick_recording(std::span<const MenuEntry> recordings) {
    if (!recordings.empty()) return pick("Replays", recordings, SPN_REVIEW);
    tell("Replays", "Each run is kept here when it ends.");
    return std::nullopt;
  }

  Choice show_scores(std::span<const Score> scores) {
    const auto table = [&](int32_t width) { return table_.full(scores, width); };
    if (scores.empty()) {
      tell("High scores", "No run has been scored yet.");
    } else {
      panels_.show_page({.title = "High scores", .text = table, .width = 92},
                        TitleBackdrop::bare_web);
    }
    return std::nullopt;
  }

  Choice show_bestiary() {
    part<Bestiary>().browse(TitleBackdrop::bare_web);
    return std::nullopt;
  }

  Choice show_options() {
    options_.browse(TitleBackdrop::bare_web);
    return std::nullopt;
  }

  const Console& console_ = part<Console>();
  const TitleBackdrop& title_backdrop_ = part<TitleBackdrop>();
  const ScoreTable& table_ = part<ScoreTable>();
  Panels& panels_ = part<Panels>();
  Menus& menus_ = part<Menus>();
  OptionsScreen& options_ = part<OptionsScreen>();
  RunForm& form_ = part<RunForm>();
};

}  // namespace spn::ui
