#pragma once

#include <algorithm>
#include <spinneret/outline.hpp>

namespace spn::check {

// The packs that are on trial: those named by --pack.
class NamedPacks : public std::vector<spn_found_pack> {
 public:
  explicit NamedPacks(const Tool& tool) {
    for (const spn_found_pack& pack : Outline(tool).packs()) {
      if (pack.named && pack.enabled) push_back(pack);
    }
  }

  bool includes(std::string_view id) const {
    return std::any_of(begin(), end(), [&](const spn_found_pack& pack) { return pack.id == id; });
  }
};

}  // namespace spn::check
