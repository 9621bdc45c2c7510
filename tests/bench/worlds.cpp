// Figures taken inside this process, from the real host and libraries.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <ctime>
#include <spinneret/bot.hpp>
#include <spinneret/outline.hpp>
#include <spinneret/runs.hpp>

#include "figures.hpp"
#include "host/catalogue.hpp"
#include "support/arena.hpp"

namespace spn::test::bench {
namespace {

class CpuTimes : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Iteration) times.push_back(run.GetAdjustedCPUTime());
    }
  }

  std::vector<double> times;
};

std::vector<uint8_t> play_to_last_turn() {
  const World world(game(), whole_run().seed);
  const Seat seat(game());
  seat.sit(world);
  const auto classes = game().rows("classes");
  seat.link<Runs>().begin(
      {.name = "Bot", .hero_class = classes[whole_run().seed % classes.size()]});
  const auto bot = seat.link<Bot>();
  while (world.status().turn < whole_run().turns - 3 && bot.play(SPN_BOT_EXPLORER)) {
  }
  world.check();
  return copy_of(world.snapshot());
}

struct Hall {
  size_t width = 80, height = 22, monsters = 10;
};

// The monsters are awake and roaming, and the hero is walled up in a corner so that it can last.
Layout layout_of(Hall hall) {
  Layout layout{
      .legend = {{'w', "wanderer"}},
      .packs = {.json = R"({"monsters": {"wanderer": {"like": "arena:brute", "roams": true}}})",
                .disable = {"hunger"}}};
  layout.rows.assign(hall.height, '#' + std::string(hall.width - 2, '.') + '#');
  layout.rows.front() = layout.rows.back() = std::string(hall.width, '#');
  layout.rows[1].replace(0, 3, "#@#");
  layout.rows[2].replace(0, 3, "###");
  for (size_t monster = 0; monster < hall.monsters; ++monster)
    layout.rows[4 + monster % 10][4 + monster % 10 * 3 + monster / 10 * 4] = 'w';
  return layout;
}

double turn_time(const Arena& arena) {
  const Command wait{.action = arena.id("actions", "walking:wait")};
  return milliseconds(
      [&] {
        arena.submit(wait);
        arena.view();
      },
      200);
}

double turn_time_in(Hall hall) { return turn_time(Arena(layout_of(hall))); }

// After as many turns as a whole run takes, with a creature made and destroyed in each.
double late_turn_time() {
  Arena arena(layout_of({}));
  for (int turn = 0; turn < 12'000; ++turn) {
    arena.destroy(arena.spawn(arena.id("monsters", "wanderer")));
    arena.wait();
  }
  return turn_time(arena);
}

double load_time(const std::vector<std::filesystem::path>& folders = {}) {
  const std::clock_t start = std::clock();
  host::Catalogue({.installation = SPINNERET_BUILD_DIR, .plugin_dirs = folders}).failure();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median_of_loads(const std::function<double()>& measure) {
  std::vector<double> times(41);
  std::generate(times.begin(), times.end(), measure);
  return median(times);
}

// What loading takes with these packs, over what the game alone does. The two take turns, as the
// machine's pace drifts by more than the difference.
double extra_load_time(const Scratch& folder) {
  return median_of_loads([&] { return load_time({folder.path()}) - load_time(); });
}

double extra_load_time_of_plugins(int plugins) {
  const Scratch folder;
  std::string library = read_file(BENCH_SAMPLE);
  const size_t place = library.find("sample_0000");
  for (int plugin = 0; plugin < plugins; ++plugin) {
    const std::string id = fmt::format("sample_{:04}", plugin);
    folder.write(id + ".so", library.replace(place, id.size(), id));
  }
  return extra_load_time(folder);
}

double extra_load_time(int packs, int rows) {
  const Scratch folder;
  for (int pack = 0; pack < packs; ++pack) {
    std::string monsters;
    for (int row = 0; row < rows; ++row) {
      monsters += fmt::format(R"({}"m{}": {{"name": "m", "glyph": "m", "damage": "1d4"}})",
                              row == 0 ? "" : ",", row);
    }
    folder.write(fmt::format("p{}/pack.json", pack),
                 fmt::format(R"({{"id": "p{}", "version": "1.0.0"}})", pack));
    folder.write(fmt::format("p{}/monsters.json", pack), R"({"monsters": {)" + monsters + "}}");
  }
  return extra_load_time(folder);
}

}  // namespace

double milliseconds(const std::function<void()>& work, int64_t calls,
                    const std::function<void()>& prepare) {
  const auto loop = [&](benchmark::State& state) {
    while (state.KeepRunning()) {
      if (prepare) {
        state.PauseTiming();
        prepare();
        state.ResumeTiming();
      }
      work();
    }
  };
  benchmark::RegisterBenchmark("work", loop)
      ->Unit(benchmark::kMillisecond)
      ->Iterations(calls)
      ->Repetitions(7);
  CpuTimes reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::ClearRegisteredBenchmarks();
  return median(reporter.times);
}

const std::vector<uint8_t>& late_save() {
  static const std::vector<uint8_t> bytes = play_to_last_turn();
  return bytes;
}

void time_saves() {
  const Context tool = game();
  const World world(tool, late_save());
  print({fmt::format("Save at turn {}, less the disk", world.status().turn),
         milliseconds([&] { world.snapshot(); }, 10), "ms", 10, 3});
  print({"Load it", milliseconds([&] { World(tool, late_save()).check(); }, 10), "ms", 10, 3});
  print({"Its size", static_cast<double>(late_save().size()) / 1000, "KB", 200, 50});
}

void time_scaling() {
  const double usual = turn_time_in({});
  print({"A turn with 100 monsters against 10", turn_time_in({.monsters = 100}) / usual, "x", 12});
  print({"A turn on 253x70 against 80x22", turn_time_in({253, 70}) / usual, "x", 12});
  print({"Turn 12,000 against the first, with the same crowd", late_turn_time() / usual, "x", 1.2,
         1});
  const Tool tool(game());
  const auto packs = static_cast<int>(tool.packs().size());
  int rows = 0;
  for (const Declaration& table : Outline(tool).all(SPN_DECLARED_TABLE))
    rows += static_cast<int>(tool.rows(table.name).size());
  const double alone = median_of_loads([] { return load_time(); });
  print({fmt::format("Loading ten times the game's {} rows", rows),
         1 + extra_load_time(1, 9 * rows) / alone, "x", 12});
  print({fmt::format("Loading ten times the game's {} packs, as libraries", packs),
         1 + extra_load_time_of_plugins(9 * packs) / alone, "x", 12});
  print({"Loading 20,000 more rows against 2,000",
         extra_load_time(1, 20'000) / extra_load_time(1, 2'000), "x", 12});
  print({"Loading 500 more data packs against 50",
         extra_load_time(500, 20) / extra_load_time(50, 20), "x", 12});
  print({"Loading 500 more native plugins against 50",
         extra_load_time_of_plugins(500) / extra_load_time_of_plugins(50), "x", 12});
}

}  // namespace spn::test::bench
