// `spinneret scenario` and `spinneret demo`.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <spinneret/lines.hpp>
#include <spinneret/words.hpp>

#include "manner.hpp"
#include "step_runner.hpp"

namespace spn::scenario {

struct ScenarioOptions : ScreenOptions {
  spn_text_list files{};
  Text shots{};
  bool watch = false;
  Manner manner = Manner::plain;
  Text trace{};
  int32_t focus = 0;

  static void describe(Fields<ScenarioOptions>& field) {
    field(&ScenarioOptions::files, "file", "Scenario files, or folders of them")
        .positional()
        .required();
    field(&ScenarioOptions::shots, "shots", "Save their pictures in this folder");
    field(&ScenarioOptions::watch, "watch", "Play them in the terminal");
    describe_manner(field);
    describe_tracing(field);
    describe_screen(field);
  }
};

struct DemoOptions : ScreenOptions {
  Text name{};

  static void describe(Fields<DemoOptions>& field) {
    field(&DemoOptions::name, "name", "Play this one, and show no menu").positional();
    describe_screen(field);
  }
};

// A seat with as much of the front end at it as is wanted, which is put away whatever happens.
class ScenarioSeat {
 public:
  enum Kind { dark, off_screen, terminal };

  ScenarioSeat(const Context& tool, Kind kind, const ScreenOptions& shown,
               Pictures* pictures = nullptr)
      : seat_(tool) {
    if (kind == off_screen) {
      seat_.stand_in(SPN_CAMERA_PLUGIN);
      viewer_.camera.emplace(seat_.context());
      viewer_.pictures = pictures;
    }
    if (kind != dark) viewer_.interface.emplace(seat_.context());
    seat_.check();
    if (!viewer_.interface) return;
    if (!viewer_.camera) viewer_.interface->use_settings(tool);
    viewer_.interface->obey(shown);
    viewer_.interface->open();
    seat_.check();
  }
  ScenarioSeat(const ScenarioSeat&) = delete;
  ScenarioSeat& operator=(const ScenarioSeat&) = delete;
  ~ScenarioSeat() {  // NOLINT(bugprone-exception-escape): only a service that is absent throws
    if (viewer_.interface) viewer_.interface->close();
  }

  const Viewer& viewer() const { return viewer_; }

 private:
  Seat seat_;
  Viewer viewer_{seat_};
};

// The file itself, or the JSON files in the folder by name.
inline std::vector<std::string> scenarios_at(const std::filesystem::path& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(path)) {
    if (entry.path().extension() == ".json") files.push_back(entry.path());
  }
  if (files.empty()) throw Failure("there is no scenario in " + path.string());
  std::sort(files.begin(), files.end());
  return files;
}

class ScenarioCommands : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.subcommand<&ScenarioCommands::run_scenarios>(
        "scenario", "Play scenario files: as tests, for pictures or to watch");
    declare.subcommand<&ScenarioCommands::run_demos>("demo",
                                                     "Watch the game's effects and mechanics");
  }

  explicit ScenarioCommands(const Context& context) : Tool(context) {}

 private:
  int32_t run_scenarios(const ScenarioOptions& options) {
    if (options.watch && options.shots.size > 0) throw Failure("give --shots or --watch, not both");
    if (options.watch && options.manner != Manner::plain)
      throw Failure("give --manner or --watch, not both");
    Words files;
    for (const Text given : options.files) {
      for (std::string& file : scenarios_at(text(given))) files.push_back(std::move(file));
    }
    if (options.trace.size > 0 && files.size() > 1) throw Failure("--trace holds one scenario");
    TraceFile trace(*this, options.trace, options.focus, {files.front()});
    Pictures pictures(*this, text(options.shots));
    int32_t failed = 0;
    for (const std::string& file : files) {
      try {
        test_file(file, options, options.shots.size > 0 ? &pictures : nullptr, trace);
      } catch (const Failure& failure) {
        fmt::print(stderr, "{}\n", utf8::harmless(failure.what()));
        ++failed;
      }
    }
    if (failed == 0) trace.finish();
    say(fmt::format("{} passed, {} failed", std::ssize(files) - failed, failed));
    return failed == 0 ? 0 : 1;
  }

  void test_file(const std::string& file, const ScenarioOptions& options, Pictures* pictures,
                 const TraceFile& trace) {
    if (options.manner == Manner::repeated) {
      play_file(file, ScenarioSeat::dark, options);
      disorder_heap();
    }
    const bool drawn = pictures != nullptr || options.manner == Manner::drawn;
    const auto unwatched = drawn ? ScenarioSeat::off_screen : ScenarioSeat::dark;
    play_file(file, options.watch ? ScenarioSeat::terminal : unwatched, options, pictures,
              {&trace, options.manner == Manner::reloaded});
  }

  void play_file(const std::string& file, ScenarioSeat::Kind kind, const ScreenOptions& shown,
                 Pictures* pictures = nullptr, CheckRequest check = {}) {
    const auto& scenario = read<Scenario>(file);
    try {
      step_runner_.play(scenario, ScenarioSeat(*this, kind, shown, pictures).viewer(), check);
    } catch (const Failure& failure) {
      throw Failure(file + ": " + failure.what());
    }
  }

  // A demo's file is named for its place in the menu and then for itself, as in 10-bolts.json.
  static std::string name_of_demo(const std::string& file) {
    const std::string stem = std::filesystem::path(file).stem();
    return stem.substr(stem.find('-') + 1);
  }

  int32_t run_demos(const DemoOptions& options) {
    const std::vector<std::string> files =
        scenarios_at(std::string(folder(SPN_FOLDER_SHARED)) + "/demos");
    if (options.name.size == 0) return offer(files, options);
    Words names;
    for (const std::string& file : files) names.push_back(name_of_demo(file));
    const auto found = std::find(names.begin(), names.end(), text(options.name));
    if (found == names.end()) {
      throw Failure(fmt::format("there is no demo \"{}\"; there are {}", text(options.name),
                                fmt::join(names, ", ")));
    }
    play_file(files[static_cast<size_t>(found - names.begin())], ScenarioSeat::terminal, options);
    return 0;
  }

  int32_t offer(const std::vector<std::string>& files, const ScreenOptions& shown) {
    std::vector<const Scenario*> scenarios;
    std::vector<MenuEntry> entries;
    for (const std::string& file : files) {
      try {
        const Scenario& scenario = *scenarios.emplace_back(&read<Scenario>(file));
        entries.push_back({text(scenario.title).data(), text(scenario.caption).data()});
      } catch (const Failure& failure) {
        // It shows off a pack that is disabled.
        log(SPN_LOG_INFO, failure.what());
      }
    }
    if (entries.empty()) throw Failure("every demo needs a pack that is disabled");
    const ScenarioSeat seat(*this, ScenarioSeat::terminal, shown);
    const Viewer& viewer = seat.viewer();
    for (int32_t chosen = 0; viewer.interface && (chosen = viewer.interface->choose(
                                                      "Demos", lend(entries), chosen)) >= 0;) {
      step_runner_.play(*scenarios[static_cast<size_t>(chosen)], viewer);
    }
    return 0;
  }

  StepRunner& step_runner_ = part<StepRunner>();
};

}  // namespace spn::scenario
