#include "reader.hpp"

#include "values.hpp"

namespace spn::host {
namespace {

constexpr size_t max_content_list = 65'536;

Bytes list_at(const Field& field, const std::byte* at) {
  const auto list = load<List>(at);
  return {list.data, list.data + size_t{list.size} * field.size};
}

// The offset of the first element whose `part` equals the value, or else of the list's end.
size_t offset_of(const Bytes& list, size_t stride, const Field& part, size_t part_offset,
                 const std::byte* value) {
  size_t at = 0;
  while (at < list.size() && !part.same_value(&list[at + part_offset], value)) at += stride;
  return at;
}

Bytes::iterator position(Bytes& list, size_t offset) {
  return list.begin() + static_cast<std::ptrdiff_t>(offset);
}

const Field& field_named(const Type& type, std::string_view name) {
  if (const Field* field = type.find(name)) return *field;
  std::vector<std::string> valid;
  for (const Field& field : type.fields) valid.push_back(field.name);
  throw Error(R"("{}" has no key "{}"{})", type.name, name, suggestion(name, valid));
}

}  // namespace

Reader::Place Reader::Place::inner(const Field& field) const {
  return {at + field.offset, initial + field.offset, path.empty() ? "" : path + "." + field.name};
}

std::pair<std::string_view, Reader::Edit> Reader::split_edit(std::string_view key) {
  if (key.size() < 2 || (key.back() != '+' && key.back() != '-')) return {key, Edit::set};
  return {key.substr(0, key.size() - 1), key.back() == '+' ? Edit::add : Edit::remove};
}

std::string Reader::path() const {
  std::string whole;
  for (const Step& step : trail_) {
    whole += step.json->key.empty() ? fmt::format("[{}]", step.index) : "." + step.json->key;
  }
  return whole;
}

void Reader::write_row(Row& row, const Json& keys, const std::string& file, bool patch) {
  if (!keys.is(Json::Kind::object)) throw mismatch("a row's keys in braces", keys);
  row_ = &row;
  file_ = &file;
  patch_ = patch;
  for (const Json& member : keys.items) {
    trail_.push_back({&member});
    if (member.key != "like") {
      write_key(member);
    } else if (patch) {
      throw Error("only a new row can be like another");
    }
    trail_.pop_back();
  }
}

void Reader::write_field(const Field& field, const Json& json, std::byte* object) {
  assign(field, json, Edit::set, Place{object, object}.inner(field));
}

void Reader::write_key(const Json& member) {
  const auto [name, edit] = split_edit(member.key);
  const auto fits = [&](const Key& key) { return key.piece->is_in(*row_->table); };
  const Key* key = registry_.key_names.find(author_, name, fits);
  if (key == nullptr) {
    throw Error(R"({} have no key "{}"{})", row_->table->name, name,
                registry_.key_names.hint(author_, name, fits));
  }
  piece_ = key->piece;
  Place place{storage_for(*piece_), piece_->type.defaults.data()};
  if (key->field != nullptr) place = place.inner(*key->field);
  place.path = key->name;
  if (key->field != nullptr) return assign(*key->field, member, edit, place);
  if (edit != Edit::set) throw Error("only a list can be added to or taken from");
  if (member.is(Json::Kind::null)) {
    std::erase_if(row_->pieces, [&](const auto& held) { return held.first == piece_; });
    return record(place, Ledger::Change::cleared, row_->ledger.gives(*piece_, ""));
  }
  merge(piece_->type, member, place);
}

std::byte* Reader::storage_for(const Piece& piece) {
  for (const auto& [held, bytes] : row_->pieces) {
    if (held == &piece) return bytes;
  }
  return row_->pieces.emplace_back(&piece, arena_.copy(piece.type.defaults)).second;
}

void Reader::record(const Place& place, Ledger::Change change, bool differs) {
  if (place.path.empty()) return;
  row_->ledger.record({piece_, place.path, &author_, file_, change, patch_}, differs);
}

void Reader::merge(const Type& type, const Json& json, const Place& place, std::string_view tag) {
  if (!json.is(Json::Kind::object)) throw mismatch("an object", json);
  if (json.items.empty()) record(place, Ledger::Change::edited, false);
  for (const Json& member : json.items) {
    if (!tag.empty() && member.key == tag) continue;
    trail_.push_back({&member});
    const auto [name, edit] = split_edit(member.key);
    const Field& field = field_named(type, name);
    assign(field, member, edit, place.inner(field));
    trail_.pop_back();
  }
  for (const Field& field : type.fields) {
    if (!field.has(SPN_FIELD_REQUIRED)) continue;
    const Json* member = json.find(field.name);
    const bool given = place.path.empty() ? member != nullptr && !member->is(Json::Kind::null)
                                          : row_->ledger.gives(*piece_, place.inner(field).path);
    if (!given) throw Error(R"("{}" is missing)", field.name);
  }
}

void Reader::assign(const Field& field, const Json& json, Edit edit, const Place& place) {
  if (edit != Edit::set && !field.has(SPN_FIELD_LIST | SPN_FIELD_BITS)) {
    throw Error("only a list can be added to or taken from");
  }
  if (edit == Edit::set && json.is(Json::Kind::null)) {
    record(place, Ledger::Change::cleared, !field.same(place.at, place.initial));
    std::memmove(place.at, place.initial, field.width());
    return;
  }
  if (field.has(SPN_FIELD_KEYED) && edit != Edit::remove) return merge_keyed(field, json, place);
  if (field.type && !field.is_list()) return merge(*field.type, json, place);

  std::array<std::byte, sizeof(List)> before{};  // No field but a struct is wider.
  std::memcpy(before.data(), place.at, field.width());
  if (field.is_list()) {
    edit_list(field, json, edit, place.at);
  } else if (edit == Edit::set) {
    read_value(field, json, place.at);
  } else {
    const int64_t held = field.integer(place.at);
    const int64_t bits = read_integer(field, json);
    field.set_integer(place.at, edit == Edit::add ? held | bits : held & ~bits);
  }
  record(place, edit == Edit::set ? Ledger::Change::set : Ledger::Change::edited,
         patch_ && !field.same(before.data(), place.at));
}

void Reader::edit_list(const Field& field, const Json& json, Edit edit, std::byte* at) {
  Bytes list = edit == Edit::set ? elements(field, json) : list_at(field, at);
  if (edit == Edit::add) insert(field, json, list);
  if (edit == Edit::remove) {
    const bool keyed = field.has(SPN_FIELD_KEYED);
    const Field& part = keyed ? field.type->fields[0] : field;
    const Bytes unwanted = elements(part, json);
    Bytes kept;
    for (size_t i = 0; i < list.size(); i += field.size) {
      const std::byte* value = &list[i + (keyed ? part.offset : 0)];
      if (offset_of(unwanted, part.size, part, 0, value) < unwanted.size()) continue;
      kept.insert(kept.end(), position(list, i), position(list, i + field.size));
    }
    list = std::move(kept);
  }
  store_list(field, list, at);
}

void Reader::insert(const Field& field, const Json& json, Bytes& list) {
  const Json* inserted = json.find("insert");
  size_t offset = list.size();
  if (inserted != nullptr) {
    const Json* after = json.find("after");
    const Json* anchor = after != nullptr ? after : json.find("before");
    if (anchor == nullptr || json.items.size() != 2) {
      throw Error(R"("insert" goes with one other key, "after" or "before")");
    }
    trail_.push_back({anchor});
    const Bytes value = elements(field, *anchor);
    if (value.size() == field.size) offset = offset_of(list, field.size, field, 0, value.data());
    if (offset == list.size()) throw Error("the list has no such element");
    if (after != nullptr) offset += field.size;
    trail_.back() = {inserted};
  }
  const Bytes added = elements(field, inserted != nullptr ? *inserted : json);
  list.insert(position(list, offset), added.begin(), added.end());
  if (inserted != nullptr) trail_.pop_back();
}

void Reader::merge_keyed(const Field& field, const Json& json, const Place& place) {
  if (!json.is(Json::Kind::object)) throw mismatch("an object", json);
  if (json.items.empty()) record(place, Ledger::Change::edited, false);
  const Field& first = field.type->fields[0];
  const Field& second = field.type->fields[1];
  Bytes list = list_at(field, place.at);
  for (const Json& member : json.items) {
    trail_.push_back({&member});
    const auto [name, edit] = second.is_list() ? split_edit(member.key)
                                               : std::pair{std::string_view(member.key), Edit::set};
    Bytes fresh = field.type->defaults;
    std::byte* key = &fresh[first.offset];
    read_value(first, Json::word(name), key);
    const size_t offset = offset_of(list, field.size, first, first.offset, key);
    const bool known = offset < list.size();
    if (!known) list.insert(list.end(), fresh.begin(), fresh.end());

    Place entry{&list[offset + second.offset], &field.type->defaults[second.offset]};
    if (!place.path.empty()) {
      const bool by_row = first.kind == SPN_FIELD_ROW;
      entry.path =
          place.path + "." + (by_row ? row(first.of, Json::word(name)).id : std::string(name));
    }
    if (member.is(Json::Kind::null)) {
      record(entry, Ledger::Change::cleared, known);
      list.erase(position(list, offset), position(list, offset + field.size));
    } else {
      assign(second, member, edit, entry);
    }
    trail_.pop_back();
  }
  store_list(field, list, place.at);
}

Bytes Reader::elements(const Field& field, const Json& json) {
  const bool one_point = field.kind == SPN_FIELD_POINT && !json.items.empty() &&
                         !json.items.front().is(Json::Kind::array);
  const bool many = json.is(Json::Kind::array) && !one_point;
  const std::span<const Json> items = many ? one_or_many(json) : std::span(&json, 1);
  Bytes list(items.size() * field.size);
  for (size_t i = 0; i < items.size(); ++i) {
    if (many) trail_.push_back({&items[i], i});
    read_value(field, items[i], &list[i * field.size]);
    if (many) trail_.pop_back();
  }
  return list;
}

void Reader::store_list(const Field& field, const Bytes& list, std::byte* at) {
  const size_t size = list.size() / field.size;
  if (size > max_content_list) throw Error("a list may have {} elements", max_content_list);
  store(at, List{size == 0 ? nullptr : arena_.copy(list), static_cast<uint32_t>(size), 0});
}

void Reader::read_value(const Field& field, const Json& json, std::byte* at) {
  switch (field.kind) {
    case SPN_FIELD_INTEGER:
      return field.set_integer(at, read_integer(field, json));
    case SPN_FIELD_BOOL:
      return store(at, read_bool(json));
    case SPN_FIELD_POINT:
      return store(at, read_point(json));
    case SPN_FIELD_ROLL:
      return store(at, read_roll(json));
    case SPN_FIELD_ENTITY:
      throw Error("content cannot name an entity");
    case SPN_FIELD_ROW:
      return store(at, row(field.of, json).number);
    case SPN_FIELD_TEXT:
      return store(at, arena_.text(read_text(json)));
    case SPN_FIELD_STRUCT:
      std::copy(field.type->defaults.begin(), field.type->defaults.end(), at);
      return merge(*field.type, json, {at, field.type->defaults.data()});
    case SPN_FIELD_VARIANT:
      return store(at, read_variant(field, json));
  }
}

const Row& Reader::row(std::string_view tables, const Json& json) const {
  if (!json.is_text()) throw mismatch("an id in quotes", json);
  const Row* found = registry_.find_row(author_, tables, json.text);
  // While content loads, a reference to a deleted row may still be patched away.
  const bool loaded = registry_.no_facets != nullptr;
  if (found == nullptr || (loaded && !found->kept())) {
    throw registry_.no_such_row(author_, tables, json.text);
  }
  if (found->fate == Row::Fate::left_out) throw LeftOut(found->id);
  return *found;
}

spn_variant Reader::read_variant(const Field& field, const Json& json) {
  const Family& family = look_up(registry_.families, field.of, "family");
  if (!json.is_text() && !json.is(Json::Kind::object)) throw mismatch("an object", json);
  const Json* tag = json.is_text() ? &json : json.find(family.tag);
  if (tag == nullptr && family.fallback.empty()) throw Error(R"("{}" is missing)", family.tag);
  const Pack& asker = tag != nullptr ? author_ : *family.pack;
  const std::string& name = tag != nullptr ? read_text(*tag) : family.fallback;
  const Case* chosen = family.names.find(asker, name, Names<const Case>::any);
  if (chosen == nullptr) {
    throw Error(R"(there is no {} "{}"{})", family.name, name,
                family.names.hint(asker, name, Names<const Case>::any));
  }
  const Json no_keys{.kind = Json::Kind::object};
  std::byte* parameters = new_parameters(chosen->type, arena_);
  merge(chosen->type, json.is_text() ? no_keys : json, {parameters, chosen->type.defaults.data()},
        family.tag);
  return {chosen->which, parameters};
}

}  // namespace spn::host
