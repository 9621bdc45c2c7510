// A world's entities and components, and the memory behind their lists and texts.
#pragma once

#include <memory_resource>
#include <unordered_map>

#include "registry.hpp"

namespace spn::host {
class State;
}

struct spn_pool {
  void* find(spn_entity entity) const { return entity < slots.size() ? slots[entity] : nullptr; }
  spn_entity next(spn_entity after) const;

  spn::host::State* state = nullptr;  // Null in the handle that finds nothing.
  const spn::host::Piece* component = nullptr;
  std::vector<std::byte*> slots{};  // By entity.
  std::vector<uint64_t> present{};  // A bit for each entity.
  std::vector<std::byte*> spare{};
};

namespace spn::host {

inline constexpr size_t max_entities = 1'000'000;
inline constexpr size_t max_list_bytes = size_t{64} << 20;

class State {
 public:
  enum class Life : uint8_t { gone, alive, dying };
  struct Entity {
    spn_row kind;
    Life life;
  };

  explicit State(const Registry& registry);

  bool exists(spn_entity entity) const {
    return entity < entities.size() && entities[entity].life != Life::gone;
  }
  spn_row kind(spn_entity entity) const {
    return entity < entities.size() ? entities[entity].kind : SPN_NO_ROW;
  }
  // With the prototypes of its kind, if it has one.
  spn_entity create(const Row* kind);
  void erase(spn_entity entity);

  // The entity must exist, and lack it.
  std::byte* add(spn_pool& pool, spn_entity entity, const std::byte* initial = nullptr);
  void remove(spn_pool& pool, spn_entity entity);
  void resize(void* list, size_t element_size, size_t size);
  void set_text(void* text, std::string_view value);

  // Frees what has been removed or outgrown since the last time.
  void sweep();

  std::vector<Entity> entities;
  std::vector<spn_pool> pools;  // In the order of Registry::components.
  int32_t turn = 0;

 private:
  std::byte* allocate(size_t size);
  void retire(const void* block);

  std::pmr::monotonic_buffer_resource slots_;
  // A text may also point into content, so only what is found here is ever freed.
  std::unordered_map<const void*, Bytes> blocks_;
  std::vector<Bytes> retired_blocks_;
  std::vector<std::pair<spn_pool*, std::byte*>> retired_slots_;
};

}  // namespace spn::host
