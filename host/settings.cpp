// A setting is a name that a pack gives to one key of one row. The user's value for it is a patch.
#include <unistd.h>

#include "packs.hpp"

namespace spn::host {
namespace {

// {"table": {"pack:row": {"key": value}}}, from "table.row.key".
Json as_patch(const Pack& pack, string_view path, Json value, Arena& arena) {
  Words keys = items_of(path, '.');
  if (keys.size() < 3) throw Error(R"({} must give it as "table.row.key")", pack.manifest);
  if (keys[1].find(':') == string::npos) keys[1] = pack.id + ":" + keys[1];
  for (value.key = arena.copy(keys.back()); keys.pop_back(), !keys.empty();) {
    const Json* inner = arena.copy(std::array{value});
    value = {Json::object, {inner, 1}, arena.copy(keys.back())};
    value.line = inner->line;
  }
  return value;
}

void adjust(Pack& pack, const Json& given, const string& file, Arena& arena) {
  Words names;
  for (const auto& [name, path] : pack.settings) names.push_back(name);
  std::vector<Json> values(given.items().begin(), given.items().end());
  std::sort(values.begin(), values.end(), [](auto& a, auto& b) { return a.key < b.key; });
  read_members(file, {Json::object, values}, [&](const Json& value) {
    if (!among(names, value.key)) throw unknown("setting of " + pack.id, value.key, names);
    if (value.kind == Json::array || value.kind == Json::object) throw value.mismatch("one value");
    pack.adjustments.push_back(as_patch(pack, pack.settings[string(value.key)], value, arena));
    pack.edition += format("+{}={}", value.key, value.text());
  });
}

}  // namespace

void read_settings(Packs& packs) {
  const string& file = packs.settings_file;
  const Json all = access(file.c_str(), F_OK) == 0 ? read_json(file, packs.documents) : Json{};
  read_members(file, all, [](const Json& given) { given.members(); });
  Words installed;
  for (Pack& pack : packs.found) {
    installed.push_back(pack.id);
    pack.edition = pack.version;
    const Json* given = pack.enabled ? all.find(pack.id) : nullptr;
    if (given != nullptr) adjust(pack, *given, file, packs.documents);
  }
  for (const Json& given : all.items()) {
    if (among(installed, given.key)) continue;
    const Error stray = unknown("pack", given.key, installed);
    packs.notices.push_back(format("{}:{}: {}", file, given.line, stray.what()));
  }
}

}  // namespace spn::host
