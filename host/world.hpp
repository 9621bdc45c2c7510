// One run: its state, its dice, the rules plugins' instances and events, and the seats at it.
#pragma once

#include "dice.hpp"
#include "dispatcher.hpp"
#include "state.hpp"

struct spn_world {};
struct spn_seat {};

namespace spn::host {
struct Handler;
}

struct spn_event {
  spn::host::World* world = nullptr;
  std::vector<const spn::host::Handler*> handlers;  // In the order that they run.
  // Has those whose gates are open. Connecting is dear, so it catches up only for an emit.
  spn::host::Dispatcher dispatcher;
  uint64_t gates_revision = 0;
};

namespace spn::host {

inline constexpr int max_event_depth = 200;
inline constexpr int32_t max_turn = 1'000'000'000;
inline constexpr size_t max_command_text = 255;

struct Handler {
  World* world;
  const EventType* event;
  const Pack* pack;
  std::pmr::string name;
  spn_subscription subscription;
  const Pool* gate;  // Unless it is null, the handler runs only while this has a component.
};

// For the report of a crash, which has no world to ask.
inline thread_local const Handler* innermost_handler = nullptr;

class World final : public spn_world, public Scope, public State {
 public:
  World(const Registry& shared, const Pack& maker, uint64_t seed)
      : Scope(shared),
        streams{this, seed, decltype(Streams::all)(&memory)},
        inspector{this, &maker, SPN_ROLE_RULES, Phase::open, this} {
    pools.reserve(registry.components.all.size());
    for (const RowPart& component : registry.components.all)
      pools.push_back({{}, this, &component});
    for (spn_event& event : events) event.world = this;
    for (Caller& context : contexts)
      context.world = context.role == SPN_ROLE_RULES ? this : nullptr;
    set_up_all(SPN_ROLE_RULES);
    forbidden_ = nullptr;
    for (const Handler& handler : handlers) {
      auto& in_order = events[handler.event->index].handlers;
      in_order.insert(std::upper_bound(in_order.begin(), in_order.end(), &handler, runs_before),
                      &handler);
    }
    if (!failed) window_ = link_service(inspector, SPN_WINDOW, sizeof(spn_window), SPN_OPTIONAL);
  }

  ~World() override {
    *self_pointer = nullptr;
    tear_down();
  }

  spn_verdict emit(spn_event& event, void* payload) {
    if (event.gates_revision != gates_revision) connect(event);
    if (event.dispatcher.empty()) return SPN_CARRY_ON;
    if (depth_ == max_event_depth)
      fail(*running_->pack, format("events nest over {} deep", depth_));
    if (failed) return SPN_VETO;
    const Handler* outer = running_;
    ++depth_;
    const spn_verdict verdict = event.dispatcher.emit(payload);
    --depth_;
    running_ = outer;
    innermost_handler = outer;
    return verdict;
  }

  const Row* existing(spn_row number) const {
    const Row* row = registry.row(number);
    if (row == nullptr && number != SPN_NO_ROW) throw Error("{} is no row", uint32_t{number});
    return row;
  }

  spn_entity spawn(Caller& caller, spn_row kind, int32_t level) {
    note_change("spawned");
    const Row* row = existing(kind);
    const auto entity = static_cast<spn_entity>(entities.size());
    number_entities(entities.size() + 1);
    entities.back() = {kind, true};
    for (size_t i = 0; row != nullptr && i < row->parts.size(); ++i) {
      const auto& [part, prototype] = row->parts[i];
      if (part->is_component) add(pools[part->index], entity, prototype);
    }
    if (!caller.spawn_dice) caller.spawn_dice = &streams.named(caller.pack->id + ":spawn");
    spn_dice dice{.world = this, .state = split_mix_64(caller.spawn_dice->state), .kind = kind};
    spn_on_entity_created created{entity, kind, level, &dice};
    emit(events[entity_created], &created);
    return entity;
  }

  void destroy(spn_entity entity) {
    if (entity == SPN_WORLD) throw Error("the world's own entity cannot be destroyed");
    if (!about(entity).exists || about(entity).dying) return;
    note_change("destroyed an entity");
    entities[entity].dying = true;
    spn_on_entity_destroyed destroyed{entity};
    emit(events[entity_destroyed], &destroyed);
    entities[entity].exists = false;
    for (Pool& pool : pools) {
      if (pool.find(entity) != nullptr) remove(pool, entity);
    }
  }

  int32_t draw(spn_dice& dice, int32_t bound) {
    last_to_act_ = running_;
    return forbidden_ || traced_ ? watched_draw(dice, bound) : random_below(dice.state, bound);
  }

  int32_t roll(spn_dice& dice, spn_roll rolled) {
    const Pack& roller = running_ != nullptr ? *running_->pack : *inspector.pack;
    if (rolled.count > max_dice)
      fail(roller, format("{} dice are over {}", rolled.count, max_dice));
    int64_t total = rolled.bonus;
    const int32_t count = rolled.sides > 0 ? std::min(rolled.count, max_dice) : 0;
    for (int32_t i = 0; i < count; ++i) total += 1 + draw(dice, rolled.sides);
    return static_cast<int32_t>(std::min<int64_t>(total, INT32_MAX));
  }

  spn_reply submit(int32_t seat, const spn_command& given) {
    if (depth_ != 0) throw Error("it submitted a command in the middle of another");
    const Name text(given.text);
    spn_command command = given;
    command.text = text.data();
    const bool has_rows =
        registry.row(given.action) && (!given.choice || registry.row(given.choice));
    spn_on_command order{seat, command};
    last_to_act_ = nullptr;
    forget_view();
    if (has_rows && text.size() <= max_command_text && utf8::valid(text))
      emit(events[command_submitted], &order);
    if (const Handler* actor = order.accepted ? nullptr : last_to_act_) {
      fail(*actor->pack, format(R"("{}" changed the world for a refused command)", actor->name));
    }
    streams.key(nullptr);
    sweep();
    if (failed) return {SPN_FAILED, SPN_NO_ROW};
    if (!order.accepted) return {SPN_REFUSED, order.refusal};
    ++commands;
    for (const spn_observer& observer : observers_) {
      if (observer.accepted != nullptr) observer.accepted(observer.self, seat, &command);
    }
    return {SPN_ACCEPTED, SPN_NO_ROW};
  }

  // Calls one of the window's functions.
  template <class Seen, class Subject>
  const Seen* look(const Seen* (*spn_window::*function)(void*, int32_t, Subject), int32_t seat,
                   Subject subject) {
    if (window_ == nullptr || failed) return nullptr;
    forbidden_ = "while a seat was looking";
    const auto& table = *static_cast<const spn_window*>(window_->functions);
    const Seen* seen = (table.*function)(window_->self, seat, subject);
    forbidden_ = nullptr;
    return failed ? nullptr : seen;
  }

  // The interface and the recording both look after each command, and one building will do.
  const spn_view* view(int32_t seat, uint32_t parts) {
    if (seat != viewed_seat_ || may_be_edited || failed) forget_view();
    if (fresh_view_ != nullptr && (parts & ~fresh_parts_) == 0) return fresh_view_;
    const spn_view* seen = look(&spn_window::view, seat, parts & ~fresh_parts_);
    viewed_seat_ = seat;
    if (depth_ != 0) return seen;
    fresh_parts_ |= parts;
    return fresh_view_ = seen;
  }

  void emit_audit(spn_on_audit occasion) {
    forbidden_ = "during an audit";
    emit(events[audited], &occasion);
    forbidden_ = nullptr;
  }

  void observe(const spn_observer& observer) {
    observers_.push_back(observer);
    if (observer.drawn != nullptr) traced_ = true;
  }

  spn_world_status status() const {
    return {failed ? fault : SPN_NO_FAULT, failure.c_str(), streams.seed, turn, commands};
  }

  void fail(const Pack& by, string_view why) override {
    if (running_ == nullptr) return Scope::fail(by, why);
    Scope::fail(by, format(R"({} (on turn {}, in the {} handler "{}" of {}))", why, turn,
                           running_->event->name, running_->name, running_->pack->id));
  }

  Streams streams;
  Caller inspector;
  bool may_be_edited = false;  // A tool has the inspector, and so can change it between commands.
  spn_watcher watcher{};
  int64_t commands = 0;
  spn_fault fault = SPN_FAULT_PLUGIN;  // If it has failed.
  std::vector<spn_event> events{registry.events.size()};
  std::pmr::deque<Handler> handlers{&memory};                             // As they subscribed.
  std::shared_ptr<World*> self_pointer = std::make_shared<World*>(this);  // Seats may outlive it.
  string snapshot;  // This and the digests are lent to tools.
  std::map<string, uint64_t> hashes;
  std::vector<spn_digest> digests;

 private:
  static bool runs_before(const Handler* a, const Handler* b) {
    return std::tie(a->subscription.priority, a->pack->id) <
           std::tie(b->subscription.priority, b->pack->id);
  }

  [[gnu::noinline]] void connect(spn_event& event) const {
    event.gates_revision = gates_revision;
    for (size_t place = 0; place < event.handlers.size(); ++place) {
      const Handler* handler = event.handlers[place];
      if (handler->gate == nullptr || handler->gate->count > 0) {
        event.dispatcher.connect(place, call, handler);
      } else {
        event.dispatcher.disconnect(place);
      }
    }
  }

  static spn_verdict call(const void* subject, void* payload) {
    const Handler& handler = *static_cast<const Handler*>(subject);
    World& world = *handler.world;
    if (world.watcher.yielded != nullptr) world.yield();
    world.running_ = &handler;
    innermost_handler = &handler;
    const spn_verdict verdict = handler.subscription.handler(handler.subscription.self, payload);
    if (world.watcher.yielded != nullptr) world.yield();
    if (verdict && !handler.event->can_be_vetoed) world.fail(*handler.pack, "it may not veto this");
    return world.failed ? SPN_VETO : verdict;
  }

  [[gnu::noinline]] void yield() const {
    if (const Handler* by = running_) {
      watcher.yielded(watcher.self, by->event->name, by->pack->id.c_str(), by->name.c_str());
    } else {
      watcher.yielded(watcher.self, "", "", "");
    }
  }

  void forget_view() {
    fresh_view_ = nullptr;
    fresh_parts_ = 0;
  }

  void note_change(const char* what) {
    last_to_act_ = running_;
    if (forbidden_ != nullptr) throw Error("it {} {}", what, forbidden_);
  }

  [[gnu::noinline]] int32_t watched_draw(spn_dice& dice, int32_t bound) {
    const Row* kind = registry.row(dice.kind);
    const string stream = dice.name ? dice.name : "spawn of " + string(kind ? kind->id : "nothing");
    if (forbidden_)
      halt(registry.packs.host, format("the dice {} were drawn {}", stream, forbidden_));
    const Handler* by = running_;
    const spn_draw drawn{turn,
                         by ? by->event->name : "",
                         by ? by->pack->id.c_str() : "",
                         by ? by->name.c_str() : "",
                         stream.c_str(),
                         bound,
                         random_below(dice.state, bound)};
    for (const spn_observer& observer : observers_) {
      if (observer.drawn != nullptr && bound > 1) observer.drawn(observer.self, &drawn);
    }
    return drawn.value;
  }

  std::vector<spn_observer> observers_;
  const spn_binding* window_ = nullptr;
  const Handler* running_ = nullptr;        // The innermost.
  const Handler* last_to_act_ = nullptr;    // To draw, spawn or destroy.
  const char* forbidden_ = "during setup";  // Says when, if nothing may change now.
  int32_t viewed_seat_ = 0;
  const spn_view* fresh_view_ = nullptr;  // That seat's, if no command has come since.
  uint32_t fresh_parts_ = 0;
  bool traced_ = false;
  int depth_ = 0;
};

struct Seat final : spn_seat, Scope {
  Seat(const Registry& shared, const Pack& maker)
      : Scope(shared), guest{this, &maker, SPN_ROLE_FRONT, Phase::open, nullptr, this} {
    for (Caller& context : contexts) {
      if (context.role == SPN_ROLE_FRONT || context.role == SPN_ROLE_COSMETIC) context.seat = this;
    }
  }
  ~Seat() override { tear_down(); }

  World* world() const { return self_pointer ? *self_pointer : nullptr; }

  void sit(spn_world* at, int32_t place) {
    self_pointer = at != nullptr ? static_cast<World*>(at)->self_pointer : nullptr;
    number = place;
    remote = {};
    if (at == nullptr || seeded) return;
    seeded = true;
    const uint64_t seed = hash_text(format("seat {}", number), world()->streams.seed);
    guest.seat_dice = hash_text(guest.pack->id, seed);
    for (Caller& context : contexts) context.seat_dice = hash_text(context.pack->id, seed);
  }

  Caller guest;
  spn_scenery scenery{};
  spn_remote remote{};  // For the tool that opened it.
  std::shared_ptr<World*> self_pointer;
  int32_t number = 0;
  bool seeded = false;
};

inline constexpr string_view snapshot_magic = "SPNS";
inline constexpr string_view value_names_section = "value_names";
inline constexpr uint64_t snapshot_format = 2;  // Format 1 has no value names.
inline constexpr size_t max_snapshot_bytes = size_t{256} << 20;

// Throws, or fails the world, if its state is impossible. Saving and restoring both do it.
void audit(World& world, bool loading);
spn_bytes take_snapshot(World& world);
spn_digests take_digests(World& world);
uint64_t hash_world(World& world);
spn_packs packs_in_snapshot(spn_bytes snapshot);
// The world must be new. If the bytes will not do, it fails.
void restore(World& world, spn_bytes snapshot);

}  // namespace spn::host
