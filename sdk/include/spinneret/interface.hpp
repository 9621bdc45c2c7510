// What a person plays through. interface.h says what each call promises.
#pragma once

#include <spinneret/interface.h>
#include <spinneret/tool.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/interface.hpp>
#include <string>
#include <vector>

namespace spn {

using Decision = spn_decision;
using Lobby = spn_lobby;
using MenuEntry = spn_menu_entry;
using PackSwitch = spn_pack_switch;
using Parting = spn_parting;
using Remains = spn_remains;
using Score = spn_score;
using Winding = spn_winding;
using Wish = spn_wish;

template <>
inline constexpr const char* name_of<spn_interface> = SPN_INTERFACE;
template <>
inline constexpr const char* name_of<spn_challenge_picker> = SPN_CHALLENGE_PICKER;

// The options of every subcommand that shows the game. Its own options derive from these.
struct ScreenOptions {
  Text anim_rate{};
  Text colours{};

  template <class Options>
  static void describe_screen(Fields<Options>& field) {
    field(&ScreenOptions::anim_rate, "anim_rate", "How long animations take: 0.1 to 5, normally 1");
    field(&ScreenOptions::colours, "colours", "auto, true, 256, 16 or none");
  }

  // Those that were given, for another command line.
  std::vector<std::string> as_arguments() const {
    std::vector<std::string> words;
    if (anim_rate.size > 0) words.push_back(std::string("--anim-rate=") + anim_rate.data);
    if (colours.size > 0) words.push_back(std::string("--colours=") + colours.data);
    return words;
  }
};

class Interface : public Service<spn_interface> {
 public:
  using Service::Service;

  Parting show_ending(spn_scores scores, const Remains& remains = {}) const {
    return call<&spn_interface::show_ending>(scores, &remains);
  }

  // For a person, as opposed to a camera. Throws, naming the place, if their settings are bad.
  void use_settings(const Context& tool) const {
    const auto folder = [&](spn_folder which) -> std::string {
      return tool.host().tool->folder(tool.raw(), which);
    };
    adjust("bestiary_file", (folder(SPN_FOLDER_DATA) + "/bestiary.txt").c_str());
    adjust("hints_file", (folder(SPN_FOLDER_STATE) + "/hints").c_str());
    const std::string file = folder(SPN_FOLDER_CONFIG) + "/settings.json";
    if (const char* objection = adjust("settings_file", file.c_str())) throw Failure(objection);
  }

  // Throws what is wrong with one.
  void obey(const ScreenOptions& options) const {
    const auto set = [this](const char* setting, Text given, const char* blame) {
      const char* objection = given.size > 0 ? adjust(setting, given.data) : nullptr;
      if (objection != nullptr) throw Failure(std::string(blame) + objection);
    };
    set("anim_rate", options.anim_rate, "--anim-rate: ");
    set("colours", options.colours, "--colours: ");
  }

  // The rest is generated from interface.h.
  bool open() const { return call<&spn_interface::open>(); }
  void close() const { call<&spn_interface::close>(); }
  const char* adjust(const char* setting, const char* value) const {
    return call<&spn_interface::adjust>(setting, value);
  }
  bool confirm(const char* question) const { return call<&spn_interface::confirm>(question); }
  void tell(const char* title, const char* text) const { call<&spn_interface::tell>(title, text); }
  int32_t choose(const char* title, spn_menu_entries menu_entries, int32_t selected) const {
    return call<&spn_interface::choose>(title, menu_entries, selected);
  }
  Decision welcome(const Lobby& lobby) const { return call<&spn_interface::welcome>(&lobby); }
  Wish step() const { return call<&spn_interface::step>(); }
  void notify(const char* text, bool alarming) const {
    call<&spn_interface::notify>(text, alarming);
  }
  std::string obituary() const { return &given(call<&spn_interface::obituary>()); }
  bool watch(int32_t milliseconds) const { return call<&spn_interface::watch>(milliseconds); }
  Winding review(const spn_footage& footage) const {
    return call<&spn_interface::review>(&footage);
  }
  void overhear(bool afresh) const { call<&spn_interface::overhear>(afresh); }
};

class ChallengePicker : public Service<spn_challenge_picker> {
 public:
  using Service::Service;

  // The rest is generated from interface.h.
  void pick(spn_rows challenges) const { call<&spn_challenge_picker::pick>(challenges); }
  std::span<const Row> picked() const { return span(call<&spn_challenge_picker::picked>()); }
};

}  // namespace spn
