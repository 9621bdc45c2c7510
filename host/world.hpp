// One run: its state, its dice, and the instances and events of the rules plugins.
#pragma once

#include "dice.hpp"
#include "dispatcher.hpp"
#include "scope.hpp"
#include "state.hpp"

struct spn_world {};

struct spn_event {
  spn::host::World* world = nullptr;
  spn::host::Dispatcher dispatcher;
};

namespace spn::host {

struct Handler {
  World* world;
  const EventType* event;
  const Pack* pack;
  std::string name;
  int32_t priority;
  spn_verdict (*function)(void* self, void* payload);
  void* self;
};

class World final : public spn_world, public Scope {
 public:
  World(const Registry& registry, const Pack& maker, uint64_t seed);
  ~World() override;

  spn_event& event(const EventType& type) { return events_[type.index]; }
  void subscribe(const Pack& pack, const spn_subscription& subscription);
  // Of every event, in the order that they run.
  const std::vector<Handler>& handlers() const { return handlers_; }

  // The event must have listeners. In a failed world the answer is a veto.
  spn_verdict emit(const spn_event& event, void* payload);
  spn_entity spawn(spn_context& caller, spn_row kind, int32_t level);
  void destroy(spn_entity entity);
  void set_kind(spn_entity entity, spn_row kind);

  int32_t draw(spn_dice& dice, int32_t bound) {
    last_to_act_ = running_;
    return watched_ ? watched_draw(dice, bound) : random_below(dice.state, bound);
  }
  int32_t roll(spn_dice& dice, spn_roll roll);

  spn_reply submit(int32_t seat, spn_command command);
  const spn_view* view(int32_t seat, uint32_t parts);
  const spn_answer* ask(int32_t seat, const spn_question* question);

  void observe(const spn_observer& observer);
  spn_context& inspector() { return inspector_; }
  spn_world_status status() const;
  void fail(const Pack& culprit, std::string_view reason) override;
  // Fails it for want of a snapshot that it can use.
  void reject(spn_fault fault, std::string_view reason);

  State state;
  Streams streams;
  int64_t commands = 0;
  std::vector<Seat*> seats;

  // What was last lent to a tool.
  std::string snapshot;
  std::deque<std::string> digest_names;
  std::vector<spn_digest> digests;

 private:
  static spn_verdict call(const void* subject, void* payload);
  void connect_handlers();
  void find_window();
  void announce(HostEvent event, void* payload);
  const Row* existing(spn_row kind) const;
  bool is_well_formed(const spn_command& command) const;

  void forbid_changes(const char* when);
  void note_change(const char* what);
  int32_t watched_draw(spn_dice& dice, int32_t bound);
  template <auto Function, class Subject>
  auto look(int32_t seat, Subject subject);

  std::vector<spn_event> events_;
  std::vector<Handler> handlers_;
  std::vector<spn_observer> observers_;
  spn_context inspector_;
  const spn_binding* window_ = nullptr;
  const Handler* running_ = nullptr;      // The innermost.
  const Handler* last_to_act_ = nullptr;  // To draw, spawn or destroy.
  const char* forbidden_ = nullptr;       // Says when, if nothing may change now.
  bool traced_ = false;
  bool watched_ = false;  // Forbidden or traced: one test keeps both off the path of a draw.
  int depth_ = 0;
  spn_fault fault_ = SPN_FAULT_PLUGIN;  // If it has failed.
};

}  // namespace spn::host
