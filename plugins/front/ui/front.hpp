// The interface service. Whichever screen the player leaves from, it ends here.
#pragma once

#include "lobby/ending.hpp"
#include "lobby/opening.hpp"
#include "play/controls.hpp"
#include "watching/reviewer.hpp"

namespace spn::ui {

class Front : public Seated {
 public:
  explicit Front(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_interface{.open = slot<&Front::open>,
                                  .close = slot<&Front::close>,
                                  .welcome = slot<&Front::welcome>,
                                  .confirm = slot<&Front::confirm>,
                                  .step = slot<&Front::step>,
                                  .notify = slot<&Front::notify>,
                                  .show_ending = slot<&Front::show_ending>,
                                  .watch = slot<&Front::watch>,
                                  .choose = slot<&Front::choose>,
                                  .adjust = slot<&Front::adjust>,
                                  .review = slot<&Front::review>,
                                  .overhear = slot<&Front::overhear>,
                                  .obituary = slot<&Front::obituary>,
                                  .tell = slot<&Front::tell>});
  }

 private:
  bool open() {
    controls_.disturb();
    return console_.display().open();
  }
  void close() { console_.display().close(); }

  Decision welcome(const Lobby& lobby) {
    return aside([&] { return opening_.welcome(lobby); });
  }

  bool confirm(const char* question) {
    return aside([&] { return panels_.agree(question, masthead_.backdrop()); });
  }

  void tell(const char* title, const char* words) {
    aside([&] {
      panels_.read({.title = title, .passage = passage_of({console_.line(words)}), .width = 60},
                   masthead_.backdrop());
      return true;
    });
  }

  Parting show_ending(spn_scores scores, const Remains& remains) {
    const Parting parting = aside([&] { return ending_.show(span(scores), remains); });
    if (parting == SPN_QUIT || parting == SPN_AGAIN) controls_.end_run();
    return parting;
  }

  const char* obituary() {
    obituary_ = part<Obituary>().text();
    return obituary_.c_str();
  }

  void notify(const char* words, bool alarming) {
    log_.add(words, alarming ? SPN_TONE_DANGER : SPN_TONE_PLAIN);
    controls_.disturb();
  }

  Wish step() {
    console_.set_in_play(true);
    try {
      return controls_.step();
    } catch (const Departure&) {
      // A run that has ended is scored, never saved.
      return view(0).outcome == SPN_PLAYING ? SPN_LEAVE : SPN_OVER;
    } catch (const std::exception& error) {
      if (try_view(0) != nullptr) fail(error.what());
      return SPN_OVER;
    }
  }

  bool watch(int32_t milliseconds) {
    return aside([&] { return spectator_.watch(milliseconds); });
  }

  Winding review(const spn_footage& progress) {
    return aside([&] { return part<Reviewer>().review(progress); });
  }

  void overhear(bool afresh) { spectator_.overhear(afresh); }

  int32_t choose(const char* title, spn_menu_entries entries, int32_t selected) {
    spectator_.forget();
    Menu menu{.title = title,
              .selected = std::min(static_cast<uint32_t>(selected), entries.size - 1)};
    for (const MenuEntry& entry : entries) {
      menu.items.push_back(
          {console_.line(entry.label), SPN_NO_KEY, passage_of({console_.line(entry.details)})});
    }
    const bool chosen =
        entries.size > 0 && aside([&] { return menus_.choose(menu, masthead_.backdrop()); });
    return chosen ? static_cast<int32_t>(menu.selected) : -1;
  }

  const char* adjust(const char* setting, const char* value) {
    objection_.clear();
    if (std::string_view(setting) == "settings_file") {
      objection_ = part<OptionsScreen>().adopt(value);
    } else if (std::string_view(setting) == "hints_file") {
      part<Coach>().adopt(value);
    } else {
      objection_ = part<Overlays>().adjust(setting, value);
    }
    controls_.disturb();
    return objection_.empty() ? nullptr : objection_.c_str();
  }

  // A screen outside play. Leaving it is the empty answer.
  template <class Screen>
  std::invoke_result_t<Screen> aside(Screen screen) {
    console_.set_in_play(false);
    controls_.disturb();
    try {
      return screen();
    } catch (const Departure&) {
      return {};
    }
  }

  Console& console_ = part<Console>();
  Log& log_ = part<Log>();
  Menus& menus_ = part<Menus>();
  Panels& panels_ = part<Panels>();
  Controls& controls_ = part<Controls>();
  Masthead& masthead_ = part<Masthead>();
  Opening& opening_ = part<Opening>();
  Ending& ending_ = part<Ending>();
  Spectator& spectator_ = part<Spectator>();
  std::string objection_, obituary_;
};

}  // namespace spn::ui
