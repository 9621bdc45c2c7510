// A setting is a name that a pack gives to one key of one row. The user's value for it is a patch.
#include <unistd.h>

#include "packs.hpp"

namespace spn::host {
namespace {

// {"table": {"pack:row": {"key": value}}}, from "table.row.key".
Json as_patch(const Pack& pack, string_view path, Json value) {
  Words keys;
  while (!path.empty()) keys.emplace_back(take_item(path, '.'));
  if (keys.size() < 3) throw Error(R"({} must give it as "table.row.key")", pack.manifest);
  if (keys[1].find(':') == string::npos) keys[1] = pack.id + ":" + keys[1];
  for (value.key = keys.back(); keys.pop_back(), !keys.empty();)
    value = {Json::object, "", keys.back(), value.line, {value}};
  return value;
}

void adjust(Pack& pack, const Json& value) {
  Words names;
  for (const auto& [name, path] : pack.settings) names.push_back(name);
  if (!among(names, value.key)) throw unknown("setting of " + pack.id, value.key, names);
  if (value.kind == Json::array || value.kind == Json::object) throw value.mismatch("one value");
  pack.adjustments.items.push_back(as_patch(pack, pack.settings[value.key], value));
  pack.edition += "+" + value.key + "=" + value.text;
}

}  // namespace

void read_settings(Packs& packs) {
  const string& file = packs.settings_file;
  const Json all = access(file.c_str(), F_OK) == 0 ? read_json(file) : Json{};
  Words installed;
  for (Pack& pack : packs.found) {
    installed.push_back(pack.id);
    pack.edition = pack.version;
    const Json* given = pack.enabled ? all.find(pack.id) : nullptr;
    if (given == nullptr) continue;
    try {
      std::map<string, const Json*> by_name;
      for (const Json& value : given->members()) by_name[value.key] = &value;
      for (const auto& [name, value] : by_name) adjust(pack, *(given = value));
    } catch (const Error& error) {
      throw Error("{}:{}: {}: {}", file, given->line, given->key, error.what());
    }
  }
  for (const Json& given : all.items) {
    if (among(installed, given.key)) continue;
    const Error stray = unknown("pack", given.key, installed);
    packs.notices.push_back(format("{}:{}: {}", file, given.line, stray.what()));
  }
}

}  // namespace spn::host
