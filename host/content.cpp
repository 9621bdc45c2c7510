// Turns the packs' files into rows: every definition, then every patch in load order.
#include "log.hpp"
#include "reader.hpp"
#include "values.hpp"

namespace spn::host {
namespace {

constexpr size_t max_rows = 200'000;
constexpr int max_likeness = 32;

// One row's definition, or one patch, as a file gives it.
struct Passage {
  std::string where(uint32_t line = 0) const {
    return fmt::format("{}:{}: {}.{}", *file, line != 0 ? line : json->line, table->name,
                       json->key);
  }

  const Pack* pack;
  const std::string* file;
  const Table* table;
  const Json* json;
  Row* row = nullptr;
  bool left_out = false;
};

// An error that already says where it is.
struct Placed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class ContentLoader {
 public:
  explicit ContentLoader(Registry& registry) : registry_(registry) {}

  void run() {
    for (const Pack* pack : registry_.packs.loaded) {
      for (const std::string& file : pack->files) gather(*pack, file);
    }
    for (Passage& patch : patches_) aim(patch);
    // Leaving one row out may leave out others that were already written.
    while (!write_all()) {
    }
    for (const Passage& patch : patches_) {
      if (patch.left_out || !patch.json->is(Json::Kind::null)) continue;
      patch.row->fate = Row::Fate::deleted;
      deletions_[patch.row] = &patch;
    }
    for (const Passage& definition : definitions_) {
      if (definition.row->kept()) finish(definition);
    }
    publish();
  }

 private:
  [[noreturn]] static void refuse(const Pack& pack, std::string_view where, std::string_view why) {
    const std::string reason = fmt::format("{}{}{}", where, where.empty() ? "" : ": ", why);
    throw Placed(pack.bundled ? printable(reason) : pack.blame(reason).what());
  }

  bool is_absent(const Pack& author, std::string_view spelling) const {
    auto [owner, name] = split_id(spelling.substr(spelling.find('/') + 1));
    if (name.ends_with('+') || name.ends_with('-')) name.remove_suffix(1);
    if (owner.empty() || !is_identifier(name)) return false;
    if (registry_.packs.absent.contains(owner)) return true;
    const auto is_owner = [id = owner](const Pack* pack) { return pack->id == id; };
    const auto names_owner = [id = owner](std::string_view need) { return needed_id(need) == id; };
    return std::any_of(author.optional.begin(), author.optional.end(), names_owner) &&
           std::none_of(registry_.packs.loaded.begin(), registry_.packs.loaded.end(), is_owner);
  }

  // The first name in it that belongs to a pack that is not loaded, or null.
  const std::string* absent_name(const Pack& author, const Json& json) const {
    if (is_absent(author, json.key)) return &json.key;
    if (is_absent(author, json.text)) return &json.text;
    for (const Json& item : json.items) {
      if (const std::string* name = absent_name(author, item)) return name;
    }
    return nullptr;
  }

  static void leave_out(Passage& passage, std::string_view name) {
    log(SPN_LOG_INFO, passage.pack->id,
        fmt::format("{} is left out, as {} is not loaded", passage.where(), name));
    passage.left_out = true;
    if (passage.row != nullptr && passage.row->name == passage.json->key) {
      passage.row->fate = Row::Fate::left_out;
    }
  }

  void gather(const Pack& pack, const std::string& file) {
    std::string where;
    try {
      for (const Json& rows : documents_.emplace_back(read_json(file)).items) {
        if (is_absent(pack, rows.key)) continue;
        where = fmt::format("{}:{}: {}", file, rows.line, rows.key);
        const auto [owner, name] = split_id(rows.key);
        const Table& table = look_up(registry_.tables, name, "table");
        if (!owner.empty() && owner != table.pack->id)
          throw Error("the table is {}'s", table.pack->id);
        if (!rows.is(Json::Kind::object)) throw mismatch("rows by their ids, in braces", rows);
        for (const Json& row : rows.items) gather_row({&pack, &file, &table, &row});
      }
    } catch (const Error& error) {
      refuse(pack, where, error.what());
    }
  }

  void gather_row(Passage passage) {
    const std::string& key = passage.json->key;
    const bool defines = split_id(key).first.empty();
    try {
      if (defines) passage.row = &new_row(passage);
    } catch (const Error& error) {
      refuse(*passage.pack, passage.where(), error.what());
    }
    if (const std::string* name = absent_name(*passage.pack, *passage.json))
      leave_out(passage, *name);
    (defines ? definitions_ : patches_).push_back(passage);
  }

  Row& new_row(const Passage& passage) {
    require_identifier(passage.json->key, "an id");
    if (registry_.rows.size() == max_rows) throw Error("there are over {} rows", max_rows);
    Row row{{*passage.pack, passage.json->key},
            passage.table,
            static_cast<spn_row>(registry_.rows.size() + 1)};
    if (const Row* twin = registry_.find_row(*passage.pack, passage.table->name, row.id)) {
      throw Error("it is already defined at {}", definition_of(*twin).where());
    }
    Row& added = *registry_.rows.emplace_back(std::make_unique<Row>(std::move(row)));
    registry_.row_names.add(added);
    return added;
  }

  const Passage& definition_of(const Row& row) const {
    return definitions_[size_t{row.number} - 1];
  }

  void aim(Passage& patch) {
    if (patch.left_out) return;
    const std::string& id = patch.json->key;
    const Row* row = registry_.find_row(*patch.pack, patch.table->name, id);
    if (row == nullptr) {
      refuse(*patch.pack, patch.where(),
             registry_.no_such_row(*patch.pack, patch.table->name, id).what());
    }
    patch.row = definition_of(*row).row;
  }

  // False if it left anything out, and so must be done again.
  bool write_all() {
    registry_.content.clear();
    for (const auto& row : registry_.rows) {
      row->pieces.clear();
      row->ledger = {};
    }
    bool settled = true;
    for (auto* passages : {&definitions_, &patches_}) {
      for (Passage& passage : *passages) {
        if (passage.left_out) continue;
        try {
          if (passage.row->fate == Row::Fate::left_out) throw LeftOut(passage.row->id);
          write(passage, *passage.row, passages == &patches_);
        } catch (const LeftOut& missing) {
          leave_out(passage, missing.what());
          settled = false;
        }
      }
    }
    return settled;
  }

  void write(const Passage& passage, Row& row, bool patch, int depth = 0) {
    if (patch && passage.json->is(Json::Kind::null)) return;
    Reader reader(registry_, registry_.content, *passage.pack);
    try {
      if (const Json* like = patch ? nullptr : passage.json->find("like")) {
        if (depth == max_likeness)
          throw Error(R"("like" goes round in a circle, or over {} deep)", depth);
        write(definition_of(reader.row(row.table->name, *like)), row, false, depth + 1);
      }
      reader.write_row(row, *passage.json, *passage.file, patch);
    } catch (const Error& error) {
      refuse(*passage.pack, passage.where(reader.line()) + reader.path(), error.what());
    }
  }

  void finish(const Passage& definition) {
    Row& row = *definition.row;
    row.ledger.require_agreement(row.table->name + "." + row.id);
    std::erase_if(row.pieces, [&](const auto& held) {
      return !held.first->is_component && !row.ledger.gives(*held.first, "");
    });
    for (const Piece& facet : registry_.facets) {
      if (facet.presence != SPN_ALWAYS || !facet.is_in(*row.table)) continue;
      if (row.ledger.gives(facet, "")) continue;
      row.pieces.emplace_back(&facet, registry_.content.copy(facet.type.defaults));
    }
    for (const auto& [piece, bytes] : row.pieces) {
      if (!deletions_.empty()) refuse_deleted(definition, piece->type, bytes);
      if (piece->is_component) continue;
      for (const Field& field : piece->type.fields) {
        if (!field.has(SPN_FIELD_REQUIRED) || row.ledger.gives(*piece, field.name)) continue;
        refuse(*row.pack, definition.where(), fmt::format(R"("{}" is missing)", field.name));
      }
    }
  }

  void refuse_deleted(const Passage& user, const Type& type, const std::byte* object) const {
    for (const Field& field : type.fields) {
      const std::byte* at = object + field.offset;
      const std::byte* values = field.is_list() ? load<List>(at).data : at;
      const size_t count = field.is_list() ? load<List>(at).size : 1;
      for (size_t i = 0; i < count; ++i) refuse_deleted(user, field, values + i * field.size);
    }
  }

  void refuse_deleted(const Passage& user, const Field& field, const std::byte* at) const {
    if (field.type) return refuse_deleted(user, *field.type, at);
    if (field.kind == SPN_FIELD_VARIANT) {
      const auto variant = load<spn_variant>(at);
      const auto* parameters = static_cast<const std::byte*>(variant.parameters);
      if (parameters != nullptr) refuse_deleted(user, type_of(variant), parameters);
    } else if (field.kind == SPN_FIELD_ROW && load<spn_row>(at) != SPN_NO_ROW) {
      const auto found = deletions_.find(registry_.rows.at(load<uint32_t>(at) - 1).get());
      if (found == deletions_.end()) return;
      refuse(*found->second->pack, found->second->where(),
             fmt::format(R"(it is deleted, but "{}" in {} still refers to it)", field.name,
                         user.where()));
    }
  }

  void publish() {
    Arena& arena = registry_.content;
    const size_t numbers = registry_.rows.size() + 1;
    registry_.no_facets = arena.array<const void*>(numbers);
    for (Piece& facet : registry_.facets) facet.by_row = arena.array<const void*>(numbers);
    std::vector<std::vector<spn_row>> by_table(registry_.tables.size());
    for (const auto& row : registry_.rows) {
      if (!row->kept()) continue;
      by_table[row->table->index].push_back(row->number);
      for (const auto& [piece, bytes] : row->pieces) {
        if (!piece->is_component) piece->by_row[row->number] = bytes;
      }
    }
    for (auto& [name, table] : registry_.tables) {
      const std::vector<spn_row>& rows = by_table[table.index];
      table.rows = {arena.copy(rows), static_cast<uint32_t>(rows.size())};
    }
    arena.freeze();
  }

  Registry& registry_;
  std::deque<Json> documents_;
  std::vector<Passage> definitions_;  // In the order of the rows.
  std::vector<Passage> patches_;
  std::map<const Row*, const Passage*> deletions_;
};

}  // namespace

void load_content(Registry& registry) { ContentLoader(registry).run(); }

}  // namespace spn::host
