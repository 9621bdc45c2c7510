// Everything that the packs declare and define. Once a catalogue is built, it is only read.
#pragma once

#include <spinneret/rules.h>
#include <spinneret/tool.h>

#include <map>

#include "ledger.hpp"
#include "names.hpp"
#include "schema.hpp"

namespace spn::host {

struct Table {
  const Pack* pack;
  std::string name, doc;
  size_t index;
  spn_rows rows{};
};

// A struct that rows may hold: a facet, or a component and so its prototypes.
struct Piece : Named {
  bool is_in(const Table& table) const { return in_table[table.index]; }

  Type type;
  std::string tables;
  bool is_component;
  spn_presence presence;
  size_t index;  // Among those of its sort.
  std::vector<bool> in_table{};
  const void** by_row = nullptr;  // Facets only.
};

// A key of a row: a field of a facet, or with no field a component's prototype.
struct Key : Named {
  const Piece* piece;
  const Field* field;
};

struct Row : Named {
  enum class Fate : uint8_t { kept, left_out, deleted };

  bool kept() const { return fate == Fate::kept; }
  std::string full_name() const { return table->name + "/" + id; }

  const Table* table;
  spn_row number;
  Fate fate = Fate::kept;
  std::vector<std::pair<const Piece*, std::byte*>> pieces{};
  Ledger ledger{};
};

// A table of functions that a plugin puts forward, as a service or as a case.
struct Offer {
  const Pack* pack;
  const void* functions;
  uint32_t size;
};

struct Service {
  std::optional<size_t> original, replacement;  // In Registry::offers.
  std::vector<size_t> standing_by;
};

struct Case : Named {
  std::string family;
  Type type;
  Offer offer;
  uint32_t which = 0;
};

struct Family {
  const Pack* pack;
  std::string name, tag, fallback;
  std::vector<const Case*> cases{};
  Names<const Case> names{};
  size_t first_offer = 0;
};

struct EventType {
  const Pack* pack;
  std::string name, doc;
  uint32_t size;
  bool can_be_vetoed;
  size_t index;
};

struct Subcommand {
  const Pack* pack;
  std::string name, summary;
  Type options;
  int32_t (*run)(void* self, const void* options);
};

template <class T>
using Directory = std::map<std::string, T, std::less<>>;

template <class T>
std::vector<std::string> names_in(const Directory<T>& directory) {
  std::vector<std::string> names;
  for (const auto& [name, entry] : directory) names.push_back(name);
  return names;
}

// Throws, with the nearest name, if it is not there. `what` is "table", "event" and so on.
template <class T>
const T& look_up(const Directory<T>& directory, std::string_view name, std::string_view what) {
  if (const auto found = directory.find(name); found != directory.end()) return found->second;
  throw Error(R"(there is no {} "{}"{})", what, name, suggestion(name, names_in(directory)));
}

// The host's own events come first, in this order.
enum HostEvent : size_t { entity_created, entity_destroyed, command_submitted };

std::filesystem::path user_folder(spn_folder which);

struct Registry {
  explicit Registry(const Options& options);

  void declare_table(const Pack& pack, std::string_view name, std::string_view doc);
  void declare_facet(const Pack& pack, const spn_type* type, std::string_view in,
                     spn_presence when);
  void declare_component(const Pack& pack, const spn_type* type, std::string_view in);
  void declare_family(const Pack& pack, const spn_family& family);
  void declare_case(std::string_view family, const spn_type* type, Offer offer);
  void provide(std::string_view name, Offer offer, spn_provision provision);
  void declare_event(const Pack& pack, const spn_event_type& event);
  void declare_subcommand(const Pack& pack, const spn_subcommand& subcommand);
  // Joins up what was declared, now that the order of declaring no longer matters.
  void close_declarations();

  // `in` lists tables, or is empty for any. The id may start with "table/". Rows that were left out
  // or deleted are found too.
  const Row* find_row(const Pack& asker, std::string_view in, std::string_view id) const;
  Error no_such_row(const Pack& asker, std::string_view in, std::string_view id) const;
  // Null unless it is the number of a row that was kept.
  const Row* row(spn_row number) const {
    const size_t index = static_cast<size_t>(number) - 1;
    return index < rows.size() && rows[index]->kept() ? rows[index].get() : nullptr;
  }

  Packs packs;
  std::vector<spn_pack> pack_list;
  std::array<std::string, SPN_FOLDER_SHARED + 1> folders;
  Arena constants, content;

  Directory<Table> tables;
  Directory<Family> families;
  Directory<Service> services;
  Directory<EventType> events;
  Directory<Subcommand> subcommands;
  std::vector<Offer> offers;
  std::vector<std::vector<size_t>> offers_by_pack;
  std::deque<Piece> facets, components;
  std::deque<Case> cases;
  std::deque<Key> keys;
  std::vector<std::unique_ptr<Row>> rows;  // Row 1 comes first.
  const void** no_facets = nullptr;        // Null for every row.

  Names<const Piece> facet_names, component_names;
  Names<const Key> key_names;
  Names<const Row> row_names;

 private:
  Offer keep(Offer offer);
  size_t add_offer(Offer offer);
  void index_keys(Piece& piece);
  void index_cases();
};

// Reads every pack's content into the registry, and freezes it.
void load_content(Registry& registry);

}  // namespace spn::host
