#include "state.hpp"

#include <bit>

spn_entity spn_pool::next(spn_entity after) const {
  const size_t first = size_t{after} + 1;
  uint64_t wanted = ~uint64_t{0} << (first % 64);
  for (size_t word = first / 64; word < present.size(); ++word, wanted = ~uint64_t{0}) {
    if (const uint64_t bits = present[word] & wanted) {
      return static_cast<spn_entity>(word * 64 + static_cast<size_t>(std::countr_zero(bits)));
    }
  }
  return SPN_NO_ENTITY;
}

namespace spn::host {

State::State(const Registry& registry)
    : entities{{SPN_NO_ROW, Life::gone}, {SPN_NO_ROW, Life::alive}} {
  pools.reserve(registry.components.size());
  for (const Piece& component : registry.components) pools.push_back({this, &component});
}

spn_entity State::create(const Row* kind) {
  if (entities.size() >= max_entities) throw Error("a world may make {} entities", max_entities);
  const auto entity = static_cast<spn_entity>(entities.size());
  entities.push_back({kind != nullptr ? kind->number : SPN_NO_ROW, Life::alive});
  if (kind == nullptr) return entity;
  for (const auto& [piece, prototype] : kind->pieces) {
    if (piece->is_component) add(pools[piece->index], entity, prototype);
  }
  return entity;
}

void State::erase(spn_entity entity) {
  entities[entity].life = Life::gone;
  for (spn_pool& pool : pools) {
    if (pool.find(entity) != nullptr) remove(pool, entity);
  }
}

std::byte* State::add(spn_pool& pool, spn_entity entity, const std::byte* initial) {
  const Type& type = pool.component->type;
  if (pool.spare.empty()) {
    pool.spare.push_back(static_cast<std::byte*>(slots_.allocate(std::max(type.size, 1U))));
  }
  std::byte* slot = pool.spare.back();
  pool.spare.pop_back();
  std::copy_n(initial != nullptr ? initial : type.defaults.data(), type.size, slot);
  // A prototype's lists are frozen. With no capacity, resizing one makes a copy of its own.
  for (const auto& [offset, element_size] : type.lists) {
    resize(slot + offset, element_size, load<List>(slot + offset).size);
  }
  if (entity >= pool.slots.size()) {
    pool.present.resize(size_t{entity} / 64 + 1);
    pool.slots.resize(pool.present.size() * 64);
  }
  pool.present[size_t{entity} / 64] |= uint64_t{1} << (entity % 64);
  return pool.slots[entity] = slot;
}

void State::remove(spn_pool& pool, spn_entity entity) {
  if (pool.find(entity) == nullptr) return;
  retired_slots_.emplace_back(&pool, std::exchange(pool.slots[entity], nullptr));
  pool.present[size_t{entity} / 64] &= ~(uint64_t{1} << (entity % 64));
}

void State::resize(void* list, size_t element_size, size_t size) {
  auto held = load<List>(list);
  if (size > held.capacity) {
    if (element_size == 0 || size * element_size > max_list_bytes) {
      throw Error("a list may take from 1 byte to {} MiB", max_list_bytes >> 20);
    }
    const size_t capacity = std::max({size, size_t{held.capacity} * 2, size_t{4}});
    std::byte* grown = allocate(capacity * element_size);
    std::copy_n(held.data, std::min<size_t>(held.size, size) * element_size, grown);
    retire(held.data);
    held.data = grown;
    held.capacity = static_cast<uint32_t>(capacity);
  } else if (size > held.size) {
    std::memset(held.data + held.size * element_size, 0, (size - held.size) * element_size);
  }
  held.size = static_cast<uint32_t>(size);
  store(list, held);
}

void State::set_text(void* text, std::string_view value) {
  if (value.size() > max_list_bytes) throw Error("a text may take {} MiB", max_list_bytes >> 20);
  auto* copy = reinterpret_cast<char*>(allocate(value.size() + 1));
  std::copy(value.begin(), value.end(), copy);
  retire(load<spn_text>(text).data);
  store(text, spn_text{copy, static_cast<uint32_t>(value.size())});
}

void State::sweep() {
  for (const auto& [pool, slot] : retired_slots_) {
    const Type& type = pool->component->type;
    for (const auto& [offset, element_size] : type.lists) retire(load<List>(slot + offset).data);
    for (const uint32_t offset : type.texts) retire(load<spn_text>(slot + offset).data);
    pool->spare.push_back(slot);
  }
  retired_slots_.clear();
  retired_blocks_.clear();
}

std::byte* State::allocate(size_t size) {
  Bytes block(size);
  std::byte* start = block.data();
  blocks_.emplace(start, std::move(block));
  return start;
}

void State::retire(const void* block) {
  if (block == nullptr) return;
  if (auto node = blocks_.extract(block)) retired_blocks_.push_back(std::move(node.mapped()));
}

}  // namespace spn::host
