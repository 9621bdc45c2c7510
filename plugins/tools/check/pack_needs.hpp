// Which packs a player could turn off, as far as the named packs' `needs` say.
#pragma once

#include <map>
#include <set>

#include "named_packs.hpp"

namespace spn::check {

class PackNeeds {
 public:
  explicit PackNeeds(const Tool& tool) : outline_(tool) {
    const std::vector<Declaration> needs = outline_.all(SPN_DECLARED_NEED);
    for (const Declaration& need : needs) needs_.emplace(need.pack, need.name);
    for (const Declaration& need : needs) {
      const bool essential = need.number != 0;
      if (essential) add_with_needs(need.pack, kept_);
    }
    for (const spn_found_pack& pack : NamedPacks(tool)) add_with_needs(pack.id, kept_);
    add_with_needs("check", kept_);
  }

  // Of rules and data. Each comes with itself and all that it needs, however remotely.
  std::map<std::string, std::set<std::string>> spare_packs() const {
    std::map<std::string, std::set<std::string>> spare;
    for (const spn_found_pack& pack : outline_.packs()) {
      if (pack.enabled && lists("rules,data", pack.role) && !kept_.contains(pack.id))
        add_with_needs(pack.id, spare[pack.id]);
    }
    return spare;
  }

 private:
  void add_with_needs(const std::string& id, std::set<std::string>& found) const {
    if (!found.insert(id).second) return;
    for (auto [need, end] = needs_.equal_range(id); need != end; ++need)
      add_with_needs(need->second, found);
  }

  Outline outline_;
  std::multimap<std::string, std::string> needs_;
  std::set<std::string> kept_;
};

}  // namespace spn::check
