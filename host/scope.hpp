// A set of plugin instances that link to one another: a world's, a seat's, or the tools'.
#pragma once

#include <atomic>
#include <mutex>

#include "registry.hpp"

namespace spn::host {

class Scope;
class Seat;
class World;

enum class Phase : uint8_t {
  idle,
  declaring,
  linking,
  running,
  open  // A tool's, which may link at any time.
};

const spn_host& host_table();

}  // namespace spn::host

struct spn_context {
  spn::host::Scope* scope;
  const spn::host::Pack* pack;
  spn_role role;
  spn::host::Phase phase = spn::host::Phase::idle;
  spn::host::Registry* declarations = nullptr;  // Only while it declares.
  spn::host::World* world = nullptr;            // Only for rules.
  spn::host::Seat* seat = nullptr;              // Only for front and cosmetic plugins.
  void* self = nullptr;
  spn_dice* spawn_dice = nullptr;
  uint64_t seat_dice = 0;
};

namespace spn::host {

class Scope {
 public:
  explicit Scope(const Registry& registry);
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  virtual ~Scope() { tear_down(); }

  const Registry& registry() const { return registry_; }
  spn_context& context_of(const Pack& pack) { return contexts_[pack.index]; }

  // Sets up every plugin of that role, in load order, until one fails.
  void set_up_all(spn_role role);

  // These throw if the name is unknown, or not for the caller's role.
  const spn_binding* link_service(const spn_context& caller, std::string_view name, uint32_t size,
                                  spn_linkage linkage);
  spn_bindings link_cases(const spn_context& caller, std::string_view name);

  // The first reason stands.
  virtual void fail(const Pack& culprit, std::string_view reason);
  bool failed() const { return failed_.load(std::memory_order_acquire); }
  // These two hold still once it has failed.
  const std::string& failure() const { return failure_; }
  const Pack& culprit() const { return *culprit_; }

  std::vector<std::string> stand_ins;
  std::mutex reading;
  Arena files;

 protected:
  std::span<spn_context> contexts() { return contexts_; }
  const spn_binding& binding(size_t offer) const { return bindings_[offer]; }
  // Fails with exactly these words.
  void halt(const Pack& culprit, std::string_view message);
  // A subclass calls it first, if its instances may use its members as they go.
  void tear_down();

 private:
  void set_up(const Pack& pack);
  void prepare(const spn_context& caller, size_t offer);

  const Registry& registry_;
  std::vector<spn_context> contexts_;  // One for each pack.
  std::vector<spn_binding> bindings_;  // One for each offer.
  std::vector<spn_context*> instances_;
  std::mutex failing_;  // A tool may fail on any of its threads.
  std::atomic<bool> failed_ = false;
  std::string failure_;
  const Pack* culprit_ = nullptr;
};

// Throws if the caller's idea of a struct is larger than its owner's.
void require_size(std::string_view name, size_t known, size_t actual);

}  // namespace spn::host
