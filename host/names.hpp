// Global names; names that belong to a pack, and what a bare one means to whoever wrote it.
#pragma once

#include <unordered_map>

#include "packs.hpp"

namespace spn::host {

// Most names differ in their first letter, which saves a call.
struct Alphabetical {
  using is_transparent = void;

  bool operator()(string_view a, string_view b) const {
    if (a.empty() || b.empty() || a[0] == b[0]) return a < b;
    return std::char_traits<char>::lt(a[0], b[0]);
  }
};

template <class T>
struct Directory : std::map<string, T, Alphabetical> {
  const T& require(string_view name, string_view what) const {
    if (const auto found = this->find(name); found != this->end()) return found->second;
    Words valid;
    for (const auto& [other, entry] : *this) valid.push_back(other);
    throw unknown(what, name, valid);
  }

  void enter(string_view name, const T& entry) {
    const auto [first, fresh] = this->emplace(name, entry);
    if (!fresh)
      throw Error(R"(both {} and {} declare "{}")", first->second.pack->id, entry.pack->id, name);
  }
};

struct Named {
  Named(const Pack& by, string_view bare) : pack(&by), name(bare), id(by.id + ":" + name) {}
  string full_name() const { return id; }  // What tells it from everything else of its name.

  const Pack* pack;
  string name, id;
  string_view was{};  // The ids that it had in other packs, comma-separated. They still name it.
  const Named* namesake = nullptr;  // The one that was added last before it.
};

template <class T>
class Names {
  static bool any(const T& /*entry*/) { return true; }

 public:
  T& add(T entry) {
    T& added = all.emplace_back(std::move(entry));
    added.namesake = std::exchange(latest_[added.name], &added);
    return added;
  }

  // Null if none fits. Throws if two do that are equally near to the asker.
  template <class Filter = bool (*)(const T&)>
  const T* find(const Pack& asker, string_view spelling, Filter fits = any) const {
    const auto [owner, name] = split_id(spelling);
    const auto found = latest_.find(name);
    if (found == latest_.end()) return nullptr;
    const T* best = nullptr;
    const T* rival = nullptr;
    Tier nearest = hidden;
    for (const T* entry = found->second; entry; entry = static_cast<const T*>(entry->namesake)) {
      if (nearest == own && entry->pack != best->pack) break;  // A pack's entries lie together.
      const bool moved = !owner.empty() && lists(entry->was, spelling);
      const Tier tier = moved ? own : tier_of(asker, owner, *entry->pack);
      if (tier == hidden || tier > nearest || !fits(*entry)) continue;
      rival = tier == nearest ? best : nullptr;
      nearest = tier;
      best = entry;
    }
    if (rival == nullptr) return best;
    throw Error("{} is ambiguous: write {} or {}", spelling, best->full_name(), rival->full_name());
  }

  template <class Filter = bool (*)(const T&)>
  const T& require(const Pack& asker, string_view spelling, string_view what,
                   Filter fits = any) const {
    if (const T* found = find(asker, spelling, fits)) return *found;
    const auto [owner, name] = split_id(spelling);
    Words valid;
    for (const T& entry : all) {
      if (!fits(entry)) continue;
      if (entry.name == name) throw unknown(what, spelling, {entry.id});
      const bool bare = owner.empty() && tier_of(asker, "", *entry.pack) != hidden;
      valid.push_back(bare ? entry.name : entry.id);
    }
    throw unknown(what, spelling, valid);
  }

  std::deque<T> all;

 private:
  enum Tier : uint8_t { own, needed, bundled, other, hidden };

  static Tier tier_of(const Pack& asker, string_view owner, const Pack& pack) {
    if (!owner.empty()) return owner == pack.id ? own : hidden;
    if (asker.builds_on[pack.index]) return &asker == &pack ? own : needed;
    if (pack.bundled()) return bundled;
    return asker.role == SPN_ROLE_TOOL ? other : hidden;
  }

  std::unordered_map<string_view, const T*> latest_;
};

}  // namespace spn::host
