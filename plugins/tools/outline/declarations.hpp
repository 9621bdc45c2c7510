// Questions about what the plugins have declared.
#pragma once

#include <algorithm>
#include <spinneret/outline.hpp>

#include "quoting.hpp"

namespace spn::outline {

inline std::vector<Declaration> by_name(std::vector<Declaration> all) {
  std::stable_sort(all.begin(), all.end(), [](const Declaration& a, const Declaration& b) {
    return std::string_view(a.name) < b.name;
  });
  return all;
}

// Its name is null if there is none, as when its plugin is disabled.
inline Declaration declared(const Outline& outline, spn_declared what, std::string_view name) {
  for (const Declaration& one : outline.all(what)) {
    if (one.name == name) return one;
  }
  return {};
}

inline std::string full_name(const Declaration& one) {
  return fmt::format("{}:{}", one.pack, one.name);
}

// The facets, and then the components, that name the table. Those of "*" are in every table.
inline std::vector<Declaration> pieces_of(const Outline& outline, std::string_view table) {
  std::vector<Declaration> found;
  for (const spn_declared what : {SPN_DECLARED_FACET, SPN_DECLARED_COMPONENT}) {
    for (const Declaration& piece : outline.all(what)) {
      if (lists(piece.of, table)) found.push_back(piece);
    }
  }
  return found;
}

}  // namespace spn::outline
