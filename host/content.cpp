// Turns the packs' files into rows: every definition, then every patch in load order.
#include <functional>

#include "reader.hpp"

namespace spn::host {
namespace {

constexpr size_t max_rows = 200'000;
constexpr int max_chain = 32;

// What it throws is no Error, so nothing further out adds a second place to it.
[[noreturn]] void refuse(const Pack& pack, const string& reason) {
  throw std::runtime_error(pack.bundled() ? spelt_out(reason) : pack.blame(reason).what());
}

// One row's definition, or one patch, as a file gives it.
struct Passage {
  string path() const { return format("{}.{}", table, json->key); }
  string where() const { return format("{}:{}: {}", file, json->line, path()); }
  bool is_patch() const { return json->key.find(':') != string::npos; }
  bool deletes() const { return is_patch() && json->kind == Json::null; }

  void leave_out(string_view missing) {
    log(SPN_LOG_INFO, pack->id, format("{} is left out, as {} is not loaded", where(), missing));
    left_out = true;
    if (!is_patch()) row->fate = Row::left_out;
  }

  const Pack* pack;
  string_view file, table;
  const Json* json;
  Row* row = nullptr;
  bool left_out = false;
};

inline bool is_absent(const Pack& author, string_view spelling) {
  const size_t colon = spelling.find(':');
  if (colon == string::npos) return false;
  const string_view owner = spelling.substr(0, colon);
  const string_view name = spelling.substr(colon + 1);
  return among(author.absent, owner.substr(owner.find('/') + 1)) &&
         is_identifier(name.substr(0, name.find_last_of("+-[")));
}

// The first name in it that belongs to a pack that is not loaded, if any.
string_view absent_name(const Pack& author, const Json& json) {
  if (is_absent(author, json.key)) return json.key;
  if (json.is_text()) return is_absent(author, json.text()) ? json.text() : "";
  for (const Json& item : json.items()) {
    if (const string_view name = absent_name(author, item); !name.empty()) return name;
  }
  return "";
}

class ContentLoader {
 public:
  explicit ContentLoader(Registry& registry) : registry_(registry) {}

  void run() {
    for (const Pack* pack : registry_.packs.loaded) {
      for (const string& file : pack->files) gather(*pack, file, nullptr);
      const Json adjustments(Json::object, pack->adjustments);
      gather(*pack, registry_.packs.settings_file, &adjustments);
    }
    // The definitions come first, so that a row's number leads to its own.
    std::stable_partition(passages_.begin(), passages_.end(), std::not_fn(&Passage::is_patch));
    for (Passage& passage : passages_) find_row(passage);
    // Leaving one row out may leave out others that were already written.
    for (int round = 1; !write_all(); ++round) {
      if (round == max_chain) throw Error("rows are left out in a chain of over {}", max_chain);
    }
    for (const Passage& patch : passages_) {
      if (patch.left_out || !patch.deletes()) continue;
      patch.row->fate = Row::deleted;
      deletions_[patch.row->number] = &patch;
    }
    const size_t numbers = registry_.rows.all.size() + 1;
    registry_.kept.resize(numbers);
    registry_.no_facets = registry_.content.array<const void*>(numbers);
    for (Piece& facet : registry_.facets.all) {
      facet.by_row = registry_.content.array<const void*>(numbers);
      for (auto& [name, table] : registry_.tables) {
        if (facet.always && facet.is_in(name)) table.always.push_back(&facet);
      }
    }
    for (Row& row : registry_.rows.all) {
      if (row.fate == Row::kept) publish(row);
    }
    registry_.content.freeze();
  }

 private:
  const Passage& definition_of(const Row& row) const { return passages_[size_t{row.number} - 1]; }

  void gather(const Pack& pack, const string& file, const Json* read) try {
    read_members(file, read ? *read : read_json(file, documents_), [&](const Json& rows) {
      if (is_absent(pack, rows.key)) return;
      const auto [owner, name] = split_id(rows.key);
      const string& actual = registry_.tables.require(name, "table").pack->id;
      if (!owner.empty() && owner != actual) throw Error("that table belongs to {}", actual);
      const string_view table = registry_.tables.find(name)->first;
      for (const Json& row : rows.members()) passages_.push_back({&pack, file, table, &row});
    });
  } catch (const Error& error) {
    refuse(pack, error.what());
  }

  void find_row(Passage& passage) try {
    const Pack& pack = *passage.pack;
    const string_view key = passage.json->key;
    if (!passage.is_patch() || passage.deletes())
      require_leave(pack, *registry_.tables.find(passage.table)->second.pack);
    if (!passage.is_patch()) {
      const size_t number = registry_.rows.all.size() + 1;
      if (number > max_rows) throw Error("there are over {} rows", max_rows);
      passage.row = &registry_.rows.add(
          {{pack, identifier(key)}, passage.table, static_cast<spn_row>(number)});
      refuse_twin(*passage.row);
      if (const Json* was = passage.json->find("was")) add_aliases(*passage.row, *was);
    }
    const string_view absent = pack.absent.empty() ? "" : absent_name(pack, *passage.json);
    if (!absent.empty()) return passage.leave_out(absent);
    if (!passage.is_patch()) return;
    passage.row = definition_of(*registry_.find_row(pack, passage.table, key, SPN_REQUIRED)).row;
  } catch (const Error& error) {
    refuse(*passage.pack, passage.where() + ": " + error.what());
  }

  // A pack's rows are added together, so only the latest of that name need be looked at.
  void refuse_twin(const Row& row) const {
    for (const Named* one = row.namesake; one && one->pack == row.pack; one = one->namesake) {
      const Row& twin = static_cast<const Row&>(*one);
      if (twin.table == row.table)
        throw Error("it is already defined at {}", definition_of(twin).where());
    }
  }

  void add_aliases(Row& row, const Json& names) {
    for (const Json& name : names.each()) {
      const auto [owner, bare] = split_id(name.as_text());
      const string id = (owner.empty() ? row.pack->id : string(owner)) + ":" + identifier(bare);
      if (row.first_id.empty()) row.first_id = id;
      registry_.aliases.emplace(id, &row);
    }
  }

  // False if it left anything out, and so must be done again.
  bool write_all() {
    registry_.content = {};
    for (Row& row : registry_.rows.all) {
      row.pieces = {};
      row.ledger = {};
    }
    bool settled = true;
    for (Passage& passage : passages_) try {
        if (passage.left_out) continue;
        if (passage.row->fate == Row::left_out) passage.leave_out(passage.row->id);
        if (!passage.left_out && !passage.deletes()) write(passage, *passage.row, 0);
      } catch (const LeftOut& missing) {
        passage.leave_out(missing.what());
        settled = false;
      }
    return settled;
  }

  void write(const Passage& passage, Row& row, int depth) {
    Reader reader(registry_, registry_.content, *passage.pack);
    try {
      if (const Json* like = passage.is_patch() ? nullptr : passage.json->find("like")) {
        if (depth == max_chain) throw Error(R"("like" goes in a circle, or {} deep)", depth);
        write(definition_of(reader.row(row.table, *like)), row, depth + 1);
      }
      reader.write_row(row, *passage.json, passage.file, passage.is_patch());
    } catch (const Error& error) {
      const string where = reader.where(passage.file, passage.json->line, passage.path());
      refuse(*passage.pack, where + ": " + error.what());
    }
  }

  void publish(Row& row) {
    row.ledger.require_agreement(row.table, row.id);
    std::erase_if(row.pieces, [&](const auto& held) { return !row.ledger.gives(*held.first, ""); });
    Table& table = registry_.tables.find(row.table)->second;
    for (const Piece* facet : table.always) {
      if (!row.ledger.gives(*facet, ""))
        row.pieces.emplace_back(facet, registry_.content.copy(defaults(*facet->type)));
    }
    for (const auto& [piece, bytes] : row.pieces) {
      if (!deletions_.empty()) refuse_deleted(row, *piece->type, bytes);
      if (piece->is_component) continue;
      piece->by_row[row.number] = bytes;
      for (const Field& field : fields(*piece->type)) {
        if (!(field.flags & SPN_FIELD_REQUIRED) || row.ledger.gives(*piece, field.name)) continue;
        refuse(*row.pack, format(R"({}: "{}" is missing)", definition_of(row).where(), field.name));
      }
    }
    registry_.kept[row.number] = &row;
    table.rows.push_back(row.number);
  }

  void refuse_deleted(const Row& user, const Type& type, const byte* object) const {
    walk(whole(type), object, registry_.case_types(), [&](const Field& field, const byte* at) {
      if (field.kind != SPN_FIELD_ROW) return;
      const auto found = deletions_.find(load<spn_row>(at));
      if (found == deletions_.end()) return;
      const string use = format(R"("{}" at {})", field.name, definition_of(user).where());
      refuse(*found->second->pack, found->second->where() + ": deleted, but still used by " + use);
    });
  }

  Registry& registry_;
  Arena documents_{Arena::huge_page};
  std::vector<Passage> passages_;
  std::map<spn_row, const Passage*> deletions_;
};

}  // namespace

void load_content(Registry& registry) { ContentLoader(registry).run(); }

}  // namespace spn::host
