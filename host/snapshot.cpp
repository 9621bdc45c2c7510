#include "snapshot.hpp"

#include <zstd.h>

namespace spn::host {
namespace {

constexpr int compression_level = 1;

class Encoder {
 public:
  void number(uint64_t value) {
    for (; value >= 0x80; value >>= 7) bytes.push_back(static_cast<char>(value | 0x80));
    bytes.push_back(static_cast<char>(value));
  }
  void integer(int64_t value) {
    number(static_cast<uint64_t>(value) << 1 ^ static_cast<uint64_t>(value >> 63));
  }
  void fixed(uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8) bytes.push_back(static_cast<char>(value >> shift));
  }
  void text(std::string_view value) {
    number(value.size());
    bytes += value;
  }

  std::string bytes;
};

class SectionEncoder : Encoder {
 public:
  explicit SectionEncoder(World& world) : world_(world), ranks_(world.registry().rows.size() + 1) {}

  // Calls take(name, bytes) for each section.
  template <class Take>
  void encode(Take take) {
    const auto finish = [&](std::string_view name) {
      take(name, bytes);
      bytes.clear();
      for (const spn_row row : ranked_) ranks_[row] = 0;
      ranked_.clear();
    };
    entities();
    finish(entities_section);
    for (const spn_pool& pool : world_.state.pools) {
      if (pool.next(SPN_NO_ENTITY) == SPN_NO_ENTITY) continue;
      try {
        components(pool);
      } catch (const Error& error) {
        world_.fail(*pool.component->pack,
                    fmt::format("{} cannot be saved: {}", pool.component->id, error.what()));
      }
      finish(pool.component->id);
    }
    world_.streams.each_drawn([&](const std::string& name, uint64_t state) {
      number(state);
      finish(std::string(stream_prefix) + name);
    });
  }

 private:
  void entities() {
    number(world_.streams.seed());
    integer(world_.state.turn);
    number(world_.state.entities.size());
    for (const State::Entity& entity : world_.state.entities) {
      number(entity.life == State::Life::gone ? 0 : 1);
      row(entity.kind);
    }
  }

  void components(const spn_pool& pool) {
    layout(pool.component->type);
    spn_entity last = SPN_NO_ENTITY;
    for (spn_entity entity = pool.next(last); entity; entity = pool.next(entity)) {
      number(static_cast<uint64_t>(entity - std::exchange(last, entity)));
      object(pool.component->type, pool.slots[entity]);
    }
    number(0);
  }

  void layout(const Type& type) {
    number(type.fields.size());
    for (const Field& field : type.fields) {
      text(field.name);
      number(field.kind);
      number(field.is_list() ? 1 : 0);
      // Only an integer's size is the same on every machine, and only that one is needed.
      number(field.kind == SPN_FIELD_INTEGER ? field.size : 0);
      if (field.type) layout(*field.type);
    }
  }

  void object(const Type& type, const std::byte* at) {
    for (const Field& field : type.fields) {
      if (field.is_list()) {
        list(field, load<List>(at + field.offset));
      } else {
        value(field, at + field.offset);
      }
    }
  }

  void list(const Field& field, List held) {
    number(held.size);
    if (held.size == 0) return;
    if (field.kind == SPN_FIELD_ROW) {
      runs({reinterpret_cast<const spn_row*>(held.data), held.size});
    } else if (field.kind == SPN_FIELD_INTEGER && field.size == 1) {
      if (field.is_enum()) checked(field, std::max_element(held.data, held.data + held.size));
      bytes.append(reinterpret_cast<const char*>(held.data), held.size);
    } else {
      for (size_t i = 0; i < held.size; ++i) value(field, held.data + i * field.size);
    }
  }

  void runs(std::span<const spn_row> rows) {
    for (auto start = rows.begin(); start != rows.end();) {
      const auto end =
          std::find_if(start, rows.end(), [&](spn_row other) { return other != *start; });
      row(*start);
      number(static_cast<uint64_t>(end - start));
      start = end;
    }
  }

  static int64_t checked(const Field& field, const std::byte* at) {
    const int64_t held = field.integer(at);
    if (!field.can_hold(held)) throw Error(R"("{}" is {}, which has no name)", field.name, held);
    return held;
  }

  void value(const Field& field, const std::byte* at) {
    switch (field.kind) {
      case SPN_FIELD_INTEGER:
        return integer(checked(field, at));
      case SPN_FIELD_BOOL:
        return number(*at == std::byte{} ? 0 : 1);
      case SPN_FIELD_ROW:
        return row(load<spn_row>(at));
      case SPN_FIELD_TEXT:
        return text(view(load<spn_text>(at)));
      case SPN_FIELD_STRUCT:
        return object(*field.type, at);
      default:  // Points, rolls and entities are made of int32_t.
        for (size_t i = 0; i < field.size; i += sizeof(int32_t)) integer(load<int32_t>(at + i));
    }
  }

  void row(spn_row held) {
    if (held == SPN_NO_ROW) return number(0);
    if (held < ranks_.size() && ranks_[held] != 0) return number(ranks_[held]);
    const Row* found = world_.registry().row(held);
    if (found == nullptr) throw Error("{} is no row's number", uint32_t{held});
    ranked_.push_back(held);
    number(ranks_[held] = static_cast<uint32_t>(ranked_.size()));
    text(found->table->name);
    text(found->id);
  }

  World& world_;
  std::vector<uint32_t> ranks_;  // By row; 0 until the section uses it.
  std::vector<spn_row> ranked_;
};

std::string compress(std::string_view body) {
  std::string frame(ZSTD_compressBound(body.size()), '\0');
  const size_t size =
      ZSTD_compress(frame.data(), frame.size(), body.data(), body.size(), compression_level);
  if (ZSTD_isError(size)) throw std::bad_alloc();
  frame.resize(size);
  return frame;
}

}  // namespace

spn_bytes take_snapshot(World& world) {
  const std::vector<spn_pack>& packs = world.registry().pack_list;
  Encoder body;
  body.number(static_cast<uint64_t>(std::count_if(
      packs.begin(), packs.end(), [](const spn_pack& pack) { return pack.shapes_rules; })));
  for (const spn_pack& pack : packs) {
    if (!pack.shapes_rules) continue;
    body.text(pack.id);
    body.text(pack.version);
  }
  body.integer(world.commands);
  SectionEncoder(world).encode([&](std::string_view name, std::string_view bytes) {
    body.text(name);
    body.text(bytes);
  });
  if (body.bytes.size() > max_snapshot_bytes) {
    world.fail(world.registry().packs.host, "the world is too large to save");
  }
  if (world.failed()) return {};

  Encoder checked;
  checked.number(snapshot_format);
  checked.bytes += compress(body.bytes);
  Encoder whole{std::string(snapshot_magic)};
  whole.fixed(hash_text(checked.bytes, 0));
  world.snapshot = whole.bytes + checked.bytes;
  return {reinterpret_cast<const uint8_t*>(world.snapshot.data()),
          static_cast<uint32_t>(world.snapshot.size())};
}

spn_digests take_digests(World& world) {
  world.digests.clear();
  world.digest_names.clear();
  SectionEncoder(world).encode([&](std::string_view name, std::string_view bytes) {
    world.digests.push_back({world.digest_names.emplace_back(name).c_str(), hash_text(bytes, 0)});
  });
  std::sort(
      world.digests.begin(), world.digests.end(),
      [](const spn_digest& a, const spn_digest& b) { return std::strcmp(a.name, b.name) < 0; });
  return {world.digests.data(), static_cast<uint32_t>(world.digests.size())};
}

uint64_t hash_world(World& world) {
  // A sum, so that the order in which packs declared their components is no part of it.
  uint64_t sum = 0;
  SectionEncoder(world).encode([&](std::string_view name, std::string_view bytes) {
    sum += hash_text(name, hash_text(bytes, 0));
  });
  return sum;
}

}  // namespace spn::host
