#include <nlohmann/json.hpp>
#include <spinneret/files.hpp>

#include "balance_report.hpp"

namespace spn::sim {

constexpr int32_t format_version = 1;

bool is_report_json(std::string_view start) {
  // An editor may have laid it out afresh.
  std::string squeezed(start.substr(0, 200));
  std::erase_if(squeezed, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
  return squeezed.starts_with(R"({"version":1,"summary":"The)") &&
         squeezed.find("botplayed") != std::string::npos;
}

std::string as_json(const BalanceReport& report) {
  using Json = nlohmann::ordered_json;
  Json all{{"version", format_version}, {"summary", report.summary}};
  for (const Table& table : report.tables) {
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
  for (const auto& [seed, ending] : report.outcomes) {
    runs.push_back({{"seed", seed},
                    {"class", ending.hero_class},
                    {"outcome", ending.outcome},
                    {"cause", ending.cause},
                    {"turns", ending.turns},
                    {"stages", ending.stages}});
  }
  return all.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

BalanceReport read_report(const std::string& path) {
  using Json = nlohmann::ordered_json;
  const std::string file = read_text(path, size_t{256} << 20);
  try {
    const Json all = Json::parse(file);
    if (all.at("version") != format_version) throw Failure("a later release wrote it");
    BalanceReport report{.summary = all.at("summary").get<std::string>()};
    for (const Json& run : all.at("runs")) {
      RunOutcome& ending = report.outcomes[run.at("seed").get<uint64_t>()];
      run.at("class").get_to(ending.hero_class);
      run.at("outcome").get_to(ending.outcome);
      run.at("stages").get_to(ending.stages);
    }
    return report;
  } catch (const std::exception& error) {
    throw Failure(fmt::format("{} is not the JSON that `balance` writes: {}", path, error.what()));
  }
}

}  // namespace spn::sim
