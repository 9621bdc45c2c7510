// What every target stands on: the game as built, in a home of its own.
#pragma once

#include <optional>
#include <spinneret/bot.hpp>
#include <spinneret/interface.hpp>
#include <spinneret/outline.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/seat.hpp>

#include "host/catalogue.hpp"
#include "mutations.hpp"
#include "support/program.hpp"

namespace spn::fuzz {

// A fault that no sanitizer would notice.
inline void require(bool holds, const char* otherwise) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", otherwise);
  std::abort();
}

// For a choice that must be the same whenever an input is run.
inline size_t hash_of(std::string_view input) { return std::hash<std::string_view>{}(input); }

inline std::vector<std::string> json_files_in(const std::string& folder) {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".json") files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

inline void let_a_bot_play(const Seat& seat, spn_bot_style style, size_t commands) {
  const auto bot = seat.link<Bot>();
  for (; commands > 0 && bot.play(style); --commands) {
  }
}

// Draws every screen, and takes a few steps, until the typist has gone.
inline void let_a_person_play(const Seat& seat) {
  const auto screen = seat.link<Interface>();
  screen.open();
  while (screen.step() == SPN_PLAY_ON && seat.failure() == nullptr) {
  }
}

class Target {
 public:
  Target() {
    for (const Declaration& declared : Outline(tool).all(SPN_DECLARED_TABLE)) {
      for (const Row row : tool.rows(declared.name)) words.emplace_back(tool.id_of(row));
    }
  }
  virtual ~Target() = default;

  // Made by the game itself, the quickest first. None past the last.
  virtual std::optional<std::string> seed(size_t index) = 0;
  // Refusing the input with a std::exception is as good as taking it.
  virtual void run(std::string_view input) = 0;
  virtual std::string mutated(std::string_view input, Random& random) {
    return mutated_parts(input, random);
  }

 protected:
  host::Options options() const {
    for (const std::string& setting : home.environment()) {
      const size_t equals = setting.find('=');
      setenv(setting.substr(0, equals).c_str(), setting.substr(equals + 1).c_str(), 1);
    }
    return {
        .installation = SPINNERET_BUILD_DIR, .plugin_dirs = {FUZZ_PLUGIN_DIR}, .enable = {"packs"}};
  }

  test::Home home;
  // Its libraries also have to stay mapped, as libFuzzer reads their counters.
  host::Catalogue game{options()};
  Tool tool{{game.host(), game.tool_context()}};
  Parts words;  // The id of every row.
};

}  // namespace spn::fuzz
