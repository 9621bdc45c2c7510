// What the packs named by --pack add to the game, and so where to go and what to meet to try them.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "named_packs.hpp"

namespace spn::check {

class PackSurvey {
 public:
  explicit PackSurvey(const Tool& tool) : tool_(tool), outline_(tool) {
    for (const Declaration& family : outline_.all(SPN_DECLARED_FAMILY))
      cases_[family.name] = outline_.cases(family.name);
  }

  const NamedPacks& packs() const { return packs_; }

  // Whether one of the packs defines it, patches it, or has a case that it uses.
  bool touches(Row row) const {
    bool touched = false;
    for (const spn_origin& origin : outline_.origins(row)) touched |= includes(origin.pack);
    walk(row, [&](const Value& value) {
      if (const Declaration* chosen = case_in(value)) touched |= includes(chosen->pack);
    });
    return touched;
  }

  std::vector<Row> rows() const {
    std::vector<Row> found;
    for (const Declaration& table : outline_.all(SPN_DECLARED_TABLE)) {
      for (const Row row : tool_.rows(table.name)) {
        if (touches(row)) found.push_back(row);
      }
    }
    return found;
  }

  std::vector<Declaration> declared(spn_declared what) const {
    std::vector<Declaration> found = outline_.all(what);
    std::erase_if(found, [&](const Declaration& one) { return !includes(one.pack); });
    return found;
  }

  // Of the stages on any route: the packs' own, and those that their rows mention.
  std::vector<Row> stages() const {
    std::set<Row> wanted;
    for (const Row row : rows()) {
      wanted.insert(row);
      if (tool_.table_of(row) != "routes") add_mentions(row, wanted);
    }
    std::vector<Row> found = reachable_stages();
    std::erase_if(found, [&](Row stage) { return !wanted.contains(stage); });
    return found;
  }

  std::vector<Row> reachable_stages() const {
    std::set<Row> on_a_route;
    for (const Row route : tool_.rows("routes")) add_mentions(route, on_a_route);
    std::vector<Row> found;
    for (const Row stage : tool_.rows("stages")) {
      if (on_a_route.contains(stage)) found.push_back(stage);
    }
    return found;
  }

  // Tables, families and events whose names another pack, or a later game, could take too.
  Words unclaimed_names() const {
    Words names;
    for (const spn_declared what : {SPN_DECLARED_TABLE, SPN_DECLARED_FAMILY, SPN_DECLARED_EVENT}) {
      for (const Declaration& global : outline_.all(what)) {
        if (!includes(global.pack) || is_part_of_the_game(global.pack)) continue;
        const std::string prefix = fmt::format("{}_", global.pack);
        const std::string_view name = global.name;
        if (name != global.pack && !name.starts_with(prefix))
          names.push_back(fmt::format(R"(call "{0}" "{1}{0}")", name, prefix));
      }
    }
    return names;
  }

 private:
  bool is_part_of_the_game(std::string_view id) const {
    const auto all = outline_.packs();
    return std::any_of(all.begin(), all.end(),
                       [&](const spn_found_pack& pack) { return pack.bundled && pack.id == id; });
  }

  bool includes(std::string_view id) const { return packs_.includes(id); }

  void add_mentions(Row row, std::set<Row>& found) const {
    walk(row, [&](const Value& value) {
      if (value.field().kind == SPN_FIELD_ROW) found.insert(value.as<Row>());
    });
  }

  const Declaration* case_in(const Value& value) const {
    if (value.field().kind != SPN_FIELD_VARIANT || !value.as<Variant>().parameters) return nullptr;
    return &cases_.find(value.field().of)->second.at(value.as<Variant>().which);
  }

  // Visits everything in it but the lists themselves.
  void walk(Row row, const auto& visit) const {
    for (const spn_row_part& part : outline_.parts(row)) walk(Value(*part.type, part.value), visit);
  }
  void walk(const Value& value, const auto& visit) const {
    for (size_t index = 0; index < value.size(); ++index) walk(value[index], visit);
    if (value.is_list()) return;
    visit(value);
    if (const Declaration* chosen = case_in(value))
      walk(Value(*chosen->type, value.as<Variant>().parameters), visit);
  }

  const Tool& tool_;
  Outline outline_;
  NamedPacks packs_{tool_};
  std::map<std::string, std::vector<Declaration>, std::less<>> cases_;  // By family.
};

}  // namespace spn::check
