// Reads what snapshot.cpp writes, trusting none of it.
#include <zstd.h>

#include "varint.hpp"
#include "world.hpp"

namespace spn::host {
namespace {

// A whole snapshot, which needs something that is not here. Any other Error means damage.
struct Incompatible : Error {
  using Error::Error;
};

// A field as it was saved, and the one that takes its values today: null if it has been dropped.
struct SavedField {
  const Field* heir;
  spn_field_kind kind;
  bool is_list;
  std::vector<SavedField> fields{};
};

// The parts of the format that need no world.
class SnapshotReader {
 public:
  using PackList = std::vector<std::pair<string, string>>;  // Each id, and its edition.

  // Unpacks the snapshot, and reads as far as the end of its list of packs.
  PackList open(string_view bytes) {
    rest_ = bytes;
    if (take(snapshot_magic.size()) != snapshot_magic) throw Error("it does not start as one does");
    const auto checksum = load<XXH64_canonical_t>(take(8).data());
    if (XXH64_hashFromCanonical(&checksum) != hash_text(rest_, 0))
      throw Error("its checksum is wrong");
    if (const uint64_t version = number(); version != snapshot_format) {
      throw Incompatible("the save has format {}, and this game reads {}", version,
                         snapshot_format);
    }
    // The codes for an unknown size and for an error are over any allowance.
    body_.resize(spend(ZSTD_getFrameContentSize(rest_.data(), rest_.size())));
    const size_t size = ZSTD_decompress(body_.data(), body_.size(), rest_.data(), rest_.size());
    if (size != body_.size()) throw Error("it cannot be decompressed");
    rest_ = body_;
    PackList packs;
    for (string_view id = text(); !id.empty(); id = text()) {
      spend(section_bytes);
      packs.emplace_back(id, text());
    }
    return packs;
  }

 protected:
  static constexpr size_t section_bytes = 4096;

  // A few bytes can ask for a great deal of memory or time.
  size_t spend(size_t bytes) {
    if (bytes > allowance_) throw Error("it holds over {} MiB", max_snapshot_bytes >> 20);
    allowance_ -= bytes;
    return bytes;
  }

  string_view take(uint64_t size) {
    if (size > rest_.size()) throw Error("it ends too soon");
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }

  uint64_t number(uint64_t most = UINT64_MAX) {
    const std::optional<uint64_t> value = varint::take(rest_);
    return value && *value <= most ? *value : throw Error("a number is amiss");
  }
  int64_t integer(uint64_t most = UINT64_MAX) { return varint::unzigzag(number(most)); }
  int32_t integer32() { return static_cast<int32_t>(integer(UINT32_MAX)); }
  string_view text() { return take(number()); }

  string_view rest_;

 private:
  string body_;
  size_t allowance_ = max_snapshot_bytes;
};

class Decoder : SnapshotReader {
 public:
  explicit Decoder(World& world) : world_(world) {}

  void snapshot(string_view bytes) {
    require(open(bytes));
    world_.commands = integer(INT64_MAX);
    for (bool first = true; first || !rest_.empty(); first = false) {
      const string name(text());
      spend(section_bytes + name.size());
      if (first != (name == "entities")) throw Error("its sections are out of order");
      const string_view contents = text();
      const string_view later = std::exchange(rest_, contents);
      section(name);
      rest_ = later;
    }
  }

 private:
  // Each is a version, and then the user's settings, which must be the same.
  static bool succeeds(string_view here, string_view saved) {
    const bool older = parse_version(take_item(here, '+')) < parse_version(take_item(saved, '+'));
    return !older && here == saved;
  }

  void require(const PackList& saved) const {
    const std::vector<spn_pack>& here = world_.registry.pack_list;
    string missing;
    for (const auto& entry : saved) {
      if (missing.size() >= 1000) break;
      const string& id = entry.first;
      const string& version = entry.second;
      const auto found =
          std::find_if(here.begin(), here.end(), [&](auto& p) { return p.id == id; });
      if (found != here.end() && succeeds(found->version, version)) continue;
      const char* instead = found == here.end() ? "not loaded" : found->version;
      missing += format("{}{} {} (here: {})", missing.empty() ? "" : ", ", id, version, instead);
    }
    const char* hint = missing.find('+') == string::npos ? "" : "; see pack-settings.json";
    if (!missing.empty()) throw Incompatible("the save needs {}{}", missing, hint);
  }

  // A component that its pack no longer declares is passed over.
  void section(const string& name) {
    rows_.clear();
    if (name == "entities") return entities();
    if (name.starts_with("dice/")) world_.streams.named(name.substr(5)).state = number();
    Pool* heir = nullptr;
    for (Pool& pool : world_.pools) {
      if (pool.component->id == name || (!heir && among(pool.component->former_ids(), name)))
        heir = &pool;
    }
    if (heir != nullptr) components(*heir);
  }

  void entities() {
    world_.streams.seed = number();
    for (auto& [name, dice] : world_.streams.all) dice.state = hash_text(name, world_.streams.seed);
    world_.turn = integer32();
    world_.number_entities(std::max<size_t>(2, number()));
    for (spn_record& entity : world_.entities) {
      entity.exists = number(1) == 1;
      entity.kind = row(true);
    }
    if (world_.about(SPN_NO_ENTITY).exists || !world_.about(SPN_WORLD).exists)
      throw Error("no world");
  }

  void components(Pool& pool) {
    const SavedField saved{nullptr, SPN_FIELD_STRUCT, false, layout(pool.component->type, 0)};
    for (uint64_t last = 0; const uint64_t step = number(max_entities);) {
      const auto entity = static_cast<spn_entity>(last += step);
      if (!world_.about(entity).exists || pool.find(entity)) throw Error("an entity is amiss");
      spend(pool.component->type->size);
      value(saved, world_.add(pool, entity));
    }
  }

  std::vector<SavedField> layout(const Type* type, int depth) {
    if (depth > max_type_depth) throw Error("structs nest too deep");
    std::vector<SavedField> saved(spend(number(UINT16_MAX) * sizeof(SavedField)) /
                                  sizeof(SavedField));
    for (auto& [heir, kind, listed, inner] : saved) {
      const string_view name = text();
      for (const Field& field : type != nullptr ? fields(*type) : std::span<const Field>()) {
        if (field.name == name || (!heir && !name.empty() && lists(field.was, name))) heir = &field;
      }
      kind = static_cast<spn_field_kind>(number(SPN_FIELD_STRUCT));
      listed = number(1) == 1;
      if (heir != nullptr && (heir->kind != kind || is_list(*heir) != listed)) {
        throw Incompatible("the save has another kind of {}.{}", type->name, name);
      }
      if (kind == SPN_FIELD_STRUCT) inner = layout(heir ? heir->type : nullptr, depth + 1);
    }
    return saved;
  }

  // Here and below, what has no heir is read with nowhere to put it: `at` is null.
  void list(const SavedField& field, byte* at) {
    const size_t stride = at != nullptr ? field.heir->size : 0;
    size_t left = number(max_list_bytes);
    spend(left * stride);
    if (at != nullptr) world_.resize(at, stride, left);
    for (byte* next = at != nullptr ? load<List>(at).data : nullptr; left > 0;) {
      if (at != nullptr && field.heir->type) std::memcpy(next, field.heir->type->defaults, stride);
      value(field, next);
      const size_t times = number(left);
      for (size_t i = stride; i < times * stride; ++i) next[i] = next[i - stride];
      next += times * stride;
      left -= times;
    }
  }

  void value(const SavedField& field, byte* at) {
    spend(sizeof(int64_t));
    const auto put = [at](const auto& saved) { return at != nullptr ? store(at, saved) : void(); };
    if (field.kind == SPN_FIELD_BOOL) return put(number(1) == 1);
    if (field.kind == SPN_FIELD_POINT) return put(spn_point{integer32(), integer32()});
    if (field.kind == SPN_FIELD_ROLL) return put(spn_roll{integer32(), integer32(), integer32()});
    if (field.kind == SPN_FIELD_ENTITY) return put(std::max(integer32(), 0));
    if (field.kind == SPN_FIELD_ROW) return put(row(at != nullptr));
    if (field.kind == SPN_FIELD_INTEGER) return put_integer(field.heir, at, integer());
    if (field.kind == SPN_FIELD_TEXT) return at ? world_.set_text(at, text()) : void(text());
    for (const SavedField& inner : field.fields) {
      byte* place = inner.heir != nullptr ? at + inner.heir->offset : nullptr;
      inner.is_list ? list(inner, place) : value(inner, place);
    }
  }

  static void put_integer(const Field* heir, byte* at, int64_t saved) {
    if (at != nullptr) store_integer(*heir, at, saved);
    if (at == nullptr || (integer_at(*heir, at) == saved && !lacks_name(*heir, saved))) return;
    throw Incompatible("the save has {} for {}, which cannot hold it", saved, heir->name);
  }

  spn_row row(bool needed) {
    const size_t rank = number(rows_.size() + 1);
    if (rank == 0) return SPN_NO_ROW;
    if (rank > rows_.size()) {
      const auto [table, id] = std::array{text(), text()};
      const Row* found =
          world_.registry.find_row(world_.registry.packs.host, table, id, SPN_OPTIONAL);
      rows_.push_back({found && found->fate == Row::kept ? found->number : SPN_NO_ROW, table, id});
      spend(sizeof(SavedRow));
    }
    const auto& [found, table, id] = rows_[rank - 1];
    return found || !needed ? found : throw Incompatible("the save needs {} in {}", id, table);
  }

  struct SavedRow {
    spn_row number;
    string_view table, id;
  };

  World& world_;
  std::vector<SavedRow> rows_;
};

}  // namespace

spn_packs packs_in_snapshot(spn_bytes snapshot) {
  thread_local SnapshotReader::PackList saved;
  thread_local std::vector<spn_pack> lent;
  lent.clear();
  try {
    saved = SnapshotReader().open(chars(snapshot.data, snapshot.size));
  } catch (const Error&) {
    return {};  // Loading it says why.
  }
  for (const auto& [id, edition] : saved) lent.push_back({id.c_str(), edition.c_str(), true});
  return lend(lent);
}

void restore(World& world, spn_bytes snapshot) try {
  if (world.failed) return;
  Decoder(world).snapshot(chars(snapshot.data, snapshot.size));
  audit(world, true);
  if (world.failed) world.failure = "the save is damaged: " + world.failure;
  if (world.failed) world.fault = SPN_FAULT_DAMAGED;
} catch (const Incompatible& error) {
  world.fault = SPN_FAULT_INCOMPATIBLE;
  world.halt(world.registry.packs.host, error.what());
} catch (const std::exception& error) {
  world.fault = SPN_FAULT_DAMAGED;
  world.halt(world.registry.packs.host, format("the save is damaged: {}", error.what()));
}

}  // namespace spn::host
