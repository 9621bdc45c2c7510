// Reads JSON into described structs, with names meaning what they do to the pack that wrote it.
// Rows that are alike share their lists and cases, so those are copied before they are changed.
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
inline void require_right_to_edit(const Pack& author, const Pack& table_owner) {
  if (author.role == SPN_ROLE_RULES || table_owner.role != SPN_ROLE_RULES) return;
  throw Error("a {} pack may not change the rules' content", role_names[author.role]);
}

class Reader {
 public:
  Reader(const Registry& registry, Arena& arena, const Pack& author)
      : registry_(registry), arena_(arena), author_(&author) {}

  void speak_for(const Pack& author) { author_ = &author; }

  // Lays the keys of a definition or a patch over a row.
  [[gnu::flatten]] void write_row(const Table& table, RowDraft& row, const Json& keys,
                                  uint32_t file, bool patch) {
    table_ = &table;
    row_ = &row;
    file_ = file;
    patch_ = patch;
    row.open_source(patch);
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

  const Row& row(const char* tables, const Json& id) {
    const string_view spelling = id.as_text();
    const Row& found = *rows_.recall(author_, tables, spelling, [&] {
      return registry_.find_row(*author_, tables, spelling, SPN_REQUIRED);
    });
    if (found.fate == Row::kept) return found;
    if (registry_.kept.empty()) throw LeftOut(string(found.id));
    throw Error("{} is deleted or left out", found.id);
  }

  // After an error: "file:line: path", given those of the outermost object.
  string where(string_view file, uint32_t line, string path) const {
    for (const auto& [json, index] : trail_) {
      const string dot = path.empty() ? "" : ".";
      path += json->key.empty() ? format("[{}]", index) : dot + string(json->key);
    }
    if (!trail_.empty()) line = trail_.back().first->line;
    return format("{}:{}{}{}", file, line, path.empty() ? "" : ": ", path);
  }
  string outermost_key() const { return string(trail_.empty() ? "" : trail_[0].first->key); }

 private:
  // Where a value lies. While a list or a case is being filled there is no path: it counts as one.
  struct Place {
    byte* at;
    const byte* initial;
    const char* path = nullptr;
  };

  // The elements of a list, end to end.
  using Elements = std::span<byte>;

  // An error leaves a trail, to say where it came from.
  void inside(const Json& json, size_t index, const auto& action) try {
    action();
  } catch (const Error&) {
    trail_.emplace(trail_.begin(), &json, index);
    throw;
  }

  const char* path_to(const Place& outer, const auto& step, char mark = '.') {
    return outer.path != nullptr ? arena_.join(outer.path, mark, step) : nullptr;
  }

  Place inner(const Place& outer, const Field& field) {
    return {outer.at + field.offset, outer.initial + field.offset, path_to(outer, field.name)};
  }

  // The first of the elements, each `stride` long, in which `part` has the value. Or null.
  byte* find(Elements list, size_t stride, const Field& part, const byte* value) const {
    arena_.spend(list.size());
    for (size_t at = 0; at < list.size(); at += stride) {
      if (registry_.same(part, &list[at + part.offset], value)) return &list[at];
    }
    return nullptr;
  }

  void record(const Place& place, Origin::Change change, bool differs) {
    if (place.path == nullptr) return;
    arena_.spend(sizeof(Origin) + row_->origins.size());
    row_->record({place.path, file_, part_, change}, differs, registry_.files);
  }

  void write_key(const Json& member) {
    const Edit edit = edit_of(member.key);
    const auto fits = [&](const Key& key) { return key.part->is_in[table_->index]; };
    const Key& key = *keys_.recall(author_, table_, edit.name, [&] {
      return &registry_.keys.require(*author_, edit.name, "key", fits);
    });
    if (key.pack->role == SPN_ROLE_RULES) require_right_to_edit(*author_, *table_->pack);
    part_ = key.part->tag();
    const auto initial = defaults(*key.part->type);
    byte* object = row_->find(key.part);
    if (object == nullptr) object = row_->parts.emplace_back(key.part, arena_.copy(initial)).second;
    assign(key.field, member, edit,
           {object + key.field.offset, &initial[key.field.offset], key.name.data()});
  }

  static const Field& field_named(const Type& type, string_view name) {
    for (const Field& field : fields(type)) {
      if (name.starts_with(*field.name) && field.name == name) return field;
    }
    Words valid;
    for (const Field& field : fields(type)) valid.emplace_back(field.name);
    throw unknown("key", name, valid);
  }

  [[gnu::flatten, gnu::noinline]] void merge(const Type& type, const Json& json, const Place& place,
                                             string_view tag = "") {
    if (json.members().empty()) record(place, Origin::edited, false);
    for (const Json& member : json.items()) {
      if (!tag.empty() && member.key == tag) continue;
      inside(member, 0, [&] {
        const Edit edit = edit_of(member.key);
        const Field& field = field_named(type, edit.name);
        assign(field, member, edit, inner(place, field));
      });
    }
    for (const Field& field : fields(type)) {
      if (field.flags & SPN_FIELD_REQUIRED && !has(field, json, place))
        throw Error(R"("{}" is missing)", field.name);
    }
  }

  // Whether the object gives the field, or something earlier did.
  bool has(const Field& field, const Json& object, const Place& outer) {
    if (const Json* member = object.find(field.name)) return member->kind != Json::null;
    const auto [at, initial, path] = inner(outer, field);
    return path != nullptr && (row_->gives(part_, path) || !registry_.same(field, at, initial));
  }

  void assign(const Field& field, const Json& json, const Edit& edit, const Place& place) {
    const bool is_single =
        !is_list(field) && field.type == nullptr && field.kind != SPN_FIELD_VARIANT;
    if (patch_ || !is_single || edit.sort != Edit::set || json.kind == Json::null)
      return lay_over(field, json, edit, place);
    read_value(field, json, place.at);
    record(place, Origin::set, false);
  }

  // An assignment that has to take account of what is there.
  [[gnu::noinline]] void lay_over(const Field& field, const Json& json, const Edit& edit,
                                  const Place& place) {
    if (edit.sort == Edit::element) return assign_element(field, json, edit.index, place);
    const bool sets = edit.sort == Edit::set;
    if (!sets && !is_many(field)) throw Error("only a list can be added to or taken from");
    const bool resets = sets && json.kind == Json::null;
    if (!resets && field.flags & SPN_FIELD_KEYED && edit.sort != Edit::remove)
      return merge_keyed(field, json, place);
    if (!resets && !is_many(field) && field.type != nullptr && !has_short_form(field))
      return merge(*field.type, json, place);
    if (field.kind == SPN_FIELD_VARIANT && !is_list(field) && merge_case(field, json, place))
      return;

    const Bytes before(place.at, place.at + (patch_ ? width(field) : 0));
    Origin::Change change = sets ? Origin::set : Origin::edited;
    if (resets) {
      std::memcpy(place.at, place.initial, width(field));
      change = Origin::cleared;
    } else if (!is_list(field) && sets) {
      read_value(field, json, place.at);
    } else if (!is_list(field)) {
      const int64_t bits = read_integer(field, json);
      const int64_t old = integer_at(field, place.at);
      store_integer(field, place.at, edit.sort == Edit::add ? old | bits : old & ~bits);
    } else if (edit.sort == Edit::add) {
      change = insert(field, json, place.at);
    } else {
      store_list(field, sets ? read_elements(field, json) : without(field, json, place.at),
                 place.at);
    }
    record(place, change, patch_ && !registry_.same(field, before.data(), place.at));
  }

  // An object that names no case is laid over the one that is there, if any.
  bool merge_case(const Field& field, const Json& json, const Place& place) {
    const auto [which, parameters] = load<spn_variant>(place.at);
    if (parameters == nullptr || json.kind != Json::object) return false;
    const Family& family = family_of(field);
    if (json.find(family.tag) != nullptr) return false;
    const Type& type = *family.cases.all[which].type;
    byte* const own = arena_.copy(std::span(static_cast<const byte*>(parameters), type.size));
    store(place.at, spn_variant{which, own});
    merge(type, json, {own, defaults(type).data(), place.path});
    return true;
  }

  void assign_element(const Field& field, const Json& json, string_view index, const Place& place) {
    if (!is_list(field) || field.flags & SPN_FIELD_KEYED) throw Error("only a list has positions");
    const auto list = load<List>(place.at);
    const auto position = static_cast<size_t>(parse_integer(index).value_or(-1));
    if (position >= list.size) throw Error("the list has {} items, counted from 0", list.size);
    if (json.kind == Json::null) throw Error(R"(to remove an item, use "{}-")", field.name);
    const byte* initial = field.type != nullptr ? defaults(*field.type).data() : nullptr;
    const char* path = path_to(place, format("{}]", position), '[');
    byte* const own = arena_.copy(elements_at(field, place.at));
    store(place.at, List{own, list.size, 0});
    assign(element_of(field), json, {}, {own + position * field.size, initial, path});
  }

  Elements without(const Field& field, const Json& json, const byte* at) {
    const bool keyed = field.flags & SPN_FIELD_KEYED;
    const Field part = element_of(keyed ? field.type->fields[0] : field);
    const size_t offset = keyed ? field.type->fields[0].offset : 0;
    const Elements unwanted = read_elements(part, json);
    const Elements list = elements_at(field, at);
    byte* const first = arena_.array(list.size());
    byte* end = first;
    for (size_t i = 0; i < list.size(); i += field.size) {
      if (!find(unwanted, part.size, part, &list[i + offset]))
        end = std::copy_n(&list[i], field.size, end);
    }
    return {first, end};
  }

  Origin::Change insert(const Field& field, const Json& json, byte* at) {
    const Elements list = elements_at(field, at);
    const Json* inserted = json.find("insert");
    byte* const end = list.data() + list.size();
    byte* place = end;
    if (inserted != nullptr) {
      const Json* anchor = json.find(json.find("after") ? "after" : "before");
      if (!anchor || json.items().size() != 2) throw Error(R"("insert" takes "after" or "before")");
      const Elements one = read_elements(field, *anchor);
      place = one.size() == field.size ? find(list, field.size, element_of(field), one.data())
                                       : nullptr;
      if (place == nullptr) throw Error(R"(its "{}" is not in the list)", anchor->key);
      if (anchor->key == "after") place += field.size;
    }
    const Elements added = read_elements(field, inserted != nullptr ? *inserted : json);
    const Elements all = room_for(field, (list.size() + added.size()) / field.size);
    byte* next = std::copy(list.data(), place, all.data());
    next = std::copy(added.begin(), added.end(), next);
    std::copy(place, end, next);
    store_list(field, all, at);
    return place == end ? Origin::appended : Origin::edited;
  }

  [[gnu::flatten, gnu::noinline]] void merge_keyed(const Field& field, const Json& json,
                                                   const Place& place) {
    if (json.members().empty()) record(place, Origin::edited, false);
    const Elements old = elements_at(field, place.at);
    byte* first = room_for(field, old.size() / field.size + json.items().size()).data();
    Elements list(first, std::copy(old.begin(), old.end(), first));
    for (const Json& member : json.items())
      inside(member, 0, [&] { list = merge_pair(*field.type, member, place, list); });
    store_list(field, list, place.at);
  }

  // There is room for another pair after the list.
  Elements merge_pair(const Type& pair, const Json& member, const Place& outer, Elements list) {
    const Field& first = pair.fields[0];
    const Field& second = pair.fields[1];
    const Edit edit = is_list(second) ? edit_of(member.key) : Edit{member.key};
    const byte* initial = defaults(pair).data();
    byte* const fresh = list.data() + list.size();
    std::memcpy(fresh, initial, pair.size);
    read_value(first, {Json::word, edit.name}, fresh + first.offset);
    byte* entry = find(list, pair.size, first, fresh + first.offset);
    if (entry == nullptr) {
      entry = fresh;
      list = {list.data(), fresh + pair.size};
    }
    const bool by_row = first.kind == SPN_FIELD_ROW;
    const string_view canonical =
        by_row ? registry_.numbered[load<uint32_t>(entry + first.offset)]->id : edit.name;
    assign(second, member, edit,
           {entry + second.offset, initial + second.offset, path_to(outer, canonical)});
    if (member.kind != Json::null) return list;
    return {list.data(), std::copy(entry + pair.size, list.data() + list.size(), entry)};
  }

  [[gnu::flatten, gnu::noinline]] Elements read_elements(const Field& field, const Json& json) {
    const bool one_point = field.kind == SPN_FIELD_POINT && !json.items().empty() &&
                           json.items()[0].kind != Json::array;
    const auto items = one_point ? std::span(&json, 1) : json.each();
    const Elements list = room_for(field, items.size());
    for (size_t i = 0; i < items.size(); ++i) {
      const auto fill = [&] { read_value(field, items[i], &list[i * field.size]); };
      if (&items[i] == &json) {
        fill();
      } else {
        inside(items[i], i, fill);
      }
    }
    return list;
  }

  Elements room_for(const Field& field, size_t count) {
    if (count > max_content_list) throw Error("a list may have {} items", max_content_list);
    return {arena_.array(count * field.size), count * field.size};
  }

  static void store_list(const Field& field, Elements list, byte* at) {
    const auto count = static_cast<uint32_t>(list.size() / field.size);
    store(at, List{count == 0 ? nullptr : list.data(), count, 0});
  }

  [[gnu::flatten, gnu::noinline]] void read_value(const Field& field, const Json& json, byte* at) {
    if (field.kind == SPN_FIELD_INTEGER) return store_integer(field, at, read_integer(field, json));
    if (field.kind == SPN_FIELD_BOOL) return store(at, json.as_bool());
    if (field.kind == SPN_FIELD_POINT) return store(at, json.as_point());
    if (field.kind == SPN_FIELD_ROLL) return store(at, json.as_roll());
    if (field.kind == SPN_FIELD_ROW) return store(at, row(field.of, json).number);
    if (field.kind == SPN_FIELD_TEXT) return store(at, arena_.text(json.as_text()));
    if (field.kind == SPN_FIELD_VARIANT) return store(at, read_variant(field, json));
    if (field.kind == SPN_FIELD_ENTITY) throw Error("content cannot name an entity");
    std::memcpy(at, field.type->defaults, field.size);
    if (has_short_form(field) && json.kind != Json::object) {
      const Field* flag = json.kind == Json::boolean ? short_flag(*field.type) : nullptr;
      const Field& part = flag != nullptr ? *flag : field.type->fields[0];
      return read_value(part, json, at + part.offset);
    }
    merge(*field.type, json, {at, defaults(*field.type).data()});
  }

  int64_t read_integer(const Field& field, const Json& json) {
    if (*field.of == '\0') return json.as_integer(field.minimum, field.maximum);
    const auto position = [&](const Json& name) {
      return positions_.recall(nullptr, field.of, name.as_text(), [&] {
        if (const auto found = position_in(field.of, name.text())) return *found;
        throw unknown("value", name.text(), items_of(field.of));
      });
    };
    if (is_enum(field)) return static_cast<int64_t>(position(json));
    uint64_t bits = 0;
    for (const Json& name : json.each()) bits |= uint64_t{1} << position(name);
    return static_cast<int64_t>(bits);
  }

  const Family& family_of(const Field& field) {
    return *families_.recall(nullptr, field.of, "",
                             [&] { return &registry_.families.require(field.of, "family"); });
  }

  spn_variant read_variant(const Field& field, const Json& json) {
    const Family& family = family_of(field);
    const Json* tag = json.is_text() ? &json : json.find(family.tag);
    if (!tag && family.fallback.empty()) throw json.mismatch(format(R"(the key "{}")", family.tag));
    const string_view name = tag ? tag->as_text() : family.fallback;
    const Pack* asker = tag ? author_ : family.pack;
    const Case& chosen = *cases_.recall(
        asker, &family, name, [&] { return &family.cases.require(*asker, name, field.of); });
    const Json no_keys(Json::object, std::span<const Json>());
    return {chosen.which, read(*chosen.type, json.is_text() ? no_keys : json, family.tag)};
  }

  const Registry& registry_;
  Arena& arena_;
  const Pack* author_;
  std::vector<std::pair<const Json*, size_t>> trail_;  // With the index of each in its array.
  const Table* table_ = nullptr;
  RowDraft* row_ = nullptr;
  uint16_t part_ = 0;  // Its tag.
  uint32_t file_ = 0;
  bool patch_ = false;
  Meanings<const Row*> rows_;
  Meanings<const Key*> keys_;
  Meanings<const Family*> families_;
  Meanings<const Case*> cases_;
  Meanings<size_t> positions_;  // Of named values.
};

}  // namespace spn::host
