// Names that belong to a pack, and what a bare one means to whoever wrote it.
#pragma once

#include <unordered_map>

#include "packs.hpp"

namespace spn::host {

struct Named {
  Named(const Pack& owner, std::string_view bare)
      : pack(&owner), name(bare), id(owner.id + ":" + name) {}

  // The spelling that tells it from everything else of its name.
  std::string full_name() const { return id; }

  const Pack* pack;
  std::string name;
  std::string id;
};

// "pack:name" in two. The pack of a bare name is empty.
inline std::pair<std::string_view, std::string_view> split_id(std::string_view id) {
  const size_t colon = id.find(':');
  if (colon == std::string_view::npos) return {"", id};
  return {id.substr(0, colon), id.substr(colon + 1)};
}

// An index of things that outlive it. Each search takes a filter, such as "is in this table".
template <class T>
class Names {
 public:
  void add(T& entry) { entries_[entry.name].push_back(&entry); }

  // Null if there is none. Throws if there are two, equally near to the asker.
  template <class Filter>
  T* find(const Pack& asker, std::string_view spelling, Filter fits) const {
    const auto [owner, name] = split_id(spelling);
    const auto found = entries_.find(name);
    if (found == entries_.end()) return nullptr;
    T* best = nullptr;
    T* rival = nullptr;
    Tier nearest = Tier::hidden;
    for (T* entry : found->second) {
      const Tier tier = tier_of(asker, owner, *entry->pack);
      if (tier == Tier::hidden || tier > nearest || !fits(*entry)) continue;
      rival = tier == nearest ? best : nullptr;
      best = entry;
      nearest = tier;
    }
    if (rival != nullptr) {
      throw Error(R"("{}" is ambiguous: write "{}" or "{}")", spelling, rival->full_name(),
                  best->full_name());
    }
    return best;
  }

  // The suggestion to follow "there is no such name".
  template <class Filter>
  std::string hint(const Pack& asker, std::string_view spelling, Filter fits) const {
    const auto [owner, name] = split_id(spelling);
    std::vector<std::string> valid;
    for (const auto& [bare, entries] : entries_) {
      for (const T* entry : entries) {
        if (!fits(*entry)) continue;
        if (bare == name) return suggestion(spelling, {entry->id});
        const bool in_reach = owner.empty() && tier_of(asker, "", *entry->pack) != Tier::hidden;
        valid.push_back(in_reach ? entry->name : entry->id);
      }
    }
    return suggestion(spelling, valid);
  }

  static bool any(const T& /*entry*/) { return true; }

 private:
  enum class Tier : uint8_t { own, needed, bundled, other, hidden };

  static Tier tier_of(const Pack& asker, std::string_view owner, const Pack& pack) {
    if (!owner.empty()) return owner == pack.id ? Tier::own : Tier::hidden;
    if (&asker == &pack) return Tier::own;
    if (asker.builds_on(pack)) return Tier::needed;
    if (pack.bundled) return Tier::bundled;
    return asker.role == SPN_ROLE_TOOL ? Tier::other : Tier::hidden;
  }

  std::unordered_map<std::string_view, std::vector<T*>> entries_;
};

}  // namespace spn::host
