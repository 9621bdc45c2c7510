// A setting is a name that a pack gives to one key of one row. The user's value for it is a patch.
#include "packs.hpp"

namespace spn::host {
namespace {

// {"table": {"pack:row": {"key": value}}}, from "table.row.key".
Json as_patch(const Pack& pack, string_view path, Json value, Arena& arena) {
  Words keys = items_of(path, '.');
  if (keys.size() < 3) throw Error(R"({} must give it as "table.row.key")", pack.manifest);
  if (keys[1].find(':') == string::npos) keys[1] = pack.id + ":" + keys[1];
  value.key = arena.copy(keys.back());
  for (auto key = keys.rbegin() + 1; key != keys.rend(); ++key) {
    const Json* inner = arena.copy(std::array{value});
    value = {Json::object, {inner, 1}, arena.copy(*key)};
    value.line = inner->line;
  }
  return value;
}

// The name, if the text starts as "+name=" does.
string_view setting_at(string_view text) {
  const size_t sign = text.find('=');
  const string_view name = sign == string_view::npos ? "" : text.substr(1, sign - 1);
  return is_identifier(name) ? name : "";
}

// Those of an edition, as the members of an object. One that has since been dropped is left out.
Json pinned_settings(const Pack& pack, string_view edition, Arena& arena) {
  // A value may hold a plus sign too, as 2d4+1 does.
  const auto starts_a_setting = [&](string_view text) {
    const string name(setting_at(text));
    return pack.settings.contains(name) || (!name.empty() && version_of(edition) != pack.version);
  };
  std::vector<Json> members;
  for (string_view rest = arena.copy(edition.substr(version_of(edition).size())); !rest.empty();) {
    size_t end = rest.find('+', 1);
    while (end != string_view::npos && !starts_a_setting(rest.substr(end)))
      end = rest.find('+', end + 1);
    const string_view one = rest.substr(0, end);
    rest.remove_prefix(one.size());
    const string_view name = setting_at(one);
    if (!pack.settings.contains(string(name))) continue;
    const string_view value = one.substr(name.size() + 2);
    members.emplace_back(value == "null" ? Json::null : Json::word, value, name);
  }
  return {Json::object, {arena.copy(members), members.size()}};
}

// A pack may have been removed, or have dropped a setting, since the user wrote it.
void pass_over(Packs& packs, const Json& stray, string_view what, const Words& valid) {
  const string fault = spelt_out(no_such(what, stray.key, valid));
  packs.notices.push_back(format("{}:{}: {}", packs.settings_file, stray.line, fault));
}

void adjust(Pack& pack, const Json& given, Packs& packs) {
  Words names;
  for (const auto& [name, path] : pack.settings) names.push_back(name);
  std::vector<Json> values(given.items().begin(), given.items().end());
  std::sort(values.begin(), values.end(), [](auto& a, auto& b) { return a.key < b.key; });
  read_members(packs.settings_file, {Json::object, values}, [&](const Json& value) {
    if (!among(names, value.key)) return pass_over(packs, value, "setting of " + pack.id, names);
    if (value.kind == Json::array || value.kind == Json::object) throw value.mismatch("one value");
    pack.adjustments.push_back(
        as_patch(pack, pack.settings[string(value.key)], value, packs.documents));
    pack.edition += format("+{}={}", value.key, value.text());
  });
}

}  // namespace

Json read_users_file(const string& file, Arena& arena) {
  if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) return {};
  std::vector<Json> rest;
  read_members(file, read_json(file, arena), [&](const Json& member) {
    if (member.key != "version" || member.kind == Json::object) return rest.push_back(member);
    if (member.as_integer(1, INT32_MAX) > 1) throw Error("a later release wrote this file");
  });
  return {Json::object, {arena.copy(rest), rest.size()}};
}

void read_settings(const Options& options, Packs& packs) {
  const string& file = packs.settings_file;
  const Json all = read_users_file(file, packs.documents);
  read_members(file, all, [](const Json& given) { given.members(); });
  Words installed;
  for (Pack& pack : packs.found) {
    installed.push_back(pack.id);
    pack.edition = pack.version;
    if (!pack.enabled) continue;
    if (const auto pin = options.pinned_rules.find(pack.id); pin != options.pinned_rules.end()) {
      adjust(pack, pinned_settings(pack, pin->second, packs.documents), packs);
      pack.edition = pack.version + pin->second.substr(version_of(pin->second).size());
    } else if (const Json* given = all.find(pack.id)) {
      adjust(pack, *given, packs);
    }
  }
  for (const Json& given : all.items()) {
    if (!among(installed, given.key)) pass_over(packs, given, "pack", installed);
  }
}

}  // namespace spn::host
