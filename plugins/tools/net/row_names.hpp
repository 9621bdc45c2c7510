#pragma once

#include <fmt/format.h>
#include <xxhash.h>

#include <map>
#include <set>
#include <spinneret/outline.hpp>

#include "wire/bytes.hpp"

namespace spn::net {

// The rows of the packs that shape the rules, in order of name. Their own numbers depend on which
// cosmetic packs each end has, but both ends make the same list.
class RowNames : public wire::RowNumbers {
 public:
  explicit RowNames(const Tool& tool) {
    std::set<std::string_view> ruling;
    for (const spn_pack& pack : tool.packs()) {
      if (!pack.shapes_rules) continue;
      ruling.insert(pack.id);
      packs_.push_back(fmt::format("{} {}", pack.id, pack.version));
    }
    std::map<std::string, Row> named;
    for (const Declaration& table : Outline(tool).all(SPN_DECLARED_TABLE)) {
      for (const Row row : tool.rows(table.name)) {
        const std::string_view id = tool.id_of(row);
        if (ruling.contains(id.substr(0, id.find(':'))))
          named[fmt::format("{}/{}", table.name, id)] = row;
      }
    }
    for (const auto& [name, row] : named) {
      add(row);
      fingerprint_ = XXH32(name.data(), name.size(), fingerprint_);
    }
  }

  const std::vector<std::string>& packs() const { return packs_; }  // "id version" of each.
  uint32_t fingerprint() const { return fingerprint_; }             // Of the rows' names.

 private:
  std::vector<std::string> packs_;
  uint32_t fingerprint_ = 0;
};

}  // namespace spn::net
