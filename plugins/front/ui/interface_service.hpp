// The interface service. Whichever screen the player leaves from, it ends here.
#pragma once

#include <charconv>
#include <cmath>

#include "lobby/end_screen.hpp"
#include "lobby/title_screen.hpp"
#include "play/controls.hpp"
#include "watching/replay_viewer.hpp"

namespace spn::ui {

class InterfaceService : public Seated {
 public:
  explicit InterfaceService(const Context& context) : Seated(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_interface{.open = slot<&InterfaceService::open>,
                                  .close = slot<&InterfaceService::close>,
                                  .adjust = slot<&InterfaceService::adjust>,
                                  .confirm = slot<&InterfaceService::confirm>,
                                  .tell = slot<&InterfaceService::tell>,
                                  .choose = slot<&InterfaceService::choose>,
                                  .welcome = slot<&InterfaceService::welcome>,
                                  .step = slot<&InterfaceService::step>,
                                  .notify = slot<&InterfaceService::notify>,
                                  .obituary = slot<&InterfaceService::obituary>,
                                  .show_ending = slot<&InterfaceService::show_ending>,
                                  .watch = slot<&InterfaceService::watch>,
                                  .review = slot<&InterfaceService::review>,
                                  .overhear = slot<&InterfaceService::overhear>});
  }

 private:
  bool open() {
    controls_.disturb();
    return console_.display().open();
  }
  void close() { console_.display().close(); }

  Decision welcome(const Lobby& lobby) {
    return outside_play([&] { return title_screen_.welcome(lobby); });
  }

  bool confirm(const char* question) {
    return outside_play([&] { return panels_.confirm(question, title_backdrop_.backdrop()); });
  }

  void tell(const char* title, const char* words) {
    outside_play([&] {
      title_screen_.tell(title, words);
      return true;
    });
  }

  Parting show_ending(spn_scores scores, const Remains& remains) {
    const Parting parting = outside_play([&] { return end_screen_.show(span(scores), remains); });
    if (parting == SPN_QUIT || parting == SPN_AGAIN) controls_.end_run();
    return parting;
  }

  const char* obituary() {
    morgue_text_ = part<MorgueText>().text();
    return morgue_text_.c_str();
  }

  void notify(const char* words, bool alarming) {
    log_.add(words, alarming ? SPN_TONE_DANGER : SPN_TONE_PLAIN);
    controls_.disturb();
  }

  Wish step() {
    console_.set_in_play(true);
    try {
      return controls_.step();
    } catch (const PlayerLeaves&) {
      // A run that has ended is scored, never saved.
      return view(0).outcome == SPN_PLAYING ? SPN_LEAVE : SPN_OVER;
    } catch (const std::exception& error) {
      if (try_view(0) != nullptr) fail(error.what());
      return SPN_OVER;
    }
  }

  bool watch(int32_t milliseconds) {
    return outside_play([&] { return spectator_.watch(milliseconds); });
  }

  Winding review(const spn_footage& progress) {
    return outside_play([&] { return part<ReplayViewer>().review(progress); });
  }

  void overhear(bool afresh) { spectator_.overhear(afresh); }

  int32_t choose(const char* title, spn_menu_entries entries, int32_t selected) {
    spectator_.forget();
    return outside_play([&] { return title_screen_.choose(title, span(entries), selected); }, -1);
  }

  const char* adjust(const char* setting, const char* value) {
    problem_ = change(setting, value);
    controls_.disturb();
    return problem_.empty() ? nullptr : problem_.c_str();
  }

  // Each returns what is wrong, or nothing.

  std::string change(std::string_view setting, const std::string& value) {
    constexpr std::string_view overlay = "overlay.";
    if (setting == "anim_rate") return set_rate(value);
    if (setting == "colours") return set_colours(value);
    if (setting == "settings_file") return part<OptionsScreen>().adopt(value);
    if (setting == "hints_file") {
      part<FirstRunHints>().adopt(value);
      return "";
    }
    if (setting == "bestiary_file") {
      part<Bestiary>().adopt(value);
      return "";
    }
    if (setting == "seed") {
      end_screen_.set_seed(value);
      return "";
    }
    if (value != "on" && value != "off") return "it must be on or off";
    if (setting == "reduced_flashing") {
      overlays_.set_calm(value == "on");
      return "";
    }
    const bool known = setting.starts_with(overlay) &&
                       overlays_.turn(setting.substr(overlay.size()), value == "on");
    return known ? "" : "there is no such setting";
  }

  std::string set_colours(const std::string& value) {
    const Words names = items_of(SPN_COLOUR_MODE_NAMES);
    const auto found = std::find(names.begin(), names.end(), value);
    if (found == names.end()) return "it must be auto, true, 256, 16 or none";
    console_.set_colours(static_cast<ColourMode>(found - names.begin()));
    return "";
  }

  std::string set_rate(std::string_view value) {
    double rate = 0;
    const char* last = value.data() + value.size();
    const bool number = std::from_chars(value.data(), last, rate).ptr == last;
    const bool in_range = rate >= 0.1 && rate <= 5;
    if (!number || !in_range) return "it must be a number from 0.1 to 5";
    overlays_.set_percent(static_cast<int32_t>(std::lround(rate * 100)));
    return "";
  }

  // A screen outside play. If the player leaves the game from it, the answer is `left`.
  template <class Screen>
  std::invoke_result_t<Screen> outside_play(Screen screen, std::invoke_result_t<Screen> left = {}) {
    console_.set_in_play(false);
    controls_.disturb();
    try {
      return screen();
    } catch (const PlayerLeaves&) {
      return left;
    }
  }

  Console& console_ = part<Console>();
  Overlays& overlays_ = part<Overlays>();
  Log& log_ = part<Log>();
  Panels& panels_ = part<Panels>();
  Controls& controls_ = part<Controls>();
  TitleBackdrop& title_backdrop_ = part<TitleBackdrop>();
  TitleScreen& title_screen_ = part<TitleScreen>();
  EndScreen& end_screen_ = part<EndScreen>();
  Spectator& spectator_ = part<Spectator>();
  std::string problem_, morgue_text_;
};

}  // namespace spn::ui
