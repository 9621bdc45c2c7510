#include "registry.hpp"

#include "host/catalogue.hpp"
#include "log.hpp"

namespace spn::host {
namespace {

// A case built against an older header has fewer functions: those it lacks read as NULL.
constexpr size_t function_table_room = 32 * sizeof(void*);

template <class T>
void enter(Directory<T>& directory, T entry, std::string_view what) {
  const std::string name = entry.name;
  const Pack& pack = *entry.pack;
  if (const auto [first, fresh] = directory.emplace(name, std::move(entry)); !fresh) {
    throw Error(R"(both {} and {} declare the {} "{}")", first->second.pack->id, pack.id, what,
                name);
  }
}

// A type may spell its name in full, as those that are shared through a header do.
Named own_name(const Pack& pack, const Type& type) {
  const auto [owner, name] = split_id(type.name);
  if (!owner.empty() && owner != pack.id) throw Error(R"("{}" is another pack's name)", type.name);
  require_identifier(name, "a type's name");
  return {pack, name};
}

void add_piece(std::deque<Piece>& pieces, Names<const Piece>& names, Piece piece) {
  if (names.find(*piece.pack, piece.id, Names<const Piece>::any) != nullptr) {
    throw Error(R"(it declares "{}" twice)", piece.name);
  }
  names.add(pieces.emplace_back(std::move(piece)));
}

// Takes any "table/" off the id, and returns the filter for what is left.
auto row_filter(std::string_view in, std::string_view& id) {
  std::string_view table;
  if (const size_t slash = id.find('/'); slash != std::string_view::npos) {
    table = id.substr(0, slash);
    id.remove_prefix(slash + 1);
  }
  return [in, table](const Row& row) {
    const std::string& name = row.table->name;
    return (in.empty() || in == name || lists(in, name)) && (table.empty() || table == name);
  };
}

}  // namespace

std::filesystem::path user_folder(spn_folder which) {
  const auto [variable, below_home] = std::array{
      std::pair{"XDG_DATA_HOME", ".local/share"}, std::pair{"XDG_CONFIG_HOME", ".config"},
      std::pair{"XDG_STATE_HOME",
                ".local/state"}}.at(which);
  std::filesystem::path base = or_empty(std::getenv(variable));
  // Never a relative path: packs must not load from the working directory.
  if (!base.is_absolute()) {
    base = std::filesystem::path("/") / or_empty(std::getenv("HOME")) / below_home;
  }
  return base / "spinneret";
}

Registry::Registry(const Options& options)
    : packs(options),
      folders{user_folder(SPN_FOLDER_DATA), user_folder(SPN_FOLDER_CONFIG),
              user_folder(SPN_FOLDER_STATE), options.installation / "share/spinneret"},
      offers_by_pack(packs.loaded.size()) {
  for (const Pack* pack : packs.loaded) {
    if (pack == &packs.host) continue;
    pack_list.push_back({pack->id.c_str(), pack->version.c_str(), pack->shapes_rules()});
  }
  declare_event(packs.host, {SPN_ON_ENTITY_CREATED, "An entity has been spawned from its prototype",
                             sizeof(spn_on_entity_created), false});
  declare_event(packs.host, {SPN_ON_ENTITY_DESTROYED, "An entity is about to lose its components",
                             sizeof(spn_on_entity_destroyed), false});
  declare_event(packs.host,
                {SPN_ON_COMMAND, "A seat has submitted a command", sizeof(spn_on_command), false});
}

void Registry::declare_table(const Pack& pack, std::string_view name, std::string_view doc) {
  require_identifier(name, "a table's name");
  enter(tables, {&pack, std::string(name), std::string(doc), tables.size()}, "table");
}

void Registry::declare_facet(const Pack& pack, const spn_type* type, std::string_view in,
                             spn_presence when) {
  const Type copy(type, Type::Use::content, constants);
  add_piece(facets, facet_names,
            {own_name(pack, copy), copy, std::string(in), false, when, facets.size()});
}

void Registry::declare_component(const Pack& pack, const spn_type* type, std::string_view in) {
  const Type copy(type, Type::Use::state, constants);
  add_piece(components, component_names,
            {own_name(pack, copy), copy, std::string(in), true, SPN_WHEN_GIVEN, components.size()});
}

void Registry::declare_family(const Pack& pack, const spn_family& family) {
  enter(families,
        {&pack, std::string(or_empty(family.name)), std::string(or_empty(family.tag)),
         std::string(or_empty(family.fallback))},
        "family");
}

void Registry::declare_case(std::string_view family, const spn_type* type, Offer offer) {
  const Type copy(type, Type::Use::content, constants);
  cases.push_back({own_name(*offer.pack, copy), std::string(family), copy, keep(offer)});
}

void Registry::provide(std::string_view name, Offer offer, spn_provision provision) {
  Service& service = services[std::string(name)];
  if (provision == SPN_STANDS_BY) return service.standing_by.push_back(add_offer(keep(offer)));
  const bool replaces = provision == SPN_REPLACES;
  std::optional<size_t>& place = replaces ? service.replacement : service.original;
  if (place) {
    throw Error("both {} and {} {} the service {}", offers[*place].pack->id, offer.pack->id,
                replaces ? "replace" : "provide", name);
  }
  place = add_offer(keep(offer));
  if (!service.original || !service.replacement) return;
  const Pack& original = *offers[*service.original].pack;
  const Pack& replacer = *offers[*service.replacement].pack;
  if (original.role != replacer.role) {
    throw Error("{}, a {} plugin, may not replace {} of the {} plugin {}", replacer.id,
                role_name(replacer.role), name, role_name(original.role), original.id);
  }
}

void Registry::declare_event(const Pack& pack, const spn_event_type& event) {
  enter(events,
        {&pack, std::string(or_empty(event.name)), std::string(or_empty(event.doc)), event.size,
         event.can_be_vetoed, events.size()},
        "event");
}

void Registry::declare_subcommand(const Pack& pack, const spn_subcommand& subcommand) {
  const std::string name(or_empty(subcommand.name));
  if (name == "plugins" || name == "content") throw Error("the subcommand {} is the host's", name);
  if (subcommand.run == nullptr) throw Error(R"(the subcommand "{}" has nothing to run)", name);
  const spn_type none{};
  const Type options(subcommand.options ? subcommand.options : &none, Type::Use::content,
                     constants);
  enter(subcommands,
        {&pack, name, std::string(or_empty(subcommand.summary)), options, subcommand.run},
        "subcommand");
}

Offer Registry::keep(Offer offer) {
  if (offer.functions == nullptr && offer.size != 0) throw Error("a table of functions is missing");
  std::byte* copy = constants.allocate(std::max<size_t>(offer.size, function_table_room));
  std::copy_n(static_cast<const std::byte*>(offer.functions), offer.size, copy);
  return {offer.pack, copy, offer.size};
}

size_t Registry::add_offer(Offer offer) {
  offers_by_pack[offer.pack->index].push_back(offers.size());
  offers.push_back(offer);
  return offers.size() - 1;
}

void Registry::close_declarations() {
  for (Piece& facet : facets) index_keys(facet);
  for (Piece& component : components) index_keys(component);
  index_cases();
  constants.freeze();
}

void Registry::index_keys(Piece& piece) {
  piece.in_table.resize(tables.size());
  for (const auto& [name, table] : tables) {
    piece.in_table[table.index] = piece.tables == "*" || lists(piece.tables, name);
  }
  if (piece.is_component) {
    key_names.add(keys.emplace_back(Key{{*piece.pack, piece.name}, &piece, nullptr}));
    return;
  }
  for (const Field& field : piece.type.fields) {
    key_names.add(keys.emplace_back(Key{{*piece.pack, field.name}, &piece, &field}));
  }
}

void Registry::index_cases() {
  std::map<std::pair<std::string_view, std::string_view>, Case*> sorted;
  for (Case& entry : cases) {
    if (!sorted.try_emplace({entry.family, entry.id}, &entry).second) {
      throw entry.pack->blame(fmt::format("the {} {} is declared twice", entry.family, entry.id));
    }
  }
  for (const auto& [key, entry] : sorted) {
    const auto found = families.find(entry->family);
    if (found == families.end()) {
      log(SPN_LOG_INFO, entry->id, "no loaded plugin declares its family, " + entry->family);
      continue;
    }
    Family& family = found->second;
    const spn_role role = entry->pack->role;
    const spn_role wanted = family.pack->role;
    if (role != wanted && (role != SPN_ROLE_COSMETIC || wanted != SPN_ROLE_FRONT)) {
      throw entry->pack->blame(fmt::format(R"({}: a {} plugin may not add to the {} family "{}")",
                                           entry->pack->id, role_name(role), role_name(wanted),
                                           family.name));
    }
    entry->which = static_cast<uint32_t>(family.cases.size());
    family.first_offer = add_offer(entry->offer) - entry->which;
    family.cases.push_back(entry);
    family.names.add(*entry);
  }
}

const Row* Registry::find_row(const Pack& asker, std::string_view in, std::string_view id) const {
  const auto fits = row_filter(in, id);
  return row_names.find(asker, id, fits);
}

Error Registry::no_such_row(const Pack& asker, std::string_view in, std::string_view id) const {
  const auto fits = row_filter(in, id);
  const auto usable = [&](const Row& other) { return other.kept() && fits(other); };
  return Error(R"(there is no "{}" in {}{})", id, in.empty() ? "any table" : in,
               row_names.hint(asker, id, usable));
}

}  // namespace spn::host
