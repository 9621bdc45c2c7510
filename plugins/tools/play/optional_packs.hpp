// The packs that the form for a new run can switch. Another choice of them takes another process.
#pragma once

#include <spinneret/interface.hpp>
#include <spinneret/invocation.hpp>

namespace spn::play {

class OptionalPacks {
 public:
  explicit OptionalPacks(const Tool& tool) {
    const char* data = tool.host().tool->folder(tool.raw(), SPN_FOLDER_SHARED);
    for (const spn_found_pack& pack : Outline(tool).packs()) {
      // What lies among the game's own data and is off, as the console is, is for authors.
      const bool is_for_authors = std::string_view(pack.path).starts_with(data);
      if (!pack.bundled && !pack.named && !is_for_authors)
        switches_.push_back({pack.id, pack.summary, pack.enabled});
    }
    std::sort(switches_.begin(), switches_.end(), [](const PackSwitch& a, const PackSwitch& b) {
      return std::string_view(a.id) < b.id;
    });
  }

  const std::vector<PackSwitch>& switches() const { return switches_; }

  // False if it has nothing to change in the command line.
  bool ask_for(std::span<const PackSwitch> wanted, Invocation& command) const {
    bool changed = false;
    for (size_t index = 0; index < std::min(wanted.size(), switches_.size()); ++index) {
      if (wanted[index].on != switches_[index].on)
        changed |= command.ask_for(switches_[index].id, wanted[index].on);
    }
    return changed;
  }

 private:
  std::vector<PackSwitch> switches_;
};

}  // namespace spn::play
