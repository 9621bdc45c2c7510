// One libFuzzer program for all the targets. docs/development.md says how to run it.
#include <fstream>

#include "targets/dice.hpp"
#include "targets/network.hpp"
#include "targets/pack.hpp"
#include "targets/recording.hpp"
#include "targets/save.hpp"
#include "targets/scenario.hpp"
#include "targets/script.hpp"
#include "targets/web.hpp"

namespace spn::fuzz {
namespace {

std::unique_ptr<Target> target;

std::unique_ptr<Target> target_named(std::string_view name) {
  if (name == "dice") return std::make_unique<DiceTarget>();
  if (name == "pack") return std::make_unique<PackTarget>();
  if (name == "save") return std::make_unique<SaveTarget>();
  if (name == "recording") return std::make_unique<RecordingTarget>();
  if (name == "film") return std::make_unique<FilmTarget>();
  if (name == "scenario") return std::make_unique<ScenarioTarget>();
  if (name == "page") return std::make_unique<PageTarget>();
  if (name == "display") return std::make_unique<DisplayTarget>();
  if (name == "script") return std::make_unique<ScriptTarget>();
  if (name == "server") return std::make_unique<ServerTarget>();
  require(name == "client",
          "give --target=dice|pack|save|recording|film|scenario|script|page|display|server|client");
  return std::make_unique<ClientTarget>();
}

// libFuzzer passes over what starts with two dashes.
std::string option(std::span<char*> arguments, std::string_view prefix) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(prefix)) return std::string(argument.substr(prefix.size()));
  }
  return "";
}

// Returns the folder that they are in.
std::string sow(size_t most) {
  static const test::Scratch folder;
  for (size_t index = 0; index < most; ++index) {
    const std::optional<std::string> seed = target->seed(index);
    if (!seed) break;
    folder.write(std::to_string(index), *seed);
  }
  return folder.path();
}

}  // namespace
}  // namespace spn::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* count, char*** given) {
  using namespace spn::fuzz;
  const std::span arguments(*given, static_cast<size_t>(*count));
  target = target_named(option(arguments, "--target="));
  // It must go before the catalogues that it has loaded.
  std::atexit([] { target.reset(); });
  // Ours come first, so that the command line can overrule them.
  static Parts words{arguments[0],      "-close_fd_mask=3",     "-timeout=120",
                     "-max_len=500000", "-rss_limit_mb=3000",   "-malloc_limit_mb=1024",
                     "-mutate_depth=1", "-print_final_stats=1", "-print_funcs=0"};
  words.insert(words.end(), arguments.begin() + 1, arguments.end());
  if (const std::string seeds = option(arguments, "--seeds="); !seeds.empty())
    words.push_back(sow(std::stoul(seeds)));
  static std::vector<char*> amended;
  for (std::string& word : words) amended.push_back(word.data());
  *count = static_cast<int>(amended.size());
  amended.push_back(nullptr);
  *given = amended.data();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) try {
  spn::fuzz::target->run({data, size});
  return 0;
} catch (const std::bad_alloc&) {
  throw;
} catch (const std::exception& refusal) {
  std::fprintf(stderr, "refused: %s\n", refusal.what());
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t most, unsigned seed) {
  spn::fuzz::Random random(seed);
  return spn::fuzz::target->mutated({data, size}, random).copy(data, most);
}
// NOLINTEND(readability-identifier-naming)
