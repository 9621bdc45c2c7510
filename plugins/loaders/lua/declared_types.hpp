// Describes a script's own structs to the host, from tables such as
//   {piety = {"int", min = 0, max = 100}, altar = "point"}
#pragma once

#include <fmt/ranges.h>

#include "options.hpp"
#include "writing.hpp"

namespace spn::lua {

// It keeps all that it makes.
class DeclaredTypes {
 public:
  // Fields lie in order of name. `index` may hold nil, for none.
  spn_type& read_type(Runtime& game, string_view name, int index, int depth = 0) {
    if (depth > deepest) refuse("it nests too deep");
    const Words keys = lua_isnoneornil(game.lua(), index) ? Words{} : keys_of(game.lua(), index);
    return read_fields(game, name, index, keys, depth);
  }

  // Any script may change what a script has declared, as no value of it can crash the game.
  spn_type& read_component(Runtime& game, string_view name, int index) {
    const size_t first = fields_.size();
    spn_type& type = read_type(game, name, index);
    for (spn_field& field : fields_[first]) field.flags |= SPN_FIELD_OPEN;
    return type;
  }

  // The same struct, as the payload of an event. Its fields that are open are amendable.
  const spn_shape& shape_of(const spn_type& type) {
    constexpr std::array kinds{SPN_VALUE_SIGNED, SPN_VALUE_BOOL,   SPN_VALUE_POINT,
                               SPN_VALUE_ROLL,   SPN_VALUE_ENTITY, SPN_VALUE_ROW,
                               SPN_VALUE_TEXT,   SPN_VALUE_STRUCT, SPN_VALUE_VARIANT};
    std::vector<spn_value>& values = values_.emplace_back();
    for (const spn_field& field : described::fields(type)) {
      spn_value value{field.name, kinds.at(field.kind), field.size, field.offset};
      if (described::is_list(field)) value.flags |= SPN_VALUE_LIST;
      if (field.flags & SPN_FIELD_OPEN) value.flags |= SPN_VALUE_AMENDABLE;
      if (field.flags & SPN_FIELD_BITS) value.flags |= SPN_VALUE_BITS;
      if (field.type != nullptr) value.shape = &shape_of(*field.type);
      if (field.kind == SPN_FIELD_INTEGER && *field.of != '\0') {
        value.kind = field.flags & SPN_FIELD_BITS ? SPN_VALUE_UNSIGNED : SPN_VALUE_ENUM;
        value.shape = &constants_of(field);
      } else if (*field.of != '\0') {
        value.of = field.of;
      }
      value.doc = field.doc;
      values.push_back(value);
    }
    return shapes_.emplace_back(
        spn_shape{.name = type.name, .size = type.size, .fields = lend(values)});
  }

  const char* keep(string_view text) { return texts_.emplace_back(text).c_str(); }

 private:
  static constexpr int deepest = 8;

  struct Sort {
    string_view name;
    spn_field_kind kind;
    uint32_t size;
    uint32_t flags;
  };
  static constexpr std::array<Sort, 13> sorts{
      {{"int", SPN_FIELD_INTEGER, sizeof(int32_t)},
       {"bool", SPN_FIELD_BOOL, sizeof(bool)},
       {"choice", SPN_FIELD_INTEGER, sizeof(int32_t)},
       {"flags", SPN_FIELD_INTEGER, sizeof(int32_t), SPN_FIELD_BITS},
       {"point", SPN_FIELD_POINT, sizeof(Point)},
       {"roll", SPN_FIELD_ROLL, sizeof(Roll)},
       {"text", SPN_FIELD_TEXT, sizeof(Text)},
       {"entity", SPN_FIELD_ENTITY, sizeof(Entity)},
       {"row", SPN_FIELD_ROW, sizeof(Row)},
       {"record", SPN_FIELD_STRUCT, 0},
       {"pairs", SPN_FIELD_STRUCT, 0, SPN_FIELD_LIST | SPN_FIELD_KEYED},
       {"effects", SPN_FIELD_VARIANT, sizeof(Variant), SPN_FIELD_LIST},
       {"case", SPN_FIELD_VARIANT, sizeof(Variant)}}};

  spn_type& read_fields(Runtime& game, string_view name, int index, const Words& keys, int depth) {
    lua_State* lua = game.lua();
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    std::vector<spn_field>& fields = fields_.emplace_back();
    std::vector<byte>& defaults = defaults_.emplace_back();
    for (const string& key : keys) {
      lua_getfield(lua, index, key.c_str());
      concerning(key, [&] { fields.push_back(read_field(game, key, defaults, depth)); });
      lua_pop(lua, 1);
    }
    defaults.resize(std::max(aligned(defaults.size()), alignof(void*)));
    return types_.emplace_back(spn_type{keep(name), static_cast<uint32_t>(defaults.size()),
                                        defaults.data(), fields.data(),
                                        static_cast<uint32_t>(fields.size())});
  }

  static size_t aligned(size_t offset) {
    return (offset + alignof(void*) - 1) / alignof(void*) * alignof(void*);
  }

  // From the top of the stack. It goes at the end of the struct, whose defaults grow.
  spn_field read_field(Runtime& game, const string& name, std::vector<byte>& defaults, int depth) {
    lua_State* lua = game.lua();
    const int given = lua_gettop(lua);
    const Sort& sort = sort_at(lua, given);
    if (!lua_istable(lua, given)) lua_pushnil(lua);
    const Options options(
        lua, lua_gettop(lua),
        items_of("min,max,default,of,list,required,doc,was,fields,key,value,amendable"));
    spn_field field{keep(name), keep(options.text("doc")), sort.kind};
    field.size = sort.size;
    field.flags = sort.flags;
    if (options.flag("list")) field.flags |= SPN_FIELD_LIST;
    if (options.flag("required")) field.flags |= SPN_FIELD_REQUIRED;
    if (options.flag("amendable")) field.flags |= SPN_FIELD_OPEN;
    field.minimum = options.integer("min", INT32_MIN);
    field.maximum = options.integer("max", INT32_MAX);
    field.of = keep(options.text("of", sort.name == "effects" ? "verb" : ""));
    field.was = keep(options.text("was"));
    if (lists("choice,flags,case", sort.name) && *field.of == '\0') refuse(R"("of" is missing)");
    if (sort.name == "flags" && count_of(field.of) > 31) refuse("there may be 31 flags");
    if (sort.name == "record")
      options.with("fields",
                   [&](int fields) { field.type = &read_type(game, name, fields, depth + 1); });
    if (sort.name == "pairs" && lua_istable(lua, given) && depth < deepest)
      field.type = &read_fields(game, name, given, {"key", "value"}, depth + 1);
    if (sort.kind == SPN_FIELD_STRUCT && field.type == nullptr) refuse("its parts are missing");
    if (field.type != nullptr) field.size = field.type->size;

    field.offset = static_cast<uint32_t>(aligned(defaults.size()));
    defaults.resize(field.offset + described::width(field));
    if (!described::is_list(field)) set_default(game, field, options, &defaults[field.offset]);
    lua_settop(lua, given);
    return field;
  }

  static const Sort& sort_at(lua_State* lua, int given) {
    if (lua_istable(lua, given)) {
      lua_rawgeti(lua, given, 1);
    } else {
      lua_pushvalue(lua, given);
    }
    const string name(text_of(lua, -1));
    lua_pop(lua, 1);
    Words valid;
    for (const Sort& sort : sorts) {
      if (valid.emplace_back(sort.name) == name) return sort;
    }
    refuse(R"(a field is a type such as "int", or a table that starts with one; the types are {})",
           fmt::join(valid, ", "));
  }

  void set_default(Runtime& game, const spn_field& field, const Options& options, byte* at) {
    if (field.kind == SPN_FIELD_INTEGER && field.minimum <= field.maximum)
      described::store_integer(field, at, std::clamp<int64_t>(0, field.minimum, field.maximum));
    if (field.type != nullptr) std::ranges::copy(described::defaults(*field.type), at);
    options.with("default", [&](int value) {
      if (field.kind == SPN_FIELD_ENTITY) refuse("an entity can have none");
      Writer(game, default_texts_).write(layouts_.member_for(field), value, at);
    });
  }

  const spn_shape& constants_of(const spn_field& field) {
    std::vector<spn_constant>& constants = constants_.emplace_back();
    for (const Constant& constant : layouts_.member_for(field).constants)
      constants.push_back({keep(constant.name), constant.value});
    return shapes_.emplace_back(
        spn_shape{.name = field.name, .size = field.size, .constants = lend(constants)});
  }

  std::deque<string> texts_;
  std::deque<std::vector<spn_field>> fields_;
  std::deque<std::vector<byte>> defaults_;
  std::deque<spn_type> types_;
  std::deque<std::vector<spn_value>> values_;
  std::deque<std::vector<spn_constant>> constants_;
  std::deque<spn_shape> shapes_;
  Scratch default_texts_;
  Layouts layouts_;
};

}  // namespace spn::lua
