// Global names; names that belong to a pack, and what a bare one means to whoever wrote it.
#pragma once

#include <xxhash.h>

#include <bit>
#include <unordered_map>

#include "packs.hpp"

namespace spn::host {

template <class T>
struct Directory : std::map<string, T, std::less<>> {
  [[gnu::noinline]] const T& require(string_view name, string_view what) const {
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

// What names meant lately, to an author and in a place such as a field. Rows that lie together
// mostly use the same names, so few have to be looked up.
template <class T>
class Meanings {
 public:
  T recall(const Pack* author, const void* place, string_view spelling, const auto& look_up) {
    Meaning& last = recent_[(std::hash<const void*>()(place) + rough_hash(spelling)) % size];
    if (last.place != place || last.author != author || last.spelling != spelling)
      last = {author, place, spelling, look_up()};
    return last.value;
  }

 private:
  static constexpr size_t size = 512;
  struct Meaning {
    const Pack* author;
    const void* place;
    string_view spelling;
    T value;
  };
  std::array<Meaning, size> recent_{};
};

struct Named {
  Named(const Pack& by, string_view bare, Arena& arena)
      : pack(&by),
        id(arena.join(by.id, ':', bare), by.id.size() + 1 + bare.size()),
        name(id.substr(by.id.size() + 1)) {}
  // What tells it from everything else of its name.
  string full_name() const { return string(id); }

  const Pack* pack;
  string_view id, name;  // A zero follows them.
  string_view was{};     // The ids that it had in other packs, comma-separated. They still name it.
  const Named* namesake = nullptr;  // The one that was added last before it.
};

template <class T>
class Names {
  static bool any(const T& /*entry*/) { return true; }

 public:
  void reserve(size_t count) {
    if (count * 2 <= latest_.size()) return;
    latest_.assign(std::max(latest_.size() * 4, std::bit_ceil(count * 2)), nullptr);
    for (const T& old : all) latest_[slot_of(old.name)] = &old;
  }

  T& add(const T& entry) {
    reserve(all.size() + 1);
    T& added = all.emplace_back(entry);
    added.namesake = std::exchange(latest_[slot_of(added.name)], &added);
    return added;
  }

  // Null if none fits. Throws if two do that are equally near to the asker.
  template <class Filter = bool (*)(const T&)>
  [[gnu::flatten, gnu::noinline]] const T* find(const Pack& asker, string_view spelling,
                                                Filter fits = any) const {
    string_view owner;
    const T* latest = latest_[slot_of(spelling)];
    if (latest == nullptr) {  // Most names are written bare.
      owner = split_id(spelling).first;
      latest = latest_[slot_of(split_id(spelling).second)];
    }
    const T* best = nullptr;
    const T* rival = nullptr;
    Tier nearest = hidden;
    for (const T* entry = latest; entry; entry = static_cast<const T*>(entry->namesake)) {
      if (nearest == own && entry->pack != best->pack) break;  // A pack's entries lie together.
      if (!fits(*entry)) continue;
      const bool moved = !owner.empty() && lists(entry->was, spelling);
      const Tier tier = moved ? own : tier_of(asker, owner, *entry->pack);
      if (tier == hidden || tier > nearest) continue;
      rival = tier == nearest ? best : nullptr;
      nearest = tier;
      best = entry;
    }
    if (rival == nullptr) return best;
    throw Error("{} is ambiguous: write {} or {}", spelling, best->full_name(), rival->full_name());
  }

  template <class Filter = bool (*)(const T&)>
  [[gnu::noinline]] const T& require(const Pack& asker, string_view spelling, string_view what,
                                     Filter fits = any) const {
    if (const T* found = find(asker, spelling, fits)) return *found;
    const auto [owner, name] = split_id(spelling);
    Words valid;
    for (const T& entry : all) {
      if (!fits(entry)) continue;
      if (entry.name == name) throw unknown(what, spelling, {string(entry.id)});
      const bool bare = owner.empty() && tier_of(asker, "", *entry.pack) != hidden;
      valid.emplace_back(bare ? entry.name : entry.id);
    }
    throw unknown(what, spelling, valid);
  }

  std::deque<T> all;

 private:
  enum Tier : uint8_t { own, needed, bundled, other, hidden };

  static Tier tier_of(const Pack& asker, string_view owner, const Pack& pack) {
    if (!owner.empty()) return owner == pack.id ? own : hidden;
    if (asker.builds_on[pack.index] != 0) return &asker == &pack ? own : needed;
    if (pack.bundled()) return bundled;
    return asker.role == SPN_ROLE_TOOL ? other : hidden;
  }

  // Where the latest entry of that name is, or would go.
  size_t slot_of(string_view name) const {
    const size_t mask = latest_.size() - 1;
    size_t slot = XXH3_64bits(name.data(), name.size()) & mask;
    while (latest_[slot] != nullptr && latest_[slot]->name != name) slot = (slot + 1) & mask;
    return slot;
  }

  std::vector<const T*> latest_ = std::vector<const T*>(32);  // A power of two, half empty or more.
};

}  // namespace spn::host
