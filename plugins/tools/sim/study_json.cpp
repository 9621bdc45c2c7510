#include <nlohmann/json.hpp>
#include <spinneret/files.hpp>

#include "study.hpp"

namespace spn::sim {

constexpr int32_t format_version = 1;

std::string as_json(const Study& study) {
  using Json = nlohmann::ordered_json;
  Json all{{"version", format_version}, {"summary", study.summary}};
  for (const Table& table : study.tables) {
    Json& lines = all[table.key] = Json::array();
    for (const Line& line : table.lines) {
      Json entry{{"name", line.name},
                 {table.columns.front().key, line.charted.value},
                 {"low", line.charted.low},
                 {"high", line.charted.high}};
      if (!line.group.empty()) entry["group"] = line.group;
      for (size_t figure = 0; figure < line.figures.size(); ++figure)
        entry[table.columns[figure + 1].key] = line.figures[figure];
      lines.push_back(std::move(entry));
    }
  }
  Json& runs = all["runs"] = Json::array();
  for (const auto& [seed, fate] : study.fates) {
    runs.push_back({{"seed", seed},
                    {"class", fate.hero_class},
                    {"outcome", fate.outcome},
                    {"cause", fate.cause},
                    {"turns", fate.turns},
                    {"stages", fate.stages}});
  }
  return all.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Study read_study(const std::string& path) {
  using Json = nlohmann::ordered_json;
  const std::string file = read_text(path, size_t{256} << 20);
  try {
    const Json all = Json::parse(file);
    if (all.at("version") != format_version) throw Failure("a later release wrote it");
    Study study{.summary = all.at("summary").get<std::string>()};
    for (const Json& run : all.at("runs")) {
      Fate& fate = study.fates[run.at("seed").get<uint64_t>()];
      run.at("class").get_to(fate.hero_class);
      run.at("outcome").get_to(fate.outcome);
      run.at("stages").get_to(fate.stages);
    }
    return study;
  } catch (const std::exception& error) {
    throw Failure(fmt::format("{} is not the JSON that `balance` writes: {}", path, error.what()));
  }
}

}  // namespace spn::sim
