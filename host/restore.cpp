// Reads a snapshot, trusting none of it.
#include <zstd.h>

#include "snapshot.hpp"

namespace spn::host {
namespace {

// A whole snapshot, which needs something that is not here. Any other Error means damage.
struct Incompatible : Error {
  using Error::Error;
};

class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  std::string_view rest() const { return rest_; }

  std::string_view take(uint64_t size) {
    if (size > rest_.size()) throw Error("it ends too soon");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }
  uint64_t number(uint64_t most = UINT64_MAX) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      const auto byte = static_cast<uint8_t>(take(1)[0]);
      value |= uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80 && value <= most) return value;
      if (byte < 0x80) break;
    }
    throw Error("a number is out of range");
  }
  int64_t integer(uint64_t most = UINT64_MAX) {
    const uint64_t value = number(most);
    return static_cast<int64_t>(value >> 1 ^ (0 - (value & 1)));
  }
  int32_t integer32() { return static_cast<int32_t>(integer(UINT32_MAX)); }
  uint64_t fixed() {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 8) {
      value |= uint64_t{static_cast<uint8_t>(take(1)[0])} << shift;
    }
    return value;
  }
  std::string_view text() { return take(number()); }

 private:
  std::string_view rest_;
};

// A field as it was saved, and the one that takes its values today: null if it has been dropped.
struct SavedField {
  const Field* heir;
  spn_field_kind kind;
  bool is_list;
  bool is_byte;
  std::vector<SavedField> fields{};
};

class SectionDecoder : Decoder {
 public:
  SectionDecoder(World& world, std::string_view bytes, size_t& allowance)
      : Decoder(bytes), world_(world), state_(world.state), allowance_(allowance) {}

  void entities() {
    world_.streams.restart(number());
    state_.turn = integer32();
    state_.entities.resize(number(max_entities));
    for (State::Entity& entity : state_.entities) {
      entity.life = number(1) == 1 ? State::Life::alive : State::Life::gone;
      entity.kind = row(true);
    }
    if (state_.exists(SPN_NO_ENTITY) || !state_.exists(SPN_WORLD)) throw Error("it has no world");
  }

  void components(spn_pool& pool) {
    const Type& type = pool.component->type;
    const std::vector<SavedField> fields = layout(&type, 0);
    uint64_t last = 0;
    while (const uint64_t step = number(max_entities)) {
      const auto entity = static_cast<spn_entity>(last += step);
      if (!state_.exists(entity) || pool.find(entity) != nullptr) throw Error("an entity is amiss");
      spend(type.size + 1);
      object(fields, state_.add(pool, entity));
    }
  }

 private:
  // A few bytes can ask for a great deal of memory or time.
  void spend(size_t bytes) {
    if (bytes > allowance_) throw Error("it holds over {} MiB", max_snapshot_bytes >> 20);
    allowance_ -= bytes;
  }

  static const Field* heir_of(const Type* type, std::string_view name) {
    if (type == nullptr) return nullptr;
    if (const Field* same = type->find(name)) return same;
    for (const Field& field : type->fields) {
      if (!name.empty() && field.was == name) return &field;
    }
    return nullptr;
  }

  std::vector<SavedField> layout(const Type* type, int depth) {
    if (depth > max_type_depth) throw Error("structs nest too deep");
    std::vector<SavedField> fields;
    for (uint64_t left = number(UINT16_MAX); left > 0; --left) {
      spend(sizeof(SavedField));
      const Field* heir = heir_of(type, text());
      const auto kind = static_cast<spn_field_kind>(number(SPN_FIELD_STRUCT));
      const bool is_list = number(1) == 1;
      const bool is_byte = number() == 1 && kind == SPN_FIELD_INTEGER;
      if (heir != nullptr && (heir->kind != kind || heir->is_list() != is_list)) {
        throw Incompatible(R"(the save has another kind of "{}" in {})", heir->name, type->name);
      }
      SavedField& field = fields.emplace_back(SavedField{heir, kind, is_list, is_byte});
      if (kind == SPN_FIELD_STRUCT)
        field.fields = layout(heir ? heir->type.get() : nullptr, depth + 1);
    }
    return fields;
  }

  // Here and below, what has no heir is read with nowhere to put it: `at` is null.
  void object(const std::vector<SavedField>& fields, std::byte* at) {
    spend(fields.size());
    for (const SavedField& field : fields) {
      std::byte* place = field.heir != nullptr ? at + field.heir->offset : nullptr;
      if (field.is_list) {
        list(field, place);
      } else {
        value(field, place);
      }
    }
  }

  void list(const SavedField& field, std::byte* at) {
    const size_t stride = at != nullptr ? field.heir->size : 0;
    const size_t size = number(max_list_bytes);
    spend(size * std::max<size_t>(stride, 1));
    if (at != nullptr) state_.resize(at, stride, size);
    std::byte* data = at != nullptr ? load<List>(at).data : nullptr;
    if (field.kind == SPN_FIELD_ROW) return runs(reinterpret_cast<spn_row*>(data), size);
    if (field.is_byte) return bytes(field.heir, take(size), data);
    for (size_t i = 0; i < size; ++i) {
      if (at != nullptr && field.heir->type) {
        std::copy_n(field.heir->type->defaults.data(), stride, data + i * stride);
      }
      value(field, data + i * stride);
    }
  }

  void runs(spn_row* rows, size_t size) {
    for (size_t done = 0; done < size;) {
      const spn_row repeated = row(rows != nullptr);
      const size_t length = number(size - done);
      if (rows != nullptr) std::fill_n(rows + done, length, repeated);
      done += length;
    }
  }

  static void bytes(const Field* heir, std::string_view saved, std::byte* data) {
    if (data == nullptr) return;
    if (heir->size == 1 && !heir->is_enum()) {
      std::memcpy(data, saved.data(), saved.size());
      return;
    }
    for (size_t i = 0; i < saved.size(); ++i) {
      put_integer(*heir, static_cast<uint8_t>(saved[i]), data + i * heir->size);
    }
  }

  static void put_integer(const Field& heir, int64_t saved, std::byte* at) {
    if (!heir.can_hold(saved)) {
      throw Incompatible(R"(the save has {} for "{}", which cannot hold it)", saved, heir.name);
    }
    heir.set_integer(at, saved);
  }

  void value(const SavedField& field, std::byte* at) {
    const auto put = [at](const auto& saved) {
      if (at != nullptr) store(at, saved);
    };
    switch (field.kind) {
      case SPN_FIELD_INTEGER:
        if (const int64_t saved = integer(); at != nullptr) put_integer(*field.heir, saved, at);
        return;
      case SPN_FIELD_BOOL:
        return put(number(1) == 1);
      case SPN_FIELD_POINT:
        return put(spn_point{integer32(), integer32()});  // Braces fix the order.
      case SPN_FIELD_ROLL:
        return put(spn_roll{integer32(), integer32(), integer32()});
      case SPN_FIELD_ENTITY:
        return put(std::max(integer32(), 0));
      case SPN_FIELD_ROW:
        return put(row(at != nullptr));
      case SPN_FIELD_TEXT:
        if (const std::string_view saved = text(); at != nullptr) state_.set_text(at, saved);
        return;
      default:
        return object(field.fields, at);
    }
  }

  spn_row row(bool needed) {
    const size_t rank = number(rows_.size() + 1);
    if (rank == 0) return SPN_NO_ROW;
    if (rank > rows_.size()) {
      spend(sizeof(SavedRow));
      SavedRow saved{text(), text()};
      const Registry& registry = world_.registry();
      const Row* found = registry.find_row(registry.packs.host, saved.table, saved.id);
      if (found != nullptr && found->kept()) saved.number = found->number;
      rows_.push_back(saved);
    }
    const SavedRow& saved = rows_[rank - 1];
    if (needed && saved.number == SPN_NO_ROW) {
      throw Incompatible(R"(the save needs "{}" in {}, which is not loaded)", saved.id,
                         saved.table);
    }
    return saved.number;
  }

  struct SavedRow {
    std::string_view table, id;
    spn_row number = SPN_NO_ROW;
  };

  World& world_;
  State& state_;
  size_t& allowance_;
  std::vector<SavedRow> rows_;
};

std::string unpack(std::string_view snapshot) {
  if (!snapshot.starts_with(snapshot_magic)) throw Error("it does not start as a save does");
  Decoder header(snapshot.substr(snapshot_magic.size()));
  const uint64_t checksum = header.fixed();
  if (checksum != hash_text(header.rest(), 0)) throw Error("its checksum is wrong");
  if (const uint64_t format = header.number(); format != snapshot_format) {
    throw Incompatible("the save has format {}, and this version reads {}", format,
                       snapshot_format);
  }
  const std::string_view frame = header.rest();
  // The codes for an unknown size and for an error are larger still.
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > max_snapshot_bytes) throw Error("it holds over {} MiB", max_snapshot_bytes >> 20);
  std::string body(size, '\0');
  if (ZSTD_decompress(body.data(), size, frame.data(), frame.size()) != size) {
    throw Error("it cannot be decompressed");
  }
  return body;
}

void require_packs(const std::vector<spn_pack>& packs, Decoder& body) {
  std::vector<std::string> missing;
  for (uint64_t left = body.number(UINT16_MAX); left > 0; --left) {
    const std::string_view id = body.text();
    const std::string_view version = body.text();
    const auto found = std::find_if(packs.begin(), packs.end(),
                                    [&](const spn_pack& pack) { return pack.id == id; });
    if (found == packs.end()) {
      missing.push_back(fmt::format("{} {}", id, version));
    } else if (parse_version(version) > parse_version(found->version)) {
      throw Incompatible("the save needs {} {}, and the one here is {}", id, version,
                         found->version);
    }
  }
  if (!missing.empty())
    throw Incompatible("the save needs packs that are not loaded: {}", join(missing));
}

void restore_body(World& world, Decoder body) {
  require_packs(world.registry().pack_list, body);
  world.commands = body.integer(INT64_MAX);
  size_t allowance = max_snapshot_bytes;
  if (body.text() != entities_section) throw Error("it has no entities");
  SectionDecoder(world, body.text(), allowance).entities();
  while (!body.rest().empty()) {
    const std::string_view name = body.text();
    const std::string_view section = body.text();
    if (name.starts_with(stream_prefix)) {
      world.streams.named(std::string(name.substr(stream_prefix.size()))).state =
          Decoder(section).number();
    }
    // A component that its pack no longer declares is dropped.
    for (spn_pool& pool : world.state.pools) {
      if (pool.component->id == name) SectionDecoder(world, section, allowance).components(pool);
    }
  }
}

}  // namespace

void restore(World& world, spn_bytes snapshot) {
  try {
    const std::string body = unpack({reinterpret_cast<const char*>(snapshot.data), snapshot.size});
    restore_body(world, Decoder(body));
  } catch (const Incompatible& error) {
    world.reject(SPN_FAULT_INCOMPATIBLE, error.what());
  } catch (const std::exception& error) {
    world.reject(SPN_FAULT_DAMAGED, fmt::format("the save is damaged: {}", error.what()));
  }
}

}  // namespace spn::host
