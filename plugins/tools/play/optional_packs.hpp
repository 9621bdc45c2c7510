// The packs that the form for a new run can switch. Another choice of them takes another process.
#pragma once

#include <spinneret/interface.hpp>
#include <spinneret/invocation.hpp>

namespace spn::play {

class OptionalPacks {
 public:
  explicit OptionalPacks(const Tool& tool) {
    for (const spn_found_pack& pack : Outline(tool).packs()) {
      if (!pack.bundled && !pack.named) switches_.push_back({pack.id, pack.summary, pack.enabled});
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
