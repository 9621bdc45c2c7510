// A world's state as bytes, keyed by names. docs/files.md gives the format.
//
// A section owes nothing to the others or to the numbering of rows, so its hash is its digest. For
// that it has no layout: a struct is (name, value)..., "" of the fields that are not at their
// defaults, and everything goes by its first name. So renaming, or adding a field that is left
// alone, keeps old recordings true.
#include <zstd.h>

#include "varint.hpp"
#include "world.hpp"

namespace spn::host {
namespace {

class Encoder {
 public:
  enum Purpose : uint8_t { saving, hashing };
  Encoder(World& world, Purpose purpose) : world_(world), purpose_(purpose) {}

  void number(uint64_t value) { varint::append(bytes, value); }
  void integer(int64_t value) { number(varint::zigzag(value)); }
  void text(string_view value) {
    number(value.size());
    bytes.append(value);
  }

  // Calls take(name, bytes) for each.
  void sections(const auto& take) {
    const auto finish = [&](string_view name) {
      take(name, written());
      bytes.clear();
      for (const spn_row used : ranked_) ranks_[used] = 0;
      ranked_.clear();
    };
    number(world_.streams.seed);
    integer(world_.turn);
    number(world_.entities.size());
    for (const spn_record& entity : world_.entities) {
      number(entity.exists ? 1 : 0);
      row(entity.kind);
    }
    finish("entities");
    for (const Pool& pool : world_.pools) {
      if (pool.next(SPN_NO_ENTITY) == SPN_NO_ENTITY) continue;
      components(pool);
      const Words former = purpose_ == hashing ? pool.component->former_ids() : Words();
      finish(former.empty() ? string(pool.component->id) : former.front());
    }
    for (const auto& [name, dice] : world_.streams.all) {
      const uint64_t state = world_.streams.keyed ? dice.parked : dice.state;
      if (state == hash_text(name, world_.streams.seed)) continue;  // Never drawn from.
      number(state);
      finish(string("dice/").append(name));
    }
  }

  string_view written() const { return {bytes.data(), bytes.size()}; }

  fmt::memory_buffer bytes;  // It takes a byte for a third of what a string does.

 private:
  void components(const Pool& pool) try {
    if (purpose_ == saving) layout(*pool.component->type);
    spn_entity last = SPN_NO_ENTITY;
    while (const spn_entity entity = pool.next(last)) {
      number(static_cast<uint64_t>(entity - last));
      last = entity;
      value(whole(*pool.component->type), static_cast<const byte*>(pool.slots[entity]));
    }
    number(0);
  } catch (const Error& error) {
    throw Error("{} cannot be saved: {}", pool.component->id, error.what());
  }

  void layout(const Type& type) {
    number(type.field_count);
    for (const Field& field : fields(type)) {
      text(field.name);
      number(field.kind);
      number(is_list(field) ? 1 : 0);
      if (field.type != nullptr) layout(*field.type);
    }
  }

  // Maps are most of a world, and all of them come through here.
  [[gnu::flatten, gnu::noinline]] void list(const Field& element, List held) {
    number(held.size);
    const size_t size = element.size;
    for (const byte *at = held.data, *const end = at + held.size * size; at != end;) {
      const size_t times = repeats(element, at, end);
      single(element, at);
      number(times);
      at += times * size;
    }
  }

  void value(const Field& field, const byte* at) {
    if (is_list(field)) {
      list(element_of(field), load<List>(at));
    } else {
      single(field, at);
    }
  }

  void single(const Field& field, const byte* at) {
    if (field.kind == SPN_FIELD_BOOL) return number(*at == byte{} ? 0 : 1);
    if (field.kind == SPN_FIELD_ROW) return row(load<spn_row>(at));
    if (field.kind == SPN_FIELD_TEXT) return text(text_at(at));
    if (field.kind == SPN_FIELD_INTEGER) return integer(integer_at(field, at));
    if (field.type != nullptr) {
      members(*field.type, at);
    } else {  // Points, rolls and entities are made of int32_t.
      for (size_t i = 0; i < field.size; i += sizeof(int32_t)) integer(load<int32_t>(at + i));
    }
  }

  [[gnu::flatten, gnu::noinline]] void members(const Type& type, const byte* at) {
    for (const Field& field : fields(type)) {
      if (purpose_ == hashing) {
        if (world_.registry.same(field, at + field.offset, &defaults(type)[field.offset])) continue;
        string_view former = field.was;
        text(former.empty() ? field.name : take_item(former));
      }
      value(field, at + field.offset);
    }
    if (purpose_ == hashing) text("");
  }

  void row(spn_row held) {
    const Row* found = world_.existing(held);
    if (found == nullptr || ranks_[held] != 0) return number(ranks_[held]);
    ranked_.push_back(held);
    ranks_[held] = static_cast<uint32_t>(ranked_.size());
    number(ranks_[held]);
    text(found->table);
    text(purpose_ == hashing && !found->first_id.empty() ? found->first_id : found->id);
  }

  World& world_;
  Purpose purpose_;
  std::vector<uint32_t> ranks_ =
      std::vector<uint32_t>(world_.registry.kept.size());  // 0 until used.
  std::vector<spn_row> ranked_;
};

void list_value_names(Encoder& list, const string& path, const Type& type) {
  for (const Field& field : fields(type)) {
    if (field.type != nullptr) list_value_names(list, path + "." + field.name, *field.type);
    if (field.kind != SPN_FIELD_INTEGER || *field.of == '\0') continue;
    list.text(path + "." + field.name);
    list.text(field.of);
  }
}

// What each number of a named integer stands for, so that a later version may reorder the names.
string value_names(World& world) {
  Encoder list(world, Encoder::saving);
  for (const Pool& pool : world.pools) {
    if (pool.next(SPN_NO_ENTITY) != SPN_NO_ENTITY)
      list_value_names(list, string(pool.component->id), *pool.component->type);
  }
  return string(list.written());
}

}  // namespace

spn_bytes take_snapshot(World& world) {
  audit(world, false);
  Encoder body(world, Encoder::saving);
  for (const spn_pack& pack : world.registry.pack_list) {
    if (!pack.shapes_rules) continue;
    body.text(pack.id);
    body.text(pack.version);
  }
  body.text("");
  body.integer(world.commands);
  Encoder(world, Encoder::saving).sections([&](string_view name, string_view bytes) {
    body.text(name);
    body.text(bytes);
  });
  body.text(value_names_section);
  body.text(value_names(world));
  if (body.bytes.size() > max_snapshot_bytes) throw Error("the world is too large to save");
  if (world.failed) return {};

  string frame(ZSTD_compressBound(body.bytes.size()), '\0');
  const size_t size =
      ZSTD_compress(frame.data(), frame.size(), body.bytes.data(), body.bytes.size(), 1);
  if (ZSTD_isError(size)) throw Error("the save cannot be compressed: {}", ZSTD_getErrorName(size));
  const string checked = char{snapshot_format} + frame.substr(0, size);
  XXH64_canonical_t checksum;
  XXH64_canonicalFromHash(&checksum, hash_text(checked, 0));
  world.snapshot = format("{}{}{}", snapshot_magic, chars(&checksum, 8), checked);
  const string& all = world.snapshot;
  return {reinterpret_cast<const uint8_t*>(all.data()), static_cast<uint32_t>(all.size())};
}

spn_digests take_digests(World& world) {
  world.hashes.clear();
  world.digests.clear();
  const auto keep = [&](string_view name, string_view bytes) {
    world.hashes[string(name)] = hash_text(bytes, 0);
  };
  Encoder(world, Encoder::hashing).sections(keep);
  for (const auto& [name, hash] : world.hashes) world.digests.push_back({name.c_str(), hash});
  return lend(world.digests);
}

uint64_t hash_world(World& world) {
  uint64_t sum = 0;  // So that the order in which components were declared is no part of it.
  const auto add = [&](string_view name, string_view bytes) {
    sum += hash_text(name, hash_text(bytes, 0));
  };
  Encoder(world, Encoder::hashing).sections(add);
  return sum;
}

}  // namespace spn::host
