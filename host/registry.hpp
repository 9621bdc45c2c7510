// Everything that the packs declare and define. Once a catalogue is built, it is only read.
#pragma once

#include <spinneret/audit.h>
#include <spinneret/rules.h>

#include "names.hpp"
#include "provenance.hpp"

namespace spn::host {

struct Table {
  const Pack* pack;
  size_t index;
  std::vector<spn_row> rows{};
  std::vector<const RowPart*> always{};  // The facets that each of its rows has.
};

// A struct that rows may hold: a facet, or a component and so its prototypes.
struct RowPart : Named {
  uint16_t tag() const { return static_cast<uint16_t>(index * 2 + (is_component ? 1 : 0)); }
  Words former_ids() const {  // Oldest first.
    Words ids = items_of(type->was);
    for (string& old : ids) old.insert(0, split_id(old).first.empty() ? pack->id + ":" : "");
    return ids;
  }

  const Type* type;
  string tables;
  bool is_component, always;
  size_t index;                   // Among those of its sort.
  const void** by_row = nullptr;  // Facets only.
  const bool* is_in = nullptr;    // By the index of each table.
};

// A key of a row: a field of a facet, or a whole component.
struct Key : Named {
  const RowPart* part;
  Field field;
};

struct Row : Named {
  string full_name() const { return format("{}/{}", table, id); }

  string_view table;
  spn_row number;  // A table's rows are numbered together, so a facet's array has few pages in use.
  enum Fate : uint8_t { kept, left_out, deleted } fate = kept;
  std::span<const std::pair<const RowPart*, byte*>> parts{};
  std::span<const Origin> origins{};
  string_view first_id{};  // If it has been renamed.
};

// A table of functions that a plugin puts forward, as a service or as a case.
struct Offer {
  const Pack* pack;
  const void* functions;
  uint32_t size;
  spn_provision provision;
};

struct Case : Named {
  const Type* type;
  Offer offer;
  uint32_t which = 0;
};

struct Family {
  const Pack* pack;
  string tag, fallback;
  Names<Case> cases{};  // In order of id.
  size_t first_offer = 0;
};

struct EventType : spn_event_type {
  const Pack* pack;
  size_t index;
};

struct Subcommand : spn_subcommand {
  const Pack* pack;
};

enum HostEvent : size_t { entity_created, entity_destroyed, command_submitted, audited };

struct Registry {
  // `in` lists tables, or is empty for any. The id may start with "table/". Rows that were left out
  // or deleted are found too.
  [[gnu::noinline]] const Row* find_row(const Pack& asker, string_view in, string_view id,
                                        spn_linkage need) const {
    const string_view table = id.find('/') == string::npos ? "" : take_item(id, '/');
    const auto fits = [&](const Row& row) {
      return (in.empty() || lists(in, row.table)) && (table.empty() || table == row.table);
    };
    const Row* found = rows.find(asker, id, fits);
    if (found != nullptr) return found;
    for (auto [alias, end] = aliases.equal_range(id); alias != end; ++alias) {
      if (fits(*alias->second)) return alias->second;
    }
    if (need == SPN_OPTIONAL) return nullptr;
    return &rows.require(asker, id, in.empty() ? "row" : format("row of {}", in), fits);
  }

  // Null unless it is the number of a row that was kept.
  const Row* row(spn_row number) const { return number < kept.size() ? kept[number] : nullptr; }

  auto case_types() const {
    return [this](const Field& variant, uint32_t which) -> const Type& {
      return *families.require(variant.of, "family").cases.all[which].type;
    };
  }
  [[gnu::noinline]] bool same(const Field& field, const void* a, const void* b) const {
    return equal(field, a, b, case_types());
  }

  Packs packs;
  Arena constants, content;
  std::array<string, SPN_FOLDER_SHARED + 1> folders;
  Words stand_ins;  // At every seat.
  std::vector<spn_pack> pack_list;
  std::vector<spn_found_pack> found_packs;
  std::vector<spn_declaration> declarations;
  std::vector<spn_contract> contracts;
  std::vector<spn_text> command;
  spn_outline outline{};

  Directory<Table> tables;
  Directory<Family> families;
  Directory<EventType> events;
  Directory<Subcommand> subcommands;
  Directory<std::vector<size_t>> services;  // In `offers`.
  std::vector<Offer> offers;
  std::map<std::pair<string, string>, Case> loose_cases;  // By family and id, while declaring.
  Names<RowPart> facets, components;
  Names<Key> keys;
  std::vector<ContentFile> files;
  Names<Row> rows;
  std::vector<const Row*> numbered;                // All of them.
  std::multimap<string_view, const Row*> aliases;  // By former id.
  std::vector<const Row*> kept;                    // By number. Empty until content is frozen.
  const void** no_facets = nullptr;                // Null for every row.
};

struct Author {
  const Pack* pack;
  string evidence;  // Which row it wrote, and where.
};

// Whoever, outside the game as installed, wrote a row that the text of a failure names.
std::optional<Author> author_behind(const Registry& registry, string_view failure);

// Reads every pack's content into the registry, and freezes it.
void load_content(Registry& registry);

}  // namespace spn::host
