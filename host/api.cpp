// The C tables. Each entry checks its caller's role and phase, and lets no exception out: a refusal
// fails the caller, and returns something that is harmless to use.
#include "log.hpp"
#include "reader.hpp"
#include "seat.hpp"
#include "snapshot.hpp"

namespace spn::host {
namespace {

// The handles that a refused request gets. Nothing ever writes to them.
spn_pool no_pool;
spn_event no_event;
spn_dice no_dice;

template <class Result, class Action>
Result attempt(spn_context* caller, Result refused, Action action) noexcept {
  try {
    return action();
  } catch (const std::exception& error) {
    caller->scope->fail(*caller->pack, error.what());
    return refused;
  }
}

template <class Action>
void attempt(spn_context* caller, Action action) noexcept {
  attempt(caller, false, [&] {
    action();
    return true;
  });
}

template <class T>
const T& given(const T* argument) {
  if (argument == nullptr) throw Error("it passed NULL to the host");
  return *argument;
}

const Registry& registry_of(const spn_context* caller) { return caller->scope->registry(); }

[[noreturn]] void refuse_role(const spn_context* caller, std::string_view what, const char* name) {
  throw Error("a {} plugin may not {}{}", role_name(caller->role), what,
              name != nullptr ? fmt::format(R"( "{}")", name) : "");
}

void require_role(const spn_context* caller, spn_role role, std::string_view what,
                  const char* name = nullptr) {
  if (caller->role != role) refuse_role(caller, what, name);
}

Registry& declarations(const spn_context* caller) {
  if (caller->declarations == nullptr) throw Error("it may declare only during declare");
  return *caller->declarations;
}

void require_content(const spn_context* caller) {
  if (caller->phase == Phase::declaring) throw Error("there is no content during declare");
}

void require_linking(const spn_context* caller, const char* name) {
  if (caller->phase == Phase::linking || caller->phase == Phase::open) return;
  throw Error(R"(it may link "{}" only during setup)", or_empty(name));
}

World& linking_world(const spn_context* caller, std::string_view what, const char* name) {
  require_role(caller, SPN_ROLE_RULES, what, name);
  require_linking(caller, name);
  return *caller->world;
}

World& world_of(const spn_context* caller) {
  if (caller->world != nullptr) return *caller->world;
  require_role(caller, SPN_ROLE_RULES, "touch state");
  throw Error("there is no state during declare");
}

Seat& seat_of(const spn_context* caller) {
  if (caller->seat == nullptr) refuse_role(caller, "use a seat here", nullptr);
  return *caller->seat;
}

const Registry& tooling(const spn_context* caller) {
  require_role(caller, SPN_ROLE_TOOL, "use what is for tools");
  require_content(caller);
  return registry_of(caller);
}

const Piece* link_piece(const spn_context* caller, const Names<const Piece>& names,
                        const char* name, uint32_t size, spn_linkage linkage) {
  const Piece* piece = names.find(*caller->pack, or_empty(name), Names<const Piece>::any);
  if (piece != nullptr) require_size(piece->id, size, piece->type.size);
  if (piece != nullptr || linkage == SPN_OPTIONAL) return piece;
  throw Error(R"(no plugin declares "{}"{})", or_empty(name),
              names.hint(*caller->pack, or_empty(name), Names<const Piece>::any));
}

World& as_world(spn_world* world) { return *static_cast<World*>(world); }
Seat& as_seat(spn_seat* seat) { return *static_cast<Seat*>(seat); }

constexpr spn_reply failed_reply{SPN_FAILED, SPN_NO_ROW};

spn_reply submit(World* world, int32_t seat, const spn_command* command) {
  if (world == nullptr) return failed_reply;
  return attempt(&world->inspector(), failed_reply,
                 [&] { return world->submit(seat, given(command)); });
}

namespace core {

void write_log(spn_context* caller, spn_log_level level, const char* text) {
  attempt(caller, [&] { log(level, caller->pack->id, or_empty(text)); });
}

void fail(spn_context* caller, const char* reason) {
  attempt(caller, [&] { caller->scope->fail(*caller->pack, or_empty(reason)); });
}

void declare_table(spn_context* caller, const char* name, const char* doc) {
  attempt(caller, [&] {
    declarations(caller).declare_table(*caller->pack, or_empty(name), or_empty(doc));
  });
}

void declare_facet(spn_context* caller, const spn_type* type, const char* tables,
                   spn_presence when) {
  attempt(caller,
          [&] { declarations(caller).declare_facet(*caller->pack, type, or_empty(tables), when); });
}

void declare_family(spn_context* caller, const spn_family* family) {
  attempt(caller, [&] { declarations(caller).declare_family(*caller->pack, given(family)); });
}

void declare_case(spn_context* caller, const char* family, const spn_type* type,
                  const void* functions, uint32_t size) {
  attempt(caller, [&] {
    declarations(caller).declare_case(or_empty(family), type, {caller->pack, functions, size});
  });
}

void provide(spn_context* caller, const char* name, const void* functions, uint32_t size,
             spn_provision provision) {
  attempt(caller, [&] {
    declarations(caller).provide(or_empty(name), {caller->pack, functions, size}, provision);
  });
}

const spn_binding* service(spn_context* caller, const char* name, uint32_t size,
                           spn_linkage linkage) {
  return attempt<const spn_binding*>(caller, nullptr, [&] {
    require_linking(caller, name);
    return caller->scope->link_service(*caller, or_empty(name), size, linkage);
  });
}

spn_bindings cases(spn_context* caller, const char* family) {
  return attempt(caller, spn_bindings{}, [&] {
    require_linking(caller, family);
    return caller->scope->link_cases(*caller, or_empty(family));
  });
}

const void* const* facet(spn_context* caller, const char* name, uint32_t size,
                         spn_linkage linkage) {
  const Registry& registry = registry_of(caller);
  return attempt(caller, registry.no_facets, [&] {
    require_linking(caller, name);
    const Piece* piece = link_piece(caller, registry.facet_names, name, size, linkage);
    return piece != nullptr ? piece->by_row : registry.no_facets;
  });
}

spn_rows rows(spn_context* caller, const char* table) {
  return attempt(caller, spn_rows{}, [&] {
    require_content(caller);
    const Directory<Table>& tables = registry_of(caller).tables;
    const auto found = tables.find(or_empty(table));
    return found != tables.end() ? found->second.rows : spn_rows{};
  });
}

spn_row row(spn_context* caller, const char* tables, const char* id, spn_linkage linkage) {
  return attempt(caller, SPN_NO_ROW, [&] {
    require_content(caller);
    const Registry& registry = registry_of(caller);
    const Row* found = registry.find_row(*caller->pack, or_empty(tables), or_empty(id));
    if (found != nullptr && found->kept()) return found->number;
    if (linkage == SPN_OPTIONAL) return SPN_NO_ROW;
    if (found != nullptr)
      throw Error("it needs {}, which is deleted or left out", found->full_name());
    throw registry.no_such_row(*caller->pack, or_empty(tables), or_empty(id));
  });
}

const char* row_id(spn_context* caller, spn_row number) {
  const Row* found = registry_of(caller).row(number);
  return found != nullptr ? found->id.c_str() : "";
}

const char* row_table(spn_context* caller, spn_row number) {
  const Row* found = registry_of(caller).row(number);
  return found != nullptr ? found->table->name.c_str() : "";
}

}  // namespace core

namespace rules {

void declare_component(spn_context* caller, const spn_type* type, const char* tables) {
  attempt(caller, [&] {
    require_role(caller, SPN_ROLE_RULES, "declare the state", given(type).name);
    declarations(caller).declare_component(*caller->pack, type, or_empty(tables));
  });
}

void declare_event(spn_context* caller, const spn_event_type* type) {
  attempt(caller, [&] {
    require_role(caller, SPN_ROLE_RULES, "declare the event", given(type).name);
    declarations(caller).declare_event(*caller->pack, *type);
  });
}

spn_pool* pool(spn_context* caller, const char* name, uint32_t size, spn_linkage linkage) {
  return attempt(caller, &no_pool, [&] {
    World& world = linking_world(caller, "ask for the state", name);
    const Piece* piece = link_piece(caller, world.registry().component_names, name, size, linkage);
    return piece != nullptr ? &world.state.pools[piece->index] : &no_pool;
  });
}

spn_event* event(spn_context* caller, const char* name, uint32_t size) {
  return attempt(caller, &no_event, [&] {
    World& world = linking_world(caller, "ask for the event", name);
    const EventType& type = look_up(world.registry().events, or_empty(name), "event");
    // Handlers may read the whole payload, so whoever emits one must know all of it.
    if (size != type.size) throw Error("its {} has {} bytes, not {}", name, size, type.size);
    return &world.event(type);
  });
}

spn_dice* dice(spn_context* caller, const char* name) {
  return attempt(caller, &no_dice, [&] {
    World& world = linking_world(caller, "ask for the rules dice", name);
    return &world.streams.named(caller->pack->id + ":" + std::string(or_empty(name)));
  });
}

void subscribe(spn_context* caller, const spn_subscription* subscription) {
  attempt(caller, [&] {
    World& world = linking_world(caller, "subscribe to", given(subscription).event);
    if (caller->phase != Phase::linking) throw Error("it may subscribe only during setup");
    world.subscribe(*caller->pack, *subscription);
  });
}

spn_entity spawn(spn_context* caller, spn_row kind, int32_t level) {
  return attempt(caller, SPN_NO_ENTITY,
                 [&] { return world_of(caller).spawn(*caller, kind, level); });
}

void destroy(spn_context* caller, spn_entity entity) {
  attempt(caller, [&] { world_of(caller).destroy(entity); });
}

// Out of line, so that the calls below are a few instructions for those who may make them.
template <class Result>
[[gnu::cold, gnu::noinline]] Result without_world(spn_context* caller) {
  attempt(caller, [&] { world_of(caller); });
  return {};
}

bool exists(spn_context* caller, spn_entity entity) {
  return caller->world ? caller->world->state.exists(entity) : without_world<bool>(caller);
}

spn_row kind(spn_context* caller, spn_entity entity) {
  return caller->world ? caller->world->state.kind(entity) : without_world<spn_row>(caller);
}

int32_t turn(spn_context* caller) {
  return caller->world ? caller->world->state.turn : without_world<int32_t>(caller);
}

void set_turn(spn_context* caller, int32_t now) {
  attempt(caller, [&] { world_of(caller).state.turn = now; });
}

void set_kind(spn_context* caller, spn_entity entity, spn_row row) {
  attempt(caller, [&] { world_of(caller).set_kind(entity, row); });
}

void* find(spn_pool* from, spn_entity entity) { return from->find(entity); }
spn_entity next(spn_pool* from, spn_entity after) { return from->next(after); }

void* add(spn_pool* to, spn_entity entity) noexcept {
  if (void* held = to->find(entity)) return held;
  return to->state && to->state->exists(entity) ? to->state->add(*to, entity) : nullptr;
}

void remove(spn_pool* from, spn_entity entity) noexcept {
  if (from->find(entity) != nullptr) from->state->remove(*from, entity);
}

void resize(spn_context* caller, void* list, uint32_t element_size, uint32_t size) {
  attempt(caller, [&] { world_of(caller).state.resize(list, element_size, size); });
}

void set_text(spn_context* caller, spn_text* text, const char* value, uint32_t size) {
  attempt(caller, [&] { world_of(caller).state.set_text(text, {value, size}); });
}

spn_verdict emit(spn_event* emitted, void* payload) noexcept {
  return emitted->dispatcher.empty() ? SPN_CARRY_ON : emitted->world->emit(*emitted, payload);
}

int32_t draw(spn_dice* stream, int32_t bound) noexcept {
  return stream->world ? stream->world->draw(*stream, bound) : 0;
}

int32_t roll(spn_dice* stream, spn_roll rolled) noexcept {
  return stream->world ? stream->world->roll(*stream, rolled) : 0;
}

void key_dice(spn_context* caller, const char* key) {
  attempt(caller, [&] {
    Streams& streams = world_of(caller).streams;
    key != nullptr ? streams.key(key) : streams.unkey();
  });
}

}  // namespace rules

namespace seats {

const spn_view* view(spn_context* caller, uint32_t parts) {
  return attempt<const spn_view*>(caller, nullptr, [&] {
    const Seat& seat = seat_of(caller);
    return seat.world() ? seat.world()->view(seat.number(), parts) : nullptr;
  });
}

const spn_answer* ask(spn_context* caller, const spn_question* question) {
  return attempt<const spn_answer*>(caller, nullptr, [&] {
    const Seat& seat = seat_of(caller);
    return seat.world() ? seat.world()->ask(seat.number(), question) : nullptr;
  });
}

spn_reply submit_here(spn_context* caller, const spn_command* command) {
  return attempt(caller, failed_reply, [&] {
    require_role(caller, SPN_ROLE_FRONT, "submit a command");
    const Seat& seat = seat_of(caller);
    return submit(seat.world(), seat.number(), command);
  });
}

int32_t draw(spn_context* caller, int32_t bound) {
  return attempt(caller, 0, [&] {
    seat_of(caller);
    return random_below(caller->seat_dice, bound);
  });
}

}  // namespace seats

namespace tools {

void declare_subcommand(spn_context* caller, const spn_subcommand* subcommand) {
  attempt(caller, [&] {
    require_role(caller, SPN_ROLE_TOOL, "declare the subcommand", given(subcommand).name);
    declarations(caller).declare_subcommand(*caller->pack, *subcommand);
  });
}

spn_packs packs(spn_context* caller) {
  return attempt(caller, spn_packs{}, [&] {
    const std::vector<spn_pack>& list = tooling(caller).pack_list;
    return spn_packs{list.data(), static_cast<uint32_t>(list.size())};
  });
}

// A front plugin may ask too, as it has settings to read.
const char* folder(spn_context* caller, spn_folder which) {
  return attempt(caller, "", [&] {
    const bool front = caller->role == SPN_ROLE_FRONT;
    return (front ? registry_of(caller) : tooling(caller)).folders.at(which).c_str();
  });
}

spn_world* create_world(spn_context* caller, uint64_t seed) {
  return attempt<spn_world*>(caller, nullptr,
                             [&] { return new World(tooling(caller), *caller->pack, seed); });
}

spn_world* load_world(spn_context* caller, spn_bytes bytes) {
  spn_world* world = create_world(caller, 0);
  if (world != nullptr) restore(as_world(world), bytes);
  return world;
}

// What a tool asks of a world. One that was refused a world has a null one, which has failed.
template <class Result, class Action>
Result with_world(spn_world* world, Result refused, Action action) {
  if (world == nullptr) return refused;
  return attempt(&as_world(world).inspector(), refused, [&] { return action(as_world(world)); });
}

void destroy_world(spn_world* world) { delete static_cast<World*>(world); }

spn_world_status status(spn_world* world) {
  return with_world(world, spn_world_status{SPN_FAULT_PLUGIN, "there is no world"},
                    [](const World& found) { return found.status(); });
}

spn_bytes snapshot(spn_world* world) { return with_world(world, spn_bytes{}, take_snapshot); }
uint64_t hash(spn_world* world) { return with_world(world, uint64_t{0}, hash_world); }
spn_digests digests(spn_world* world) { return with_world(world, spn_digests{}, take_digests); }

spn_reply submit_to(spn_world* world, int32_t seat, const spn_command* command) {
  return submit(static_cast<World*>(world), seat, command);
}

void observe(spn_world* world, const spn_observer* observer) {
  with_world(world, false, [&](World& found) {
    found.observe(given(observer));
    return true;
  });
}

spn_context* inspect(spn_world* world) { return world ? &as_world(world).inspector() : nullptr; }

spn_seat* open_seat(spn_context* caller) {
  return attempt<spn_seat*>(caller, nullptr,
                            [&] { return new Seat(tooling(caller), *caller->pack); });
}

void close_seat(spn_seat* seat) { delete static_cast<Seat*>(seat); }

void sit(spn_seat* seat, spn_world* world, int32_t number) noexcept {
  if (seat != nullptr) as_seat(seat).sit(static_cast<World*>(world), number);
}

spn_context* seat_context(spn_seat* seat) { return seat ? &as_seat(seat).guest() : nullptr; }

const char* seat_failure(spn_seat* seat) {
  if (seat == nullptr) return "there is no seat";
  return as_seat(seat).failed() ? as_seat(seat).failure().c_str() : nullptr;
}

void stand_in(spn_seat* seat, const char* plugin) { as_seat(seat).stand_ins.emplace_back(plugin); }

const void* read_file(spn_context* caller, const char* path, const spn_type* source,
                      const char** error) {
  const std::lock_guard lock(caller->scope->reading);
  Arena& arena = caller->scope->files;
  std::string place;
  try {
    const Json json = read_json(path);
    const Field whole{.kind = SPN_FIELD_STRUCT,
                      .type = std::make_shared<Type>(source, Type::Use::content, arena)};
    std::byte* object = arena.copy(whole.type->defaults);
    Reader reader(tooling(caller), arena, *caller->pack);
    try {
      reader.write_field(whole, json, object);
    } catch (const std::exception& fault) {
      throw Error("{}:{}: {}: {}", path, reader.line(), reader.path(), fault.what());
    }
    return object;
  } catch (const std::exception& fault) {
    *error = arena.text(fault.what()).data;
    return nullptr;
  }
}

}  // namespace tools

constexpr spn_rules_api rules_table{
    .size = sizeof(spn_rules_api),
    .declare_component = rules::declare_component,
    .declare_event = rules::declare_event,
    .pool = rules::pool,
    .event = rules::event,
    .dice = rules::dice,
    .subscribe = rules::subscribe,
    .spawn = rules::spawn,
    .destroy = rules::destroy,
    .exists = rules::exists,
    .kind = rules::kind,
    .set_kind = rules::set_kind,
    .find = rules::find,
    .add = rules::add,
    .remove = rules::remove,
    .next = rules::next,
    .resize = rules::resize,
    .set_text = rules::set_text,
    .emit = rules::emit,
    .draw = rules::draw,
    .roll = rules::roll,
    .key_dice = rules::key_dice,
    .turn = rules::turn,
    .set_turn = rules::set_turn,
};

constexpr spn_seat_api seat_table{
    .size = sizeof(spn_seat_api),
    .view = seats::view,
    .ask = seats::ask,
    .submit = seats::submit_here,
    .draw = seats::draw,
};

constexpr spn_tool_api tool_table{
    .size = sizeof(spn_tool_api),
    .declare_subcommand = tools::declare_subcommand,
    .packs = tools::packs,
    .folder = tools::folder,
    .create_world = tools::create_world,
    .load_world = tools::load_world,
    .destroy_world = tools::destroy_world,
    .status = tools::status,
    .snapshot = tools::snapshot,
    .hash = tools::hash,
    .digests = tools::digests,
    .submit = tools::submit_to,
    .observe = tools::observe,
    .inspect = tools::inspect,
    .open_seat = tools::open_seat,
    .close_seat = tools::close_seat,
    .sit = tools::sit,
    .seat_context = tools::seat_context,
    .seat_failure = tools::seat_failure,
    .stand_in = tools::stand_in,
    .read_file = tools::read_file,
};

constexpr spn_host core_table{
    .size = sizeof(spn_host),
    .rules = &rules_table,
    .seat = &seat_table,
    .tool = &tool_table,
    .log = core::write_log,
    .fail = core::fail,
    .declare_table = core::declare_table,
    .declare_facet = core::declare_facet,
    .declare_family = core::declare_family,
    .declare_case = core::declare_case,
    .provide = core::provide,
    .service = core::service,
    .cases = core::cases,
    .facet = core::facet,
    .rows = core::rows,
    .row = core::row,
    .row_id = core::row_id,
    .row_table = core::row_table,
};

}  // namespace

const spn_host& host_table() { return core_table; }

}  // namespace spn::host
