#include <nlohmann/json.hpp>

#include "study.hpp"

namespace spn::sim {

std::string as_json(const Study& study) {
  using Json = nlohmann::ordered_json;
  Json all{{"summary", study.summary}};
  for (const Table& table : study.tables) {
    Json& lines = all[table.key] = Json::array();
    for (const Line& line : table.lines) {
      Json entry{{"name", line.name},
                 {table.columns.front().key, line.charted.value},
                 {"low", line.charted.low},
                 {"high", line.charted.high}};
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

Fates read_fates(const std::string& path) {
  using Json = nlohmann::ordered_json;
  std::ifstream file(path);
  if (!file)
    throw Failure(fmt::format("cannot read {}: {}", path, std::generic_category().message(errno)));
  try {
    const Json all = Json::parse(file);
    Fates fates;
    for (const Json& run : all.at("runs")) {
      Fate& fate = fates[run.at("seed").get<uint64_t>()];
      run.at("class").get_to(fate.hero_class);
      run.at("outcome").get_to(fate.outcome);
      run.at("stages").get_to(fate.stages);
    }
    return fates;
  } catch (const std::exception& error) {
    throw Failure(fmt::format("{} is not the JSON that `balance` writes: {}", path, error.what()));
  }
}

}  // namespace spn::sim
