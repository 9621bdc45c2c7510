#include "world.hpp"

#include "seat.hpp"

namespace spn::host {
namespace {

constexpr int max_event_depth = 200;
constexpr size_t max_command_text = 255;

}  // namespace

World::World(const Registry& registry, const Pack& maker, uint64_t seed)
    : Scope(registry),
      state(registry),
      streams(*this, seed),
      events_(registry.events.size()),
      inspector_{.scope = this,
                 .pack = &maker,
                 .role = SPN_ROLE_RULES,
                 .phase = Phase::open,
                 .world = this} {
  for (spn_event& event : events_) event.world = this;
  for (spn_context& context : contexts()) {
    if (context.role == SPN_ROLE_RULES) context.world = this;
  }
  forbid_changes("during setup");
  set_up_all(SPN_ROLE_RULES);
  forbid_changes(nullptr);
  if (failed()) return;
  connect_handlers();
  find_window();
}

World::~World() {
  while (!seats.empty()) seats.back()->sit(nullptr, 0);
  tear_down();
}

void World::subscribe(const Pack& pack, const spn_subscription& subscription) {
  const std::string_view name = or_empty(subscription.event);
  if (subscription.linkage == SPN_OPTIONAL && !registry().events.contains(name)) return;
  const EventType& type = look_up(registry().events, name, "event");
  require_size(name, subscription.size, type.size);
  if (subscription.handler == nullptr) throw Error("it subscribes to {} with no handler", name);
  handlers_.push_back({this, &type, &pack, std::string(or_empty(subscription.name)),
                       subscription.priority, subscription.handler, subscription.self});
}

void World::connect_handlers() {
  std::stable_sort(handlers_.begin(), handlers_.end(), [](const Handler& a, const Handler& b) {
    return std::tie(a.event->index, a.priority, a.pack->id) <
           std::tie(b.event->index, b.priority, b.pack->id);
  });
  for (const Handler& handler : handlers_) event(*handler.event).dispatcher.connect(call, &handler);
}

void World::find_window() {
  try {
    window_ = link_service(inspector_, SPN_WINDOW, sizeof(spn_window), SPN_OPTIONAL);
  } catch (const Error& error) {
    fail(registry().packs.host, error.what());
  }
}

spn_verdict World::call(const void* subject, void* payload) {
  const Handler& handler = *static_cast<const Handler*>(subject);
  World& world = *handler.world;
  world.running_ = &handler;
  const spn_verdict verdict = handler.function(handler.self, payload);
  if (verdict != SPN_CARRY_ON && !handler.event->can_be_vetoed) {
    world.fail(*handler.pack, "it vetoed an event that cannot be vetoed");
  }
  return world.failed() ? SPN_VETO : verdict;
}

spn_verdict World::emit(const spn_event& event, void* payload) {
  if (depth_ == max_event_depth) {
    fail(*running_->pack, fmt::format("events nest over {} deep", max_event_depth));
  }
  if (failed()) return SPN_VETO;
  const Handler* outer = running_;
  ++depth_;
  const spn_verdict verdict = event.dispatcher.emit(payload);
  --depth_;
  running_ = outer;
  return verdict;
}

void World::announce(HostEvent event, void* payload) {
  if (!events_[event].dispatcher.empty()) emit(events_[event], payload);
}

const Row* World::existing(spn_row kind) const {
  const Row* row = registry().row(kind);
  if (row == nullptr && kind != SPN_NO_ROW) throw Error("{} is no row's number", uint32_t{kind});
  return row;
}

spn_entity World::spawn(spn_context& caller, spn_row kind, int32_t level) {
  note_change("spawned");
  const spn_entity entity = state.create(existing(kind));
  if (caller.spawn_dice == nullptr) caller.spawn_dice = &streams.named(caller.pack->id + ":spawn");
  spn_dice dice{.world = this, .state = next_random(caller.spawn_dice->state), .kind = kind};
  spn_on_entity_created created{entity, kind, level, &dice};
  announce(entity_created, &created);
  return entity;
}

void World::destroy(spn_entity entity) {
  if (entity == SPN_WORLD) throw Error("the world's own entity cannot be destroyed");
  if (!state.exists(entity) || state.entities[entity].life == State::Life::dying) return;
  note_change("destroyed an entity");
  state.entities[entity].life = State::Life::dying;
  spn_on_entity_destroyed destroyed{entity};
  announce(entity_destroyed, &destroyed);
  state.erase(entity);
}

void World::set_kind(spn_entity entity, spn_row kind) {
  existing(kind);
  if (state.exists(entity)) state.entities[entity].kind = kind;
}

void World::forbid_changes(const char* when) {
  forbidden_ = when;
  watched_ = traced_ || when != nullptr;
}

void World::note_change(const char* what) {
  last_to_act_ = running_;
  if (forbidden_ != nullptr) throw Error("it {} {}", what, forbidden_);
}

int32_t World::watched_draw(spn_dice& dice, int32_t bound) {
  const Row* kind = registry().row(dice.kind);
  const std::string stream = dice.name ? dice.name : "spawn of " + (kind ? kind->id : "nothing");
  if (forbidden_ != nullptr) {
    halt(registry().packs.host,
         fmt::format("{}: it drew from {} {}", split_id(stream).first, stream, forbidden_));
  }
  if (bound <= 1) return 0;
  spn_draw drawn{state.turn, "", "", "", stream.c_str(), bound, random_below(dice.state, bound)};
  if (running_ != nullptr) {
    drawn.event = running_->event->name.c_str();
    drawn.plugin = running_->pack->id.c_str();
    drawn.handler = running_->name.c_str();
  }
  for (const spn_observer& observer : observers_) {
    if (observer.drawn != nullptr) observer.drawn(observer.self, &drawn);
  }
  return drawn.value;
}

int32_t World::roll(spn_dice& dice, spn_roll roll) {
  if (roll.count > max_dice) {
    fail(running_ != nullptr ? *running_->pack : *inspector_.pack,
         fmt::format("it rolled {} dice, and the limit is {}", roll.count, max_dice));
    return 0;
  }
  int64_t total = roll.bonus;
  for (int32_t i = 0; i < roll.count && roll.sides > 0; ++i) total += 1 + draw(dice, roll.sides);
  return static_cast<int32_t>(std::min<int64_t>(total, INT32_MAX));
}

bool World::is_well_formed(const spn_command& command) const {
  const std::string_view text = command.text;
  return registry().row(command.action) != nullptr &&
         (command.choice == SPN_NO_ROW || registry().row(command.choice) != nullptr) &&
         text.size() <= max_command_text && is_utf8(text);
}

spn_reply World::submit(int32_t seat, spn_command command) {
  if (depth_ != 0) fail(*inspector_.pack, "it submitted a command in the middle of another");
  if (failed()) return {SPN_FAILED, SPN_NO_ROW};
  if (command.text == nullptr) command.text = "";
  if (!is_well_formed(command)) return {SPN_REFUSED, SPN_NO_ROW};

  spn_on_command submitted{seat, command, false, SPN_NO_ROW};
  last_to_act_ = nullptr;
  announce(command_submitted, &submitted);
  if (!submitted.accepted && last_to_act_ != nullptr) {
    fail(
        *last_to_act_->pack,
        fmt::format(R"(its handler "{}" drew, spawned or destroyed for a command that was refused)",
                    last_to_act_->name));
  }
  streams.unkey();
  state.sweep();
  if (failed()) return {SPN_FAILED, SPN_NO_ROW};
  if (!submitted.accepted) return {SPN_REFUSED, submitted.refusal};
  ++commands;
  for (const spn_observer& observer : observers_) {
    if (observer.accepted != nullptr) observer.accepted(observer.self, seat, &command);
  }
  return {SPN_ACCEPTED, SPN_NO_ROW};
}

template <auto Function, class Subject>
auto World::look(int32_t seat, Subject subject) {
  decltype((spn_window{}.*Function)(nullptr, seat, subject)) seen = nullptr;
  if (window_ == nullptr || failed()) return seen;
  forbid_changes("while a seat was looking");
  seen =
      (static_cast<const spn_window*>(window_->functions)->*Function)(window_->self, seat, subject);
  forbid_changes(nullptr);
  return failed() ? nullptr : seen;
}

const spn_view* World::view(int32_t seat, uint32_t parts) {
  return look<&spn_window::view>(seat, parts);
}

const spn_answer* World::ask(int32_t seat, const spn_question* question) {
  return look<&spn_window::ask>(seat, question);
}

void World::observe(const spn_observer& observer) {
  observers_.push_back(observer);
  traced_ = traced_ || observer.drawn != nullptr;
  forbid_changes(forbidden_);
}

spn_world_status World::status() const {
  return {failed() ? fault_ : SPN_NO_FAULT, failure().c_str(), streams.seed(), state.turn,
          commands};
}

void World::fail(const Pack& culprit, std::string_view reason) {
  if (running_ == nullptr) return Scope::fail(culprit, reason);
  Scope::fail(culprit,
              fmt::format(R"({} (on turn {}, in {}'s handler "{}" of {}))", reason, state.turn,
                          running_->pack->id, running_->name, running_->event->name));
}

void World::reject(spn_fault fault, std::string_view reason) {
  if (!failed()) fault_ = fault;
  halt(registry().packs.host, reason);
}

}  // namespace spn::host
