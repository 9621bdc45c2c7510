// spn_rules_api: state, events and dice.
#include "api_entry.hpp"

namespace spn::host {
namespace api_rules {
namespace {

World& linking_world(const Caller& caller, string_view what, const char* name) {
  require_role(caller, SPN_ROLE_RULES, what, name);
  return static_cast<World&>(linking(caller, name));
}

World& world_of(const Caller& caller) {
  if (caller.world == nullptr) refuse(caller, "touch state");
  return *caller.world;
}

spn_pool* pool(Caller& caller, const char* name, uint32_t size, spn_linkage need) {
  World& world = linking_world(caller, "ask for the state", name);
  const RowPart* part = link_type(caller, world.registry.components, name, size, need);
  return part != nullptr ? &world.pools[part->index] : &no_pool;
}

spn_event* event(Caller& caller, const char* name, uint32_t size) {
  World& world = linking_world(caller, "ask for the event", name);
  const EventType& type = world.registry.events.require(Name(name), "event");
  // Handlers may read the whole payload, so whoever emits one must know all of it.
  if (size != type.size) throw Error("its {} has {} bytes, not {}", type.name, size, type.size);
  return &world.events[type.index];
}

spn_dice* dice(Caller& caller, Name name) {
  World& world = linking_world(caller, "ask for the rules dice", name.data());
  return &world.streams.named(caller.pack->id + ":" + name.data());
}

void add_handler(Caller& caller, const spn_subscription& subscription, const Pool* gate) {
  const char* const name = subscription.event;
  World& world = linking_world(caller, "subscribe to", name);
  if (caller.phase != Phase::linking || subscription.handler == nullptr)
    refuse(caller, "subscribe");
  if (subscription.linkage == SPN_OPTIONAL && !world.registry.events.contains(Name(name))) return;
  const EventType& type = world.registry.events.require(Name(name), "event");
  require_size(name, subscription.size, type.size);
  std::pmr::string title(Name(subscription.name), &world.memory);
  world.handlers.push_back({&world, &type, caller.pack, std::move(title), subscription, gate});
}

void subscribe(Caller& caller, const spn_subscription& subscription) {
  add_handler(caller, subscription, nullptr);
}

void subscribe_while(Caller& caller, const spn_subscription& subscription, spn_pool* handle) {
  if (handle == nullptr) refuse(caller, "subscribe with no pool");
  auto* gate = static_cast<Pool*>(handle);
  // The handle that finds nothing is shared by all worlds.
  if (gate->world != nullptr) gate->gates_a_handler = true;
  add_handler(caller, subscription, gate);
}

const spn_census* census(Caller& caller) {
  require_role(caller, SPN_ROLE_RULES, "ask for the state");
  content_of(caller);
  return &static_cast<World*>(caller.scope)->census;
}

spn_entity spawn(Caller& caller, spn_row kind, int32_t level) {
  return world_of(caller).spawn(caller, kind, level);
}

void destroy(Caller& caller, spn_entity entity) { world_of(caller).destroy(entity); }

void set_kind(Caller& caller, spn_entity entity, spn_row kind) {
  World& world = world_of(caller);
  world.existing(kind);
  if (world.about(entity).exists) world.entities[entity].kind = kind;
}

void copy_components(Caller& caller, spn_entity from, spn_entity to) {
  world_of(caller).copy_components(from, to);
}

void resize(Caller& caller, void* list, uint32_t element_size, uint32_t size) {
  world_of(caller).resize(list, element_size, size);
}

void set_text(Caller& caller, spn_text* text, const char* value, uint32_t size) {
  world_of(caller).set_text(text, {value, size});
}

void key_dice(Caller& caller, const char* key) { world_of(caller).streams.key(key); }
int32_t turn(Caller& caller) { return world_of(caller).turn; }
void set_turn(Caller& caller, int32_t now) { world_of(caller).turn = now; }

// The rest take handles, which were checked when they were linked. One that finds nothing has no
// world.

void* add(spn_pool* handle, spn_entity entity) noexcept {
  Pool& pool = *static_cast<Pool*>(handle);
  if (void* held = pool.find(entity)) return held;
  if (pool.world == nullptr || !pool.world->about(entity).exists) return nullptr;
  try {
    return pool.world->add(pool, entity);
  } catch (const std::exception&) {
    return nullptr;  // Out of memory.
  }
}

void remove(spn_pool* handle, spn_entity entity) noexcept {
  Pool& pool = *static_cast<Pool*>(handle);
  if (pool.find(entity) != nullptr) pool.world->remove(pool, entity);
}

spn_entity next(spn_pool* pool, spn_entity after) { return static_cast<Pool*>(pool)->next(after); }

// NOLINTNEXTLINE(bugprone-exception-escape): Signals2 throws only for an empty slot.
spn_verdict emit(spn_event* event, void* payload) noexcept {
  return event->handlers.empty() ? SPN_CARRY_ON : event->world->emit(*event, payload);
}

int32_t draw(spn_dice* dice, int32_t bound) noexcept {
  return dice->world != nullptr ? dice->world->draw(*dice, bound) : 0;
}

int32_t roll(spn_dice* dice, spn_roll rolled) noexcept {
  return dice->world != nullptr ? dice->world->roll(*dice, rolled) : 0;
}

}  // namespace
}  // namespace api_rules

constinit const spn_rules_api rules_table{
    .size = sizeof(spn_rules_api),
    .declare_component = entry<declare::component>,
    .declare_event = entry<declare::event>,
    .pool = entry<api_rules::pool>,
    .event = entry<api_rules::event>,
    .dice = entry<api_rules::dice>,
    .subscribe = entry<api_rules::subscribe>,
    .census = entry<api_rules::census>,
    .spawn = entry<api_rules::spawn>,
    .destroy = entry<api_rules::destroy>,
    .set_kind = entry<api_rules::set_kind>,
    .add = api_rules::add,
    .remove = api_rules::remove,
    .next = api_rules::next,
    .resize = entry<api_rules::resize>,
    .set_text = entry<api_rules::set_text>,
    .emit = api_rules::emit,
    .draw = api_rules::draw,
    .roll = api_rules::roll,
    .key_dice = entry<api_rules::key_dice>,
    .turn = entry<api_rules::turn>,
    .set_turn = entry<api_rules::set_turn>,
    .copy_components = entry<api_rules::copy_components>,
    .subscribe_while = entry<api_rules::subscribe_while>,
};

}  // namespace spn::host
