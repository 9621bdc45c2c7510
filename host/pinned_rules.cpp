#include "pinned_rules.hpp"

namespace spn::host {
namespace {

string_view version_of(string_view edition) { return edition.substr(0, edition.find('+')); }

// The name, if the text starts as "+name=" does.
string_view setting_at(string_view text) {
  const size_t sign = text.find('=');
  const string_view name = sign == string_view::npos ? "" : text.substr(1, sign - 1);
  return is_identifier(name) ? name : "";
}

}  // namespace

std::map<string, string> kept_versions(const Options& options) {
  std::map<string, string> folders;
  for (const auto& [id, edition] : options.pinned_rules) {
    // Both come from a save, and so must not be able to spell another path.
    if (!is_identifier(id) || !version_in(version_of(edition))) continue;
    folders[id] = options.kept_packs / format("{}-{}", id, version_of(edition));
  }
  return folders;
}

void choose_between_versions(Packs& packs) {
  for (Pack& kept : packs.found) {
    if (!kept.kept) continue;
    const auto is_rival = [&](const Pack& pack) { return !pack.kept && pack.id == kept.id; };
    kept.shadowed = std::any_of(packs.found.begin(), packs.found.end(), [&](const Pack& pack) {
      return is_rival(pack) && (pack.named || pack.version == kept.version);
    });
    for (Pack& pack : packs.found) {
      if (is_rival(pack)) pack.shadowed = !kept.shadowed;
    }
  }
}

Json pinned_settings(const Pack& pack, string_view edition, Arena& arena) {
  // A value may hold a plus sign too, as 2d4+1 does.
  const auto starts_a_setting = [&](string_view text) {
    const string name(setting_at(text));
    return pack.settings.contains(name) || (!name.empty() && version_of(edition) != pack.version);
  };
  std::vector<Json> members;
  for (string_view rest = arena.copy(settings_in(edition)); !rest.empty();) {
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

}  // namespace spn::host
