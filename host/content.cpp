// Turns the packs' files into rows: every definition, then every patch in load order.
#include <numeric>

#include "quotes.hpp"
#include "reader.hpp"

namespace spn::host {
namespace {

constexpr size_t max_rows = 200'000;
constexpr int max_chain = 32;
constexpr std::array<string_view, 8> tool_files{
    "package.json",          "package-lock.json", "tsconfig.json", "CMakePresets.json",
    "CMakeUserPresets.json", "vcpkg.json",        "renovate.json", "rust-project.json"};

bool has_a_tools_name(string_view file) {
  return std::ranges::count(tool_files, file.substr(file.rfind('/') + 1)) > 0;
}

// What it throws is no Error, so nothing further out adds a second place to it.
[[noreturn]] void refuse(const Pack& pack, const string& reason) {
  throw std::runtime_error(pack.bundled() ? spelt_out(reason) : pack.blame(reason).what());
}

// One row's definition, or one patch, as a file gives it.
struct RowSource {
  string path() const { return format("{}.{}", table_name, json->key); }
  string where() const { return format("{}:{}: {}", file, json->line, path()); }
  bool deletes() const { return is_patch && json->kind == Json::null; }

  void leave_out(string_view missing) {
    log(SPN_LOG_INFO, pack->id, format("{} is left out, as {} is not loaded", where(), missing));
    left_out = true;
    if (!is_patch) row->fate = Row::left_out;
  }

  const Pack* pack;
  string_view file, table_name;
  uint32_t file_number;
  Table* table;
  const Json* json;
  bool is_patch = json->key.find(':') != string::npos;
  bool left_out = false;
  int likes = 0;    // How many definitions lie behind it, each "like" the next.
  size_t cost = 0;  // What the arena spent on it.
  Row* row = nullptr;
};

[[noreturn]] void refuse(const RowSource& source, const Error& error) {
  refuse(*source.pack, source.where() + ": " + error.what());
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
    make_room_for_rows();
    sources_.insert(sources_.end(), patches_.begin(), patches_.end());
    for (RowSource& source : sources_) find_row(source);
    // Leaving one row out may leave out others that were already written.
    for (int round = 1; !write_all(); ++round) {
      if (round == max_chain) throw Error("rows are left out in a chain of over {}", max_chain);
      for (RowDraft& values : values_) values = RowDraft(&registry_.content);
      registry_.content = {};
    }
    for (const RowSource& patch : sources_) {
      if (patch.left_out || !patch.deletes()) continue;
      patch.row->fate = Row::deleted;
      deletions_[patch.row->number] = &patch;
    }
    const size_t numbers = registry_.numbered.size();
    registry_.kept.resize(numbers);
    registry_.no_facets = registry_.content.array<const void*>(numbers);
    for (RowPart& facet : registry_.facets.all)
      facet.by_row = registry_.content.array<const void*>(numbers);
    for (Row& row : registry_.rows.all) {
      if (row.fate == Row::kept) publish(row);
    }
    for (const Row& row : registry_.rows.all) {
      if (row.fate == Row::kept) fill_quotes(row);
    }
    registry_.content.freeze();
  }

 private:
  const RowSource& definition_of(const Row& row) const { return *definitions_[row.number]; }

  // `sources_` must hold just the definitions.
  void make_room_for_rows() {
    last_numbers_.resize(registry_.tables.size() + 1);
    for (const RowSource& source : sources_) ++last_numbers_[source.table->index + 1];
    std::partial_sum(last_numbers_.begin(), last_numbers_.end(), last_numbers_.begin());
    const size_t numbers = sources_.size() + 1;
    registry_.rows.reserve(numbers);
    registry_.numbered.resize(numbers);
    definitions_.resize(numbers);
    values_.reserve(numbers);
    while (values_.size() < numbers) values_.emplace_back(&registry_.content);
  }

  bool is_absent(const Pack& author, string_view spelling) const {
    const size_t colon = spelling.find(':');
    if (colon == string::npos) return false;
    const string_view owner = spelling.substr(0, colon);
    const string_view name = spelling.substr(colon + 1);
    const string_view id = owner.substr(owner.find('/') + 1);
    return (among(registry_.packs.absent, id) || among(author.absent, id)) &&
           is_identifier(name.substr(0, name.find_last_of("+-[")));
  }

  // The first name in it that belongs to a pack that is not loaded, if any.
  string_view absent_name(const Pack& author, const Json& json) const {
    if (is_absent(author, json.key)) return json.key;
    if (json.is_text()) return is_absent(author, json.text()) ? json.text() : "";
    for (const Json& item : json.items()) {
      // A row's former owner need not be there.
      if (item.key == "was"sv) continue;
      if (const string_view name = absent_name(author, item); !name.empty()) return name;
    }
    return "";
  }

  // `parsed` is null for a file that is still to be read.
  void gather(const Pack& pack, const string& file, const Json* parsed) try {
    if (has_a_tools_name(file) && !is_json(file)) return;
    const Json json = parsed != nullptr ? *parsed : read_json(file, documents_);
    if (!pack.installed && belongs_to_a_tool(pack, file, json)) return;
    registry_.files.push_back({&pack, file.c_str()});
    read_members(file, json, [&](const Json& rows) { gather_table(pack, file, rows); });
  } catch (const Error& error) {
    refuse(pack, error.what());
  }

  // Some tools allow more than we do, such as a comma before a bracket.
  bool is_json(const string& file) try {
    read_json(file, documents_);
    return true;
  } catch (const Error&) {
    return false;
  }

  void gather_table(const Pack& pack, const string& file, const Json& rows) {
    if (is_absent(pack, rows.key)) return;
    const auto [owner, name] = split_id(rows.key);
    const string& actual = registry_.tables.require(name, "table").pack->id;
    if (!owner.empty() && owner != actual) throw Error("that table belongs to {}", actual);
    const auto file_number = static_cast<uint32_t>(registry_.files.size() - 1);
    auto& [table_name, table] = *registry_.tables.find(name);
    for (const Json& row : rows.members()) {
      const RowSource source{&pack, file, table_name, file_number, &table, &row};
      (source.is_patch ? patches_ : sources_).push_back(source);
    }
  }

  // An editor's or a build tool's file is passed over. Any other that names no table is refused.
  bool belongs_to_a_tool(const Pack& pack, const string& file, const Json& json) const {
    Words tables;
    for (const auto& [name, table] : registry_.tables) tables.push_back(name);
    bool may_be_content = json.items().empty();
    for (const Json& member : json.items()) {
      const string_view name = split_id(member.key).second;
      if (among(tables, name) || is_absent(pack, member.key)) return false;
      if (member.kind == Json::object && !suggestion_for(name, tables).empty())
        may_be_content = true;
    }
    const bool is_schema = json.find("type") != nullptr && json.find("properties") != nullptr;
    if (is_schema || has_a_tools_name(file)) return true;
    if (may_be_content) return false;
    throw Error(
        R"({}:{}: there is no table "{}", and no other key of this file is a table. Every JSON )"
        "file in a pack is content: if this one is not, move it to a hidden folder",
        file, json.items()[0].line, json.items()[0].key);
  }

  [[gnu::flatten]] void find_row(RowSource& source) try {
    const Pack& pack = *source.pack;
    const string_view key = source.json->key;
    if (!source.is_patch || source.deletes()) require_right_to_edit(pack, *source.table->pack);
    if (!source.is_patch) {
      if (registry_.rows.all.size() == max_rows) throw Error("there are over {} rows", max_rows);
      const auto number = static_cast<spn_row>(++last_numbers_[source.table->index]);
      source.row = &registry_.rows.add(
          {{pack, identifier(key), registry_.constants}, source.table_name, number});
      registry_.numbered[number] = source.row;
      definitions_[number] = &source;
      refuse_twin(*source.row);
      if (const Json* was = source.json->find("was")) add_aliases(*source.row, *was);
    }
    const string_view absent = absent_name(pack, *source.json);
    if (!absent.empty()) return source.leave_out(absent);
    if (!source.is_patch) return;
    source.row = definition_of(*registry_.find_row(pack, source.table_name, key, SPN_REQUIRED)).row;
  } catch (const Error& error) {
    refuse(source, error);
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
      const string_view id =
          registry_.constants.join(owner.empty() ? row.pack->id : owner, ':', identifier(bare));
      if (row.first_id.empty()) row.first_id = id;
      registry_.aliases.emplace(id, &row);
    }
  }

  // False if it left anything out, and so must be done again.
  bool write_all() {
    bool settled = true;
    for (RowSource& source : sources_) {
      if (source.left_out) continue;
      if (source.row->fate == Row::left_out) source.leave_out(source.row->id);
      if (source.left_out || source.deletes()) continue;
      try {
        if (source.is_patch) {
          write(source, values_[source.row->number]);
        } else {
          define(source);
        }
      } catch (const LeftOut& missing) {
        source.leave_out(missing.what());
        settled = false;
      }
    }
    return settled;
  }

  // It is drafted first, so that the row takes only the room that it needs.
  void define(RowSource& source) try {
    const size_t spent = registry_.content.spent();
    draft_.parts.clear();
    draft_.origins.clear();
    source.likes = draft(source, source, 0);
    source.cost = registry_.content.spent() - spent;
    RowDraft& values = values_[source.row->number];
    values.parts.reserve(draft_.parts.size() + source.table->always.size());
    values = draft_;
  } catch (const Error& error) {
    refuse(source, error);
  }

  // Returns how many definitions lie behind this one. Those before `unwritten` have been written.
  int draft(const RowSource& source, const RowSource& unwritten, int depth) {
    int likes = 0;
    if (const RowSource* model = model_of(source, depth)) {
      if (model < &unwritten && depth + model->likes < max_chain) {
        inherit(*model);
        likes = 1 + model->likes;
      } else {
        likes = 1 + draft(*model, unwritten, depth + 1);
      }
    }
    write(source, draft_);
    return likes;
  }

  void inherit(const RowSource& model) {
    registry_.content.spend(model.cost);  // What they share, plugins will still go through twice.
    draft_ = values_[model.row->number];
    for (auto& [part, bytes] : draft_.parts)
      bytes = registry_.content.copy(std::span(bytes, part->type->size));
  }

  // The definition that it is "like", if any.
  const RowSource* model_of(const RowSource& source, int depth) try {
    const Json* like = source.json->find("like");
    if (like == nullptr) return nullptr;
    if (depth == max_chain) throw Error(R"("like" goes in a circle, or {} deep)", depth);
    reader_.speak_for(*source.pack);
    return &definition_of(reader_.row(source.table_name.data(), *like));
  } catch (const Error& error) {
    refuse(source, error);
  }

  void write(const RowSource& source, RowDraft& row) try {
    reader_.speak_for(*source.pack);
    reader_.write_row(*source.table, row, *source.json, source.file_number, source.is_patch);
  } catch (const Error& error) {
    const string where = reader_.where(source.file, source.json->line, source.path());
    refuse(*source.pack, where + ": " + error.what());
  }

  void publish(Row& row) {
    RowDraft& values = values_[row.number];
    values.require_agreement(row.table, row.id, registry_.files);
    if (std::ranges::count(values.origins, Origin::cleared, &Origin::change) > 0)
      std::erase_if(values.parts, [&](auto& held) { return !values.gives(held.first->tag(), ""); });
    Table& table = *definition_of(row).table;
    for (const RowPart* facet : table.always) {
      if (values.find(facet) == nullptr)
        values.parts.emplace_back(facet, registry_.content.copy(defaults(*facet->type)));
    }
    row.parts = values.parts;  // These lie in the arena, and so outlast the vectors.
    row.origins = values.origins;
    for (const auto& [part, bytes] : row.parts) {
      if (!deletions_.empty()) refuse_deleted(row, *part->type, bytes);
      if (part->is_component) continue;
      part->by_row[row.number] = bytes;
      for (const Field& field : fields(*part->type)) {
        if (!(field.flags & SPN_FIELD_REQUIRED) || values.gives(part->tag(), field.name)) continue;
        refuse(*row.pack, format(R"({}: "{}" is missing)", definition_of(row).where(), field.name));
      }
    }
    registry_.kept[row.number] = &row;
    table.rows.push_back(row.number);
  }

  void fill_quotes(const Row& row) try { quotes_.fill(row); } catch (const Error& error) {
    refuse(definition_of(row), error);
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
  Arena documents_;
  std::vector<RowSource> sources_, patches_;   // The patches join the rest once all are gathered.
  std::vector<size_t> last_numbers_;           // By the index of each table.
  std::vector<const RowSource*> definitions_;  // This and the values are by row number.
  std::vector<RowDraft> values_;
  Quotes quotes_{registry_};
  Reader reader_{registry_, registry_.content, registry_.packs.host};
  RowDraft draft_{std::pmr::new_delete_resource()};
  std::map<spn_row, const RowSource*> deletions_;
};

}  // namespace

// The loader is large. On the heap, the game can use its memory again.
void load_content(Registry& registry) { std::make_unique<ContentLoader>(registry)->run(); }

}  // namespace spn::host
