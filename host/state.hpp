// A world's entities and components, and the memory behind their lists and texts.
#pragma once

#include <bit>
#include <memory_resource>

#include "scope.hpp"

namespace spn::host {

struct Pool : spn_pool {
  void* find(spn_entity entity) const { return spn_find(this, entity); }

  spn_entity next(spn_entity after) const {
    const size_t first = size_t{after} + 1;
    uint64_t wanted = UINT64_MAX << (first % 64);
    for (size_t word = first / 64; word < present.size(); ++word, wanted = UINT64_MAX) {
      const uint64_t bits = present[word] & wanted;
      if (bits)
        return static_cast<spn_entity>(word * 64 + static_cast<size_t>(std::countr_zero(bits)));
    }
    return SPN_NO_ENTITY;
  }

  World* world = nullptr;  // Null in the handle that finds nothing.
  const RowPart* component = nullptr;
  std::vector<void*> slots{};  // By entity.
  std::vector<byte*> spare{};
  std::vector<uint64_t> present{};  // A bit for each entity.
  size_t count = 0;
  bool gates_a_handler = false;
};

inline constexpr size_t max_entities = 1'000'000;
inline constexpr size_t max_list_bytes = size_t{64} << 20;

class State {
 public:
  State() {
    number_entities(2);
    entities[SPN_WORLD].exists = true;
  }

  const spn_record& about(spn_entity entity) const { return *spn_about(&census, entity); }

  void number_entities(size_t count) {
    if (count > max_entities) throw Error("a world may make {} entities", max_entities);
    entities.resize(count);
    census = {entities.data(), static_cast<uint32_t>(count)};
  }

  // The entity must exist, and lack it.
  byte* add(Pool& pool, size_t entity, const void* prototype = nullptr) {
    const Type& type = *pool.component->type;
    if (pool.spare.empty())
      pool.spare.push_back(static_cast<byte*>(memory.allocate(type.size + 1)));
    byte* slot = pool.spare.back();
    pool.spare.pop_back();
    std::memcpy(slot, prototype != nullptr ? prototype : type.defaults, type.size);
    // A prototype's lists are frozen. With no capacity, resizing one makes a copy of its own.
    if (prototype != nullptr) {
      each_pointer(type, slot, [&](const Field& field, byte* at) {
        if (is_list(field)) resize(at, field.size, load<List>(at).size);
      });
    }
    if (entity >= pool.slots.size()) {
      pool.present.resize(entity / 64 + 1);
      pool.slots.resize(pool.present.size() * 64);
      pool.components = pool.slots.data();
      pool.size = static_cast<uint32_t>(pool.slots.size());
    }
    pool.present[entity / 64] |= uint64_t{1} << (entity % 64);
    pool.slots[entity] = slot;
    if (++pool.count == 1 && pool.gates_a_handler) ++gates_revision;
    return slot;
  }

  // The entity must have it.
  void remove(Pool& pool, size_t entity) {
    retired_slots_.emplace_back(&pool, static_cast<byte*>(pool.slots[entity]));
    pool.slots[entity] = nullptr;
    if (--pool.count == 0 && pool.gates_a_handler) ++gates_revision;
    pool.present[entity / 64] &= ~(uint64_t{1} << (entity % 64));
  }

  // Nothing happens unless they are two entities, and both exist.
  void copy_components(spn_entity from, spn_entity to) {
    if (from == to || !about(from).exists || !about(to).exists) return;
    for (Pool& pool : pools) {
      if (pool.find(to) != nullptr) remove(pool, to);
      if (pool.find(from) == nullptr) continue;
      const Type& type = *pool.component->type;
      byte* copy = add(pool, to);
      std::memcpy(copy, pool.find(from), type.size);
      each_pointer(type, copy, [&](const Field& field, byte* at) { unshare(field, at); });
    }
  }

  void resize(void* at, size_t element_size, size_t size) {
    auto list = load<List>(at);
    if (size > list.capacity) {
      list.capacity = static_cast<uint32_t>(std::max({size, list.capacity * 2UL, 4UL}));
      const size_t kept = std::min<size_t>(list.size, size) * element_size;
      list.data = replace(list.data, chars(list.data, kept), size * element_size,
                          list.capacity * element_size);
    } else if (size > list.size) {
      std::memset(list.data + list.size * element_size, 0, (size - list.size) * element_size);
    }
    store(at, List{list.data, static_cast<uint32_t>(size), list.capacity});
  }

  void set_text(void* at, string_view value) {
    const void* copy = replace(load<spn_text>(at).data, value, value.size(), value.size());
    store(at, spn_text{static_cast<const char*>(copy), static_cast<uint32_t>(value.size())});
  }

  // Frees what has been removed or outgrown since the last time.
  void sweep() {
    for (const auto& [pool, slot] : retired_slots_) {
      const auto release = [&](const Field& /*field*/, byte* at) {
        blocks_.erase(load<void*>(at));
      };
      each_pointer(*pool->component->type, slot, release);
      pool->spare.push_back(slot);
    }
    retired_slots_.clear();
    retired_blocks_.clear();
  }

  std::pmr::monotonic_buffer_resource memory;  // For whatever lasts as long as the world.
  uint64_t gates_revision = 1;  // Grows when a pool that gates a handler fills or empties.
  std::vector<spn_record> entities;
  spn_census census{};
  std::vector<Pool> pools;  // In the order of Registry::components.
  int32_t turn = 0;

 private:
  // Gives a list or a text memory of its own, leaving the old to its owner.
  void unshare(const Field& field, byte* at) {
    if (is_list(field)) {
      const auto list = load<List>(at);
      const size_t bytes = size_t{list.size} * field.size;
      store(at,
            List{replace(nullptr, chars(list.data, bytes), bytes, bytes), list.size, list.size});
    } else if (field.kind == SPN_FIELD_TEXT) {
      const string_view shared = text_at(at);
      store(at, spn_text{});
      set_text(at, shared);
    }
  }

  // A block that starts with `contents` and goes on in zeroes. The old one lasts until the sweep.
  byte* replace(const void* old, string_view contents, size_t size, size_t capacity) {
    if (size > max_list_bytes) throw Error("a list or text may take {} MiB", max_list_bytes >> 20);
    if (auto node = blocks_.extract(old)) retired_blocks_.push_back(std::move(node.mapped()));
    Bytes block(capacity + 1);
    byte* start = block.data();
    std::copy(contents.begin(), contents.end(), reinterpret_cast<char*>(start));
    return blocks_.emplace(start, std::move(block)).first->second.data();
  }

  // A text may also point into content, so only what is found here is ever freed.
  std::unordered_map<const void*, Bytes> blocks_;
  std::vector<Bytes> retired_blocks_;
  std::vector<std::pair<Pool*, byte*>> retired_slots_;
};

}  // namespace spn::host
