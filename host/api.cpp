// The C tables. Each entry checks its caller's role and phase, and lets no exception out: a refusal
// fails the caller, and returns something that is harmless to use.
#include <functional>

#include "contracts.hpp"
#include "declare.hpp"
#include "reader.hpp"
#include "world.hpp"

namespace spn::host {
namespace {

// What a refused call returns in place of zeroes. Nothing ever writes to these.
Pool no_pool;
constexpr spn_record no_record{};
constexpr spn_census no_census{&no_record, 1};
spn_event no_event;
spn_dice no_dice;
auto refused(auto zeroes) { return zeroes; }
spn_pool* refused(spn_pool* /*zeroes*/) { return &no_pool; }
const spn_census* refused(const spn_census* /*zeroes*/) { return &no_census; }
spn_event* refused(spn_event* /*zeroes*/) { return &no_event; }
spn_dice* refused(spn_dice* /*zeroes*/) { return &no_dice; }
spn_reply refused(spn_reply /*zeroes*/) { return {SPN_FAILED, SPN_NO_ROW}; }
spn_world_status refused(spn_world_status /*zeroes*/) { return {SPN_FAULT_PLUGIN, "no world"}; }

// What a handle stands for, and who answers for what is done through it.
auto resolve(Caller* caller) { return std::pair{caller, caller}; }
auto resolve(World* world) { return std::pair{world, &world->inspector}; }
auto resolve(Seat* seat) { return std::pair{seat, &seat->guest}; }
auto resolve(spn_world* handle) { return resolve(static_cast<World*>(handle)); }
auto resolve(spn_seat* handle) { return resolve(static_cast<Seat*>(handle)); }

// An argument, which becomes a reference if it is a pointer and the function wants one.
template <class T>
struct Argument {
  operator T() const { return value; }
  operator Name() const
    requires std::is_same_v<T, const char*>
  {
    return value;
  }
  template <class Target>
    requires std::is_same_v<T, const Target*> && std::is_class_v<Target>
  operator const Target&() const {
    return value ? *value : throw Error("it passed NULL");
  }
  T value;
};

// Turns a function, or a member of a world or seat, into the C function that a table asks for.
template <auto Function>
struct Entry {
  template <class Result, class Handle, class... Arguments>
  using Slot = Result (*)(Handle*, Arguments...);

  template <class Result, class Handle, class... Arguments>
  constexpr operator Slot<Result, Handle, Arguments...>() const {
    return [](Handle* handle, Arguments... arguments) noexcept -> Result {
      try {
        if (handle)
          return std::invoke(Function, *resolve(handle).first, Argument<Arguments>{arguments}...);
      } catch (const std::exception& error) {
        const Caller& caller = *resolve(handle).second;
        caller.scope->fail(*caller.pack, error.what());
      }
      if constexpr (std::is_same_v<Result, const void* const*>)
        return handle->scope->registry.no_facets;
      else if constexpr (!std::is_void_v<Result>)
        return refused(Result{});
    };
  }
};
template <auto Function>
constexpr Entry<Function> entry;

const Registry& content_of(const Caller& caller) {
  if (caller.phase == Phase::declaring) throw Error("there is no content during declare");
  return caller.scope->registry;
}

Scope& linking(const Caller& caller, Name name) {
  if (caller.phase == Phase::linking || caller.phase == Phase::open) return *caller.scope;
  throw Error("it may link {} only during setup", name.data());
}

World& linking_world(const Caller& caller, string_view what, Name name) {
  require_role(caller, SPN_ROLE_RULES, what, name);
  return static_cast<World&>(linking(caller, name));
}

[[noreturn, gnu::noinline]] void refuse(const Caller& caller, const char* what) {
  throw Error("a {} plugin may not {} here", role_names[caller.role], what);
}

World& world_of(const Caller& caller) {
  if (caller.world == nullptr) refuse(caller, "touch state");
  return *caller.world;
}

Seat& seat_of(const Caller& caller) {
  if (caller.seat == nullptr) refuse(caller, "use a seat");
  return *caller.seat;
}

const Registry& tooling(const Caller& caller) {
  require_role(caller, SPN_ROLE_TOOL, "use what is for tools");
  return content_of(caller);
}

const Piece* link(const Caller& caller, const Names<Piece>& pieces, Name name, uint32_t size,
                  spn_linkage need) {
  const Piece* piece = need == SPN_OPTIONAL ? pieces.find(*caller.pack, name)
                                            : &pieces.require(*caller.pack, name, "type");
  if (piece != nullptr) require_size(piece->id, size, piece->type->size);
  return piece;
}

void write_log(Caller& by, spn_log_level level, Name text) { log(level, by.pack->id, text); }
void fail(Caller& caller, Name reason) { caller.scope->fail(*caller.pack, reason); }
auto cases(Caller& caller, Name name) { return linking(caller, name).link_cases(caller, name); }

const spn_binding* service(Caller& caller, Name name, uint32_t size, spn_linkage need) {
  return linking(caller, name).link_service(caller, name, size, need);
}

const spn_scenery* scenery_of(const Caller& caller) {
  return caller.seat != nullptr && caller.seat->scenery.facet ? &caller.seat->scenery : nullptr;
}

const void* const* facet(Caller& caller, Name name, uint32_t size, spn_linkage need) {
  const Registry& registry = linking(caller, name).registry;
  const Piece* piece = link(caller, registry.facets, name, size, need);
  if (const auto* own = scenery_of(caller))
    return own->facet(own->self, piece != nullptr ? piece->id.c_str() : "");
  return piece != nullptr ? piece->by_row : registry.no_facets;
}

spn_rows rows(Caller& caller, Name table) {
  if (const auto* own = scenery_of(caller)) return own->rows(own->self, table.data());
  const auto found = content_of(caller).tables.find(table);
  if (found == content_of(caller).tables.end()) return {};
  return lend(found->second.rows);
}

spn_row row(Caller& caller, Name tables, Name id, spn_linkage need) {
  const Row* found = content_of(caller).find_row(*caller.pack, tables, id, need);
  if (found != nullptr && found->fate == Row::kept) return found->number;
  return need == SPN_OPTIONAL ? SPN_NO_ROW : throw Error("{} is deleted or left out", found->id);
}

template <auto Member, auto Own>
const char* about_row(Caller* caller, spn_row number) {
  if (const auto* own = scenery_of(*caller)) return (own->*Own)(own->self, number);
  const Row* found = caller->scope->registry.row(number);
  return found != nullptr ? (found->*Member).data() : "";
}

spn_pool* pool(Caller& caller, Name name, uint32_t size, spn_linkage need) {
  World& world = linking_world(caller, "ask for the state", name);
  const Piece* piece = link(caller, world.registry.components, name, size, need);
  return piece != nullptr ? &world.pools[piece->index] : &no_pool;
}

spn_event* event(Caller& caller, Name name, uint32_t size) {
  World& world = linking_world(caller, "ask for the event", name);
  const EventType& type = world.registry.events.require(name, "event");
  // Handlers may read the whole payload, so whoever emits one must know all of it.
  if (size != type.size) throw Error("its {} has {} bytes, not {}", type.name, size, type.size);
  return &world.events[type.index];
}

spn_dice* dice(Caller& caller, Name name) {
  World& world = linking_world(caller, "ask for the rules dice", name);
  return &world.streams.named(caller.pack->id + ":" + name.data());
}

void subscribe(Caller& caller, const spn_subscription& wish) {
  const Name name(wish.event);
  World& world = linking_world(caller, "subscribe to", name);
  if (caller.phase != Phase::linking || wish.handler == nullptr) refuse(caller, "subscribe");
  if (wish.linkage == SPN_OPTIONAL && !world.registry.events.contains(name)) return;
  const EventType& type = world.registry.events.require(name, "event");
  require_size(name, wish.size, type.size);
  world.handlers.push_back({&world, &type, caller.pack, string(Name(wish.name)), wish});
}

auto spawn(Caller& by, spn_row kind, int32_t level) { return world_of(by).spawn(by, kind, level); }
void destroy(Caller& caller, spn_entity entity) { world_of(caller).destroy(entity); }
const spn_census* census(Caller& caller) {
  require_role(caller, SPN_ROLE_RULES, "ask for the state");
  content_of(caller);
  return &static_cast<World*>(caller.scope)->census;
}
int32_t turn(Caller& caller) { return world_of(caller).turn; }
void set_turn(Caller& caller, int32_t now) { world_of(caller).turn = now; }
void key_dice(Caller& caller, const char* key) { world_of(caller).streams.key(key); }
void resize(Caller& by, void* at, uint32_t each, uint32_t n) { world_of(by).resize(at, each, n); }

void set_text(Caller& caller, spn_text* text, const char* value, uint32_t size) {
  world_of(caller).set_text(text, {value, size});
}

void copy_components(Caller& caller, spn_entity from, spn_entity to) {
  world_of(caller).copy_components(from, to);
}

void set_kind(Caller& caller, spn_entity entity, spn_row to) {
  world_of(caller).existing(to);
  if (world_of(caller).about(entity).exists) world_of(caller).entities[entity].kind = to;
}

// These take handles that were checked when they were linked.
spn_entity next(spn_pool* from, spn_entity after) { return static_cast<Pool*>(from)->next(after); }
int32_t draw(spn_dice* of, int32_t n) noexcept { return of->world ? of->world->draw(*of, n) : 0; }
int32_t roll(spn_dice* of, spn_roll r) noexcept { return of->world ? of->world->roll(*of, r) : 0; }

void* add(spn_pool* handle, spn_entity entity) noexcept try {
  auto* to = static_cast<Pool*>(handle);
  if (void* held = to->find(entity)) return held;
  return to->world && to->world->about(entity).exists ? to->world->add(*to, entity) : nullptr;
} catch (const std::exception&) {
  return nullptr;  // Out of memory.
}

void remove(spn_pool* handle, spn_entity entity) noexcept {
  auto* from = static_cast<Pool*>(handle);
  if (from->find(entity) != nullptr) from->world->remove(*from, entity);
}

spn_verdict emit(spn_event* emitted, void* payload) noexcept {
  return emitted->empty() ? SPN_CARRY_ON : emitted->world->emit(*emitted, payload);
}

template <auto Function, auto Remote, class Subject>
auto look(Caller& caller, Subject subject) {
  const Seat& seat = seat_of(caller);
  if (seat.remote.*Remote) return (seat.remote.*Remote)(seat.remote.self, subject);
  return seat.world() ? seat.world()->look(Function, seat.number, subject) : nullptr;
}

spn_reply submit(Caller& caller, const spn_command& command) {
  require_role(caller, SPN_ROLE_FRONT, "submit a command");
  if (const spn_remote& remote = seat_of(caller).remote; remote.submit)
    return remote.submit(remote.self, &command);
  World* world = seat_of(caller).world();
  return world != nullptr ? world->submit(caller.seat->number, command) : refused(spn_reply{});
}

int32_t seat_draw(Caller& caller, int32_t bound) {
  seat_of(caller);
  return random_below(caller.seat_dice, bound);
}

spn_packs packs(Caller& caller) { return lend(tooling(caller).pack_list); }
spn_packs saved_packs(Caller& caller, spn_bytes snapshot) {
  tooling(caller);
  return packs_in_snapshot(snapshot);
}
const spn_outline* outline(Caller& caller) { return &tooling(caller).outline; }
World* create_world(Caller& by, uint64_t seed) { return new World(tooling(by), *by.pack, seed); }
void destroy_world(spn_world* world) { delete static_cast<World*>(world); }
void watch(World& world, const spn_watcher& watcher) { world.watcher = watcher; }
Caller* inspect(World& world) { return &world.inspector; }
Seat* open_seat(Caller& caller) { return new Seat(tooling(caller), *caller.pack); }
void close_seat(spn_seat* seat) { delete static_cast<Seat*>(seat); }
Caller* seat_context(Seat& seat) { return &seat.guest; }
const char* seat_failure(Seat& seat) { return seat.failed ? seat.failure.c_str() : nullptr; }
void sit_remote(Seat& seat, const spn_remote& remote) { seat.remote = remote; }
void set_scenery(Seat& seat, const spn_scenery& scenery) { seat.scenery = scenery; }
void stand_in(Seat& seat, Name plugin) { seat.stand_ins.emplace_back(plugin); }

auto& filing(const Caller& by) { return by.role == SPN_ROLE_FRONT ? content_of(by) : tooling(by); }
const char* folder(Caller& by, spn_folder which) { return filing(by).folders.at(which).c_str(); }

World* load_world(Caller& caller, spn_bytes bytes) {
  World* world = create_world(caller, 0);
  restore(*world, bytes);
  return world;
}

// A file in a pack's folder, such as one of its scenarios, uses that pack's names.
const Pack& author_of(const Caller& reader, Name path) {
  const auto real = [](string_view spelling) {
    std::error_code absent;
    return std::filesystem::canonical(spelling, absent).native() + "/";
  };
  for (const Pack* pack : filing(reader).packs.loaded) {
    const bool has_folder = !pack->manifest.empty() && !pack->bundled();
    if (has_folder && real(path).starts_with(real(pack->path))) return *pack;
  }
  return *reader.pack;
}

const void* read_file(Caller& caller, Name path, const Type* type, const char** error) {
  Arena& arena = caller.scope->files;
  Reader reader(filing(caller), arena, author_of(caller, path));
  const std::lock_guard lock(caller.scope->mutex);
  Arena document;
  Json json;
  try {
    json = read_json(string(path), document);
    return reader.read(copy_type(type, Use::content, arena), json);
  } catch (const Error& fault) {
    const string where = json.kind == Json::null ? "" : reader.where(path, 1, "") + ": ";
    *error = arena.copy(spelt_out(where + fault.what()));
    return nullptr;
  }
}

spn_row_part part(Caller& caller, spn_row number, uint32_t index) {
  const Row* of = tooling(caller).row(number);
  if (of == nullptr || index >= of->pieces.size()) return {};
  const auto& [piece, value] = of->pieces[index];
  return {piece->type, value, piece->pack->id.c_str(), piece->name.c_str(), piece->is_component};
}

spn_origin origin(Caller& caller, spn_row number, uint32_t index) {
  const Row* of = tooling(caller).row(number);
  if (of == nullptr || index >= of->ledger.entries().size()) return {};
  const Ledger::Entry& said = of->ledger.entries()[index];
  return {said.path, said.pack->id.c_str(), said.file, !said.overruled};
}

constexpr spn_rules_api rules_table{sizeof(spn_rules_api),
                                    entry<declare::component>,
                                    entry<declare::event>,
                                    entry<pool>,
                                    entry<event>,
                                    entry<dice>,
                                    entry<subscribe>,
                                    entry<census>,
                                    entry<spawn>,
                                    entry<destroy>,
                                    entry<set_kind>,
                                    add,
                                    remove,
                                    next,
                                    entry<resize>,
                                    entry<set_text>,
                                    emit,
                                    draw,
                                    roll,
                                    entry<key_dice>,
                                    entry<turn>,
                                    entry<set_turn>,
                                    entry<copy_components>};

constexpr spn_seat_api seat_table{
    sizeof(spn_seat_api), entry<look<&spn_window::view, &spn_remote::view, uint32_t>>,
    entry<look<&spn_window::ask, &spn_remote::ask, const spn_question*>>, entry<submit>,
    entry<seat_draw>};

constexpr spn_tool_api tool_table{sizeof(spn_tool_api),
                                  entry<declare::subcommand>,
                                  entry<packs>,
                                  entry<folder>,
                                  entry<read_file>,
                                  entry<outline>,
                                  entry<part>,
                                  entry<origin>,
                                  entry<create_world>,
                                  entry<load_world>,
                                  destroy_world,
                                  entry<&World::status>,
                                  entry<take_snapshot>,
                                  entry<hash_world>,
                                  entry<take_digests>,
                                  entry<&World::submit>,
                                  entry<&World::observe>,
                                  entry<watch>,
                                  entry<inspect>,
                                  entry<open_seat>,
                                  close_seat,
                                  entry<&Seat::sit>,
                                  entry<sit_remote>,
                                  entry<seat_context>,
                                  entry<seat_failure>,
                                  entry<stand_in>,
                                  entry<set_scenery>,
                                  entry<saved_packs>};

constexpr spn_host core_table{sizeof(spn_host),
                              &rules_table,
                              &seat_table,
                              &tool_table,
                              entry<write_log>,
                              entry<fail>,
                              entry<declare::table>,
                              entry<declare::facet>,
                              entry<declare::family>,
                              entry<declare::one_case>,
                              entry<declare::service>,
                              entry<service>,
                              entry<cases>,
                              entry<facet>,
                              entry<rows>,
                              entry<row>,
                              about_row<&Row::id, &spn_scenery::row_id>,
                              about_row<&Row::table, &spn_scenery::row_table>,
                              entry<describe_contract>,
                              entry<contracts>};

}  // namespace

const spn_host& host_table() { return core_table; }

}  // namespace spn::host
