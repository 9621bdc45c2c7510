// The file in which the bestiary lasts from run to run. It has a line for each kind of monster that
// has been met: its id, how many have been slain, and how many heroes it has killed.
#pragma once

#include <map>
#include <spinneret/words.hpp>

#include "edit_file.hpp"

namespace spn::ui {

struct Encounters {
  int64_t slain = 0;
  int64_t deaths = 0;
};
using EncountersById = std::map<std::string, Encounters>;

inline constexpr std::string_view bestiary_heading = "Spinneret bestiary, version 1\n";

// Throws if it is not such a file, so that nothing is written over what cannot be read.
inline EncountersById parse_bestiary(const Path& path, std::string_view text) {
  constexpr int64_t most = 1'000'000'000'000;
  EncountersById found;
  if (text.empty()) return found;
  if (!text.starts_with(bestiary_heading))
    throw Failure(path.native() + " is not a bestiary that this release can read");
  for (const std::string& line : items_of(text.substr(bestiary_heading.size()), '\n')) {
    const Words words = items_of(line, ' ');
    if (words.empty()) continue;
    const auto number = [&](size_t index) {
      const int64_t value = words.size() == 3 ? parse_integer(words[index]).value_or(-1) : -1;
      if (value < 0 || value > most) throw Failure(path.native() + " has a damaged line: " + line);
      return value;
    };
    found[words[0]] = {number(1), number(2)};
  }
  return found;
}

inline void add_up(EncountersById& all, const EncountersById& more) {
  for (const auto& [id, encounters] : more) {
    all[id].slain += encounters.slain;
    all[id].deaths += encounters.deaths;
  }
}

// To whatever it holds by now, which another game may have added to.
inline void add_to_bestiary(const Path& path, const EncountersById& news) {
  edit_file(path, [&](const std::string& before) {
    EncountersById all = parse_bestiary(path, before);
    add_up(all, news);
    std::string text(bestiary_heading);
    for (const auto& [id, one] : all)
      text += id + ' ' + std::to_string(one.slain) + ' ' + std::to_string(one.deaths) + '\n';
    return text;
  });
}

}  // namespace spn::ui
