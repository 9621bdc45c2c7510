// The optional packs. Another choice of them is another catalogue, and so another process.
#pragma once

#include <spinneret/interface.hpp>
#include <spinneret/invocation.hpp>

#include "slot.hpp"

namespace spn::play {

class OptionalPacks {
 public:
  explicit OptionalPacks(const Tool& tool) : tool_(tool) {
    for (const spn_found_pack& pack : Outline(tool).packs()) {
      if (!pack.bundled && !pack.named) switches_.push_back({pack.id, pack.summary, pack.enabled});
      if (!pack.bundled && shapes_rules(pack.id)) in_force_ += std::string(pack.id) + '\n';
    }
    std::sort(switches_.begin(), switches_.end(), [](const PackSwitch& a, const PackSwitch& b) {
      return std::string_view(a.id) < b.id;
    });
  }

  const std::vector<PackSwitch>& switches() const { return switches_; }
  // The ids of those that a run depends on, a line each.
  const std::string& in_force() const { return in_force_; }

  bool is_bundled(Row row) const {
    const auto found = Outline(tool_).packs();
    return std::any_of(found.begin(), found.end(), [&](const spn_found_pack& pack) {
      return pack.bundled && tool_.id_of(row).starts_with(std::string(pack.id) + ':');
    });
  }

  void note_in(const SaveSlot& slot) const {
    if (in_force_ == noted_in(slot)) return;
    if (in_force_.empty()) return remove_file(slot.packs());
    replace_file(slot.packs(), bytes_of(in_force_));
  }

  // Each of these is false if it has nothing to change in the command line.
  bool ask_for(std::span<const PackSwitch> wanted, Invocation& again) const {
    bool changed = false;
    for (size_t index = 0; index < std::min(wanted.size(), switches_.size()); ++index) {
      if (wanted[index].on != switches_[index].on)
        changed |= again.ask_for(switches_[index].id, wanted[index].on);
    }
    return changed;
  }

  enum Fit {
    exactly,
    at_least  // For a hero named on the command line, whose other options are obeyed.
  };

  bool ask_for_those_of(const SaveSlot& slot, Fit fit, Invocation& again) const {
    const std::string noted = '\n' + noted_in(slot);
    std::vector<PackSwitch> wanted = switches_;
    for (PackSwitch& pack : wanted) {
      if (noted.find(fmt::format("\n{}\n", pack.id)) != std::string::npos) {
        pack.on = pack.on || fit == exactly || !again.asks_for(pack.id, false);
      } else if (fit == exactly && shapes_rules(pack.id)) {
        pack.on = false;
      }
    }
    return ask_for(wanted, again);
  }

 private:
  bool shapes_rules(std::string_view id) const {
    const auto loaded = tool_.packs();
    return std::any_of(loaded.begin(), loaded.end(),
                       [id](const spn_pack& pack) { return pack.shapes_rules && id == pack.id; });
  }

  static std::string noted_in(const SaveSlot& slot) {
    if (!exists(slot.packs())) return "";
    const std::vector<uint8_t> bytes = File(slot.packs(), O_RDONLY).read(largest_save);
    return {bytes.begin(), bytes.end()};
  }

  const Tool& tool_;
  std::vector<PackSwitch> switches_;
  std::string in_force_;
};

}  // namespace spn::play
