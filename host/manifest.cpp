// Reads a pack's pack.json, and the needs that it or its library states.
#include "packs.hpp"

namespace spn::host {
namespace {

void read_needs(const Json& member, std::vector<Need>& needs) {
  for (const Json& item : member.each()) add_needs(item.as_text(), needs);
}

void read_role(Pack& pack, string_view name) {
  if (pack.script.empty()) throw Error("only a pack with a script gives its role here");
  const Words names(role_names.begin(), role_names.end());
  if (!among(names, name)) throw unknown("role", name, names);
  pack.role = static_cast<spn_role>(std::find(names.begin(), names.end(), name) - names.begin());
}

void read_manifest_key(Pack& pack, const Json& member) {
  const string_view key = member.key;
  if (key == "id") {
    pack.id = member.as_text();
  } else if (key == "version") {
    pack.version = member.as_text();
    parse_version(pack.version);
  } else if (key == "summary") {
    pack.summary = member.as_text();
  } else if (key == "role") {
    read_role(pack, member.as_text());
  } else if (key == "enabled_by_default") {
    pack.on_by_default = member.as_bool() && pack.on_by_default;
  } else if (key == "essential") {
    pack.essential = member.as_bool();
  } else if (key == "needs") {
    read_needs(member, pack.needs);
  } else if (key == "optional") {
    read_needs(member, pack.optional);
  } else if (key == "conflicts") {
    for (const Json& id : member.each()) pack.conflicts.emplace_back(identifier(id.as_text()));
  } else if (key == "subcommands") {
    for (const Json& name : member.each()) pack.subcommands.emplace_back(name.as_text());
  } else if (key == "dropped") {
    for (const Json& name : member.each()) pack.dropped.emplace_back(name.as_text());
  } else if (key == "settings") {
    for (const Json& one : member.members())
      pack.settings[string(identifier(one.key))] = one.as_text();
  } else if (!lists("author,license,homepage", key)) {
    throw unknown("key", key,
                  items_of("id,version,summary,role,needs,optional,conflicts,dropped,settings,"
                           "subcommands,essential,enabled_by_default,author,license,homepage"));
  }
}

}  // namespace

bool Need::accepts(string_view offered) const {
  if (comparison.empty()) return true;
  const auto order = parse_version(offered) <=> parse_version(version);
  if (std::is_eq(order)) return comparison.ends_with('=');
  return comparison.starts_with(std::is_lt(order) ? '<' : '>');
}

void add_needs(string_view list, std::vector<Need>& needs) {
  while (!list.empty()) {
    const string_view item = take_item(list);
    const auto is_sign = [](char letter) {
      return letter == '<' || letter == '>' || letter == '=' || letter == '^' || letter == '~' ||
             letter == '!';
    };
    const auto* const sign = std::find_if(item.begin(), item.end(), is_sign);
    const auto* const number = std::find_if_not(sign, item.end(), is_sign);
    Need need{string(trimmed({item.begin(), sign})), string(sign, number),
              string(trimmed({number, item.end()}))};
    const bool compares = !need.comparison.empty() && lists("<,<=,=,==,>=,>", need.comparison) &&
                          version_in(need.version);
    if (!is_identifier(need.id) || (!need.comparison.empty() && !compares)) {
      throw Error(R"("{}" is not a need such as "items", "items>=1.2" or "items>=1.2, items<2")",
                  item);
    }
    needs.push_back(std::move(need));
  }
}

void read_manifest(Pack& pack, Arena& arena) {
  if (pack.manifest.ends_with(".txt")) throw Error("{}: rename it to pack.json", pack.manifest);
  find_library(pack);
  read_members(pack.manifest, read_json(pack.manifest, arena),
               [&](const Json& member) { read_manifest_key(pack, member); });
  if (!is_identifier(pack.id)) {
    throw Error(R"({}: "{:.80}" is not an id: give an "id" of up to 64 lower-case letters, digits )"
                "and underscores",
                pack.manifest, pack.id);
  }
  if (pack.version.empty()) throw Error(R"({}: "version" is missing)", pack.manifest);
}

}  // namespace spn::host
