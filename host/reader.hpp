// Reads JSON into described structs, with names meaning what they do to the pack that wrote it.
#pragma once

#include "json.hpp"
#include "registry.hpp"

namespace spn::host {

inline constexpr size_t max_content_list = 65'536;

// Thrown on meeting a row that was left out: whatever refers to one is left out too.
struct LeftOut : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Saves and recordings take no account of the other roles' packs, so those may not shape the rules.
inline void require_leave(const Pack& author, const Pack& table_owner) {
  if (author.role == SPN_ROLE_RULES || table_owner.role != SPN_ROLE_RULES) return;
  throw Error("a {} pack may not change the rules' content", role_names[author.role]);
}

class Reader {
 public:
  Reader(const Registry& registry, Arena& arena, const Pack& author)
      : registry_(registry), arena_(arena), author_(author) {}

  // Lays the keys of a definition or a patch over a row.
  void write_row(Row& row, const Json& keys, string_view file, bool patch) {
    row_ = &row;
    file_ = file;
    patch_ = patch;
    for (const Json& member : keys.members()) {
      if (patch || (member.key != "like"sv && member.key != "was"sv))
        inside(member, 0, [&] { write_key(member); });
    }
  }

  // Reads a struct that is in no row.
  byte* read(const Type& type, const Json& json, string_view tag = "") {
    byte* object = arena_.copy(defaults(type));
    merge(type, json, {object, defaults(type).data()}, tag);
    return object;
  }

  const Row& row(string_view tables, const Json& id) const {
    const Row& found = *registry_.find_row(author_, tables, id.as_text(), SPN_REQUIRED);
    if (found.fate == Row::kept) return found;
    if (registry_.kept.empty()) throw LeftOut(found.id);
    throw Error("{} is deleted or left out", found.id);
  }

  // After an error: "file:line: path", given those of the outermost object.
  string where(string_view file, uint32_t line, string path) const {
    for (const auto& [json, index] : trail_) {
      path += json->key.empty() ? format("[{}]", index) : (path.empty() ? "" : ".") + json->key;
    }
    return format("{}:{}: {}", file, trail_.empty() ? line : trail_.back().first->line, path);
  }
  string outermost_key() const { return trail_.empty() ? "" : trail_[0].first->key; }

 private:
  enum Edit : uint8_t { set, add, remove };
  using Elements = std::vector<Bytes>;

  // Where a value lies. Inside a list or a variant there is no path: nothing there can be patched.
  struct Place {
    Place inner(const Field& field) const {
      return {at + field.offset, initial + field.offset,
              path.empty() ? "" : path + "." + field.name};
    }
    byte* at;
    const byte* initial;
    string path{};
  };

  // An exception leaves the trail as it is, to say where it came from.
  void inside(const Json& json, size_t index, const auto& action) {
    trail_.emplace_back(&json, index);
    action();
    trail_.pop_back();
  }

  static std::pair<string_view, Edit> split_edit(string_view key) {
    if (key.size() < 2 || (key.back() != '+' && key.back() != '-')) return {key, set};
    return {key.substr(0, key.size() - 1), key.back() == '+' ? add : remove};
  }

  // Equal values, and only those, have equal fingerprints.
  string fingerprint(const Field& field, const byte* at) const {
    if (field.kind == SPN_FIELD_ROW && !is_list(field)) return string(chars(at, field.size));
    string print;
    registry_.walk(field, at,
                   [&](const Field& /*part*/, string_view bytes) { (print += bytes) += '\0'; });
    return print;
  }

  Elements::iterator position(Elements& list, const Field& part, size_t offset, const byte* value) {
    return std::find_if(list.begin(), list.end(),
                        [&, wanted = fingerprint(part, value)](auto& element) {
                          return fingerprint(part, &element[offset]) == wanted;
                        });
  }

  void record(const Place& place, Ledger::Change change, bool differs) {
    if (place.path.empty()) return;
    row_->ledger.record({piece_, place.path, &author_, file_, change, patch_}, differs);
  }

  void write_key(const Json& member) {
    const auto [name, edit] = split_edit(member.key);
    const auto fits = [&](const Key& key) { return key.piece->is_in(row_->table); };
    const Key& key = registry_.keys.require(author_, name, "key", fits);
    if (author_.role != SPN_ROLE_RULES && key.pack->role == SPN_ROLE_RULES)
      require_leave(author_, *registry_.tables.find(row_->table)->second.pack);
    const auto initial = defaults(*(piece_ = key.piece)->type);
    auto& pieces = row_->pieces;
    auto held =
        std::find_if(pieces.begin(), pieces.end(), [&](auto& p) { return p.first == key.piece; });
    if (held == pieces.end()) held = pieces.emplace(held, key.piece, arena_.copy(initial));
    assign(key.field, member, edit,
           {held->second + key.field.offset, &initial[key.field.offset], key.name});
  }

  static const Field& field_named(const Type& type, string_view name) {
    for (const Field& field : fields(type)) {
      if (field.name == name) return field;
    }
    Words valid;
    for (const Field& field : fields(type)) valid.emplace_back(field.name);
    throw unknown("key", name, valid);
  }

  void merge(const Type& type, const Json& json, const Place& place, string_view tag = "") {
    if (json.members().empty()) record(place, Ledger::edited, false);
    for (const Json& member : json.items) {
      if (!tag.empty() && member.key == tag) continue;
      inside(member, 0, [&] {
        const auto [name, edit] = split_edit(member.key);
        const Field& field = field_named(type, name);
        assign(field, member, edit, place.inner(field));
      });
    }
    for (const Field& field : fields(type)) {
      if (!(field.flags & SPN_FIELD_REQUIRED)) continue;
      const Json* member = json.find(field.name);
      if (member != nullptr && member->kind != Json::null) continue;
      if (!place.path.empty() && row_->ledger.gives(*piece_, place.inner(field).path)) continue;
      throw Error(R"("{}" is missing)", field.name);
    }
  }

  void assign(const Field& field, const Json& json, Edit edit, const Place& place) {
    const bool many = field.flags & (SPN_FIELD_LIST | SPN_FIELD_BITS);
    if (edit != set && !many) throw Error("only a list can be added to or taken from");
    const bool resets = edit == set && json.kind == Json::null;
    if (!resets && field.flags & SPN_FIELD_KEYED && edit != remove)
      return merge_keyed(field, json, place);
    if (!resets && field.type != nullptr && !many) return merge(*field.type, json, place);

    const string before = patch_ ? fingerprint(field, place.at) : "";
    if (resets) {
      std::memcpy(place.at, place.initial, width(field));
    } else if (is_list(field)) {
      edit_list(field, json, edit, place.at);
    } else if (edit == set) {
      read_value(field, json, place.at);
    } else {
      const int64_t bits = json.as_integer(field);
      store_integer(field, place.at,
                    (integer_at(field, place.at) | bits) ^ (edit == add ? 0 : bits));
    }
    const Ledger::Change change = edit == set ? Ledger::set : Ledger::edited;
    record(place, resets ? Ledger::cleared : change,
           patch_ && before != fingerprint(field, place.at));
  }

  void edit_list(const Field& field, const Json& json, Edit edit, byte* at) {
    Elements list = edit == set ? read_elements(field, json) : elements_at(field, at);
    if (edit == add) insert(field, json, list);
    if (edit == remove) {
      const bool keyed = field.flags & SPN_FIELD_KEYED;
      const Field part = keyed ? field.type->fields[0] : element_of(field);
      Elements unwanted = read_elements(part, json);
      std::erase_if(list, [&](const Bytes& element) {
        return position(unwanted, part, 0, &element[keyed ? part.offset : 0]) != unwanted.end();
      });
    }
    store_list(field, list, at);
  }

  void insert(const Field& field, const Json& json, Elements& list) {
    const Json* inserted = json.find("insert");
    auto place = list.end();
    if (inserted != nullptr) {
      const Json* anchor = json.find(json.find("after") ? "after" : "before");
      if (!anchor || json.items.size() != 2) throw Error(R"("insert" takes "after" or "before")");
      const Elements one = read_elements(field, *anchor);
      if (one.size() == 1) place = position(list, element_of(field), 0, one[0].data());
      if (place == list.end()) throw Error(R"(its "{}" is not in the list)", anchor->key);
      if (anchor->key == "after") ++place;
    }
    const Elements added = read_elements(field, inserted != nullptr ? *inserted : json);
    list.insert(place, added.begin(), added.end());
  }

  void merge_keyed(const Field& field, const Json& json, const Place& place) {
    if (json.members().empty()) record(place, Ledger::edited, false);
    Elements list = elements_at(field, place.at);
    for (const Json& member : json.items) {
      inside(member, 0, [&] { merge_pair(*field.type, member, place.path, list); });
    }
    store_list(field, list, place.at);
  }

  void merge_pair(const Type& pair, const Json& member, const string& path, Elements& list) {
    const Field& first = pair.fields[0];
    const Field& second = pair.fields[1];
    const auto [name, edit] =
        is_list(second) ? split_edit(member.key) : std::pair(string_view(member.key), set);
    const Json key{Json::word, string(name)};
    Bytes fresh(defaults(pair).begin(), defaults(pair).end());
    read_value(first, key, &fresh[first.offset]);
    auto entry = position(list, first, first.offset, &fresh[first.offset]);
    if (entry == list.end()) entry = list.insert(entry, fresh);
    Place place = Place{entry->data(), fresh.data()}.inner(second);
    const bool by_row = first.kind == SPN_FIELD_ROW;
    const string& canonical =
        by_row ? registry_.rows.all[load<uint32_t>(&fresh[first.offset]) - 1].id : key.text;
    if (!path.empty()) place.path = path + "." + canonical;
    assign(second, member, edit, place);
    if (member.kind == Json::null) list.erase(entry);
  }

  Elements read_elements(const Field& field, const Json& json) {
    const bool one_point =
        field.kind == SPN_FIELD_POINT && !json.items.empty() && json.items[0].kind != Json::array;
    Elements list;
    for (const Json& item : one_point ? std::span(&json, 1) : json.each()) {
      const auto append = [&] { read_value(field, item, list.emplace_back(field.size).data()); };
      &item == &json ? append() : inside(item, list.size(), append);
    }
    return list;
  }

  static Elements elements_at(const Field& field, const byte* at) {
    const auto [data, size, capacity] = load<List>(at);
    Elements list;
    for (size_t i = 0; i < size; ++i)
      list.emplace_back(data + i * field.size, data + (i + 1) * field.size);
    return list;
  }

  void store_list(const Field& field, const Elements& list, byte* at) {
    if (list.size() > max_content_list) throw Error("a list may have {} items", max_content_list);
    byte* next = list.empty() ? nullptr : arena_.array(list.size() * field.size);
    store(at, List{next, static_cast<uint32_t>(list.size()), 0});
    for (const Bytes& element : list) next = std::copy(element.begin(), element.end(), next);
  }

  void read_value(const Field& field, const Json& json, byte* at) {
    if (field.kind == SPN_FIELD_INTEGER) return store_integer(field, at, json.as_integer(field));
    if (field.kind == SPN_FIELD_BOOL) return store(at, json.as_bool());
    if (field.kind == SPN_FIELD_POINT) return store(at, json.as_point());
    if (field.kind == SPN_FIELD_ROLL) return store(at, json.as_roll());
    if (field.kind == SPN_FIELD_ROW) return store(at, row(field.of, json).number);
    if (field.kind == SPN_FIELD_TEXT) return store(at, arena_.text(json.as_text()));
    if (field.kind == SPN_FIELD_VARIANT) return store(at, read_variant(field, json));
    if (field.kind == SPN_FIELD_ENTITY) throw Error("content cannot name an entity");
    std::memcpy(at, field.type->defaults, field.size);
    merge(*field.type, json, {at, defaults(*field.type).data()});
  }

  spn_variant read_variant(const Field& field, const Json& json) {
    const Family& family = registry_.families.require(field.of, "family");
    const Json* tag = json.is_text() ? &json : json.find(family.tag);
    if (!tag && family.fallback.empty()) throw json.mismatch(format(R"(the key "{}")", family.tag));
    const Case& chosen = tag ? family.cases.require(author_, tag->as_text(), field.of)
                             : family.cases.require(*family.pack, family.fallback, field.of);
    const Json no_keys{Json::object};
    return {chosen.which, read(*chosen.type, json.is_text() ? no_keys : json, family.tag)};
  }

  const Registry& registry_;
  Arena& arena_;
  const Pack& author_;
  std::vector<std::pair<const Json*, size_t>> trail_;  // With the index of each in its array.
  Row* row_ = nullptr;
  const Piece* piece_ = nullptr;
  string_view file_;
  bool patch_ = false;
};

}  // namespace spn::host
