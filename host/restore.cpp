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
  string path{};        // "pack:component.field", as it was saved.
  string_view names{};  // Of a named integer's values, if they differ from today's.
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
    if (const uint64_t version = number(); version < 1 || version > snapshot_format) {
      throw Incompatible("the save has format {}, and this game reads 1 to {}", version,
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
    const string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  uint64_t number(uint64_t most = UINT64_MAX) {
    const std::optional<uint64_t> value = varint::take(rest_);
    if (!value || *value > most) throw Error("a number is amiss");
    return *value;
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
    std::vector<std::pair<string_view, string_view>> sections;
    while (sections.empty() || !rest_.empty()) {
      const string_view name = text();
      spend(section_bytes + name.size());
      if (sections.empty() != (name == "entities")) throw Error("its sections are out of order");
      sections.emplace_back(name, text());
    }
    if (sections.back().first == value_names_section) {
      rest_ = sections.back().second;
      sections.pop_back();
      read_value_names();
    }
    for (const auto& [name, contents] : sections) {
      rest_ = contents;
      section(string(name));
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
    for (const auto& [id, version] : saved) {
      if (missing.size() >= 1000) break;
      const auto found = std::ranges::find(here, id, &spn_pack::id);
      if (found != here.end() && succeeds(found->version, version)) continue;
      const char* instead = found == here.end() ? "not loaded" : found->version;
      missing += format("{}{} {} (here: {})", missing.empty() ? "" : ", ", id, version, instead);
    }
    const char* hint = missing.find('+') == string::npos ? "" : "; see pack-settings.json";
    if (!missing.empty()) throw Incompatible("the save needs {}{}", missing, hint);
  }

  void read_value_names() {
    while (!rest_.empty()) {
      const string_view path = text();
      spend(section_bytes);
      value_names_[path] = text();
    }
  }

  void section(const string& name) {
    rows_.clear();
    if (name == "entities") {
      entities();
    } else if (name.starts_with("dice/")) {
      world_.streams.named(name.substr(5)).state = number();
    } else if (Pool* heir = pool_for(name)) {
      components(*heir, name);
    } else {
      require_dropped(name, pack_named(split_id(name).first), {string(split_id(name).second)});
    }
  }

  Pool* pool_for(const string& saved_name) const {
    Pool* heir = nullptr;
    for (Pool& pool : world_.pools) {
      if (pool.component->id == saved_name) return &pool;
      if (heir == nullptr && among(pool.component->former_ids(), saved_name)) heir = &pool;
    }
    return heir;
  }

  const Pack* pack_named(string_view id) const {
    for (const Pack* pack : world_.registry.packs.loaded) {
      if (pack->id == id) return pack;
    }
    return nullptr;
  }

  // State is never lost in silence: its pack must say, in one of these ways, that it let it go.
  static void require_dropped(string_view saved, const Pack* owner, const Words& spellings) {
    if (owner == nullptr) throw Error("{:.200} belongs to none of its packs", saved);
    const auto is_listed = [&](const string& name) { return among(owner->dropped, name); };
    if (std::any_of(spellings.begin(), spellings.end(), is_listed)) return;
    throw Incompatible(
        R"(the save holds {:.200}, which {} {} does not know. If it was renamed, give it `was`; )"
        R"(if it is gone, list "{:.200}" under "dropped" in the pack.json of its folder)",
        saved, owner->id, owner->version, spellings.front());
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

  void components(Pool& pool, const string& saved_name) {
    const RowPart& component = *pool.component;
    const Owner owner{component.pack, saved_name, string(component.name)};
    const SavedField saved{nullptr, SPN_FIELD_STRUCT, false, layout(component.type, owner, 0)};
    uint64_t last = 0;
    while (const uint64_t step = number(max_entities)) {
      last += step;
      const auto entity = static_cast<spn_entity>(last);
      if (!world_.about(entity).exists || pool.find(entity)) throw Error("an entity is amiss");
      spend(pool.component->type->size);
      value(saved, world_.add(pool, entity));
    }
  }

  // The struct that holds a field, by the name that it was saved under and by today's.
  struct Owner {
    const Pack* pack;
    string saved_path, path;
  };

  static const Field* heir_of(string_view name, const Type& type) {
    const Field* heir = nullptr;
    for (const Field& field : fields(type)) {
      if (field.name == name) return &field;
      if (heir == nullptr && !name.empty() && lists(field.was, name)) heir = &field;
    }
    return heir;
  }

  // `type` is null inside a struct that has been dropped.
  std::vector<SavedField> layout(const Type* type, const Owner& owner, int depth) {
    if (depth > max_type_depth) throw Error("structs nest too deep");
    const size_t count = number(UINT16_MAX);
    spend(count * sizeof(SavedField));
    std::vector<SavedField> saved(count);
    for (SavedField& field : saved) {
      const string_view name = text();
      spend(owner.saved_path.size() + name.size());
      field.path = format("{}.{}", owner.saved_path, name);
      field.heir = type != nullptr ? heir_of(name, *type) : nullptr;
      field.kind = static_cast<spn_field_kind>(number(SPN_FIELD_STRUCT));
      field.is_list = number(1) == 1;
      const string path = format("{}.{}", owner.path, field.heir ? field.heir->name : name);
      if (field.heir != nullptr) match(field);
      if (field.kind == SPN_FIELD_STRUCT) {
        field.fields = layout(field.heir ? field.heir->type : nullptr,
                              {owner.pack, field.path, path}, depth + 1);
      }
      if (field.heir == nullptr && type != nullptr)
        require_dropped(field.path, owner.pack, {path, string(split_id(field.path).second)});
    }
    return saved;
  }

  void match(SavedField& field) const {
    if (field.heir->kind != field.kind || is_list(*field.heir) != field.is_list)
      throw Incompatible("the save has another kind of {}", field.path);
    const auto names = value_names_.find(field.path);
    if (names != value_names_.end() && *field.heir->of != '\0' && names->second != field.heir->of)
      field.names = names->second;
  }

  // Here and below, what has no heir is read with nowhere to put it: `at` is null.
  void list(const SavedField& field, byte* at) {
    const size_t stride = at != nullptr ? field.heir->size : 0;
    size_t left = number(max_list_bytes);
    spend(left * stride);
    byte* next = nullptr;
    if (at != nullptr) {
      world_.resize(at, stride, left);
      next = load<List>(at).data;
    }
    while (left > 0) {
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
    const auto put = [at](const auto& saved) {
      if (at != nullptr) store(at, saved);
    };
    switch (field.kind) {
      case SPN_FIELD_BOOL:
        return put(number(1) == 1);
      case SPN_FIELD_POINT:
        return put(spn_point{integer32(), integer32()});
      case SPN_FIELD_ROLL:
        return put(spn_roll{integer32(), integer32(), integer32()});
      case SPN_FIELD_ENTITY:
        return put(std::max(integer32(), 0));
      case SPN_FIELD_ROW:
        return put(row(at != nullptr));
      case SPN_FIELD_INTEGER:
        return put_integer(field, at, integer());
      case SPN_FIELD_TEXT:
        if (const string_view saved = text(); at != nullptr) world_.set_text(at, saved);
        return;
      default:
        return members(field, at);
    }
  }

  void members(const SavedField& outer, byte* at) {
    for (const SavedField& field : outer.fields) {
      byte* place = field.heir != nullptr ? at + field.heir->offset : nullptr;
      if (field.is_list) {
        list(field, place);
      } else {
        value(field, place);
      }
    }
  }

  void put_integer(const SavedField& field, byte* at, int64_t saved) {
    if (at == nullptr) return;
    const Field& heir = *field.heir;
    const int64_t value = field.names.empty() ? saved : renumbered(field, saved);
    store_integer(heir, at, value);
    if (integer_at(heir, at) != value || lacks_name(heir, value))
      throw Incompatible("the save has {} for {}, which cannot hold it", saved, field.path);
  }

  // Today's number for the same name, or for the same set of names.
  int64_t renumbered(const SavedField& field, int64_t saved) {
    spend(field.names.size() * sizeof(string));
    const Words names = items_of(field.names);
    const auto place_today = [&](uint64_t place) {
      if (place >= names.size()) throw Error("{} has a value with no name", field.path);
      if (const auto found = position_in(field.heir->of, names[place])) return *found;
      throw Incompatible(
          R"(the save has "{}" for {}, which is no longer one of its values: put it back)",
          names[place], field.path);
    };
    const auto old = static_cast<uint64_t>(saved);
    if (is_enum(*field.heir)) return static_cast<int64_t>(place_today(old));
    uint64_t bits = 0;
    for (uint64_t bit = 0; bit < std::min<size_t>(names.size(), 64); ++bit) {
      if ((old >> bit) & 1U) bits |= uint64_t{1} << place_today(bit);
    }
    return static_cast<int64_t>(bits);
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
    if (!found && needed) throw Incompatible("the save needs {} in {}", id, table);
    return found;
  }

  struct SavedRow {
    spn_row number;
    string_view table, id;
  };

  World& world_;
  std::vector<SavedRow> rows_;
  std::map<string_view, string_view, std::less<>> value_names_;  // By the path of a field.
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

void restore(World& world, spn_bytes snapshot) {
  if (world.failed) return;
  try {
    Decoder(world).snapshot(chars(snapshot.data, snapshot.size));
    audit(world, true);
    if (!world.failed) return;
    world.fault = SPN_FAULT_DAMAGED;
    world.failure = "the save is damaged: " + world.failure;
  } catch (const Incompatible& error) {
    world.fault = SPN_FAULT_INCOMPATIBLE;
    world.halt(world.registry.packs.host, error.what());
  } catch (const std::exception& error) {
    world.fault = SPN_FAULT_DAMAGED;
    world.halt(world.registry.packs.host, format("the save is damaged: {}", error.what()));
  }
}

}  // namespace spn::host
