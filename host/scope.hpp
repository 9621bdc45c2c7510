// A set of plugin instances that link to one another: a world's, a seat's, or the tools'.
#pragma once

#include <atomic>
#include <mutex>
#include <spinneret/values.hpp>

#include "registry.hpp"

namespace spn::host {

class Scope;
class World;
struct Seat;

// A tool's context is left open: it may link at any time.
enum class Phase : uint8_t { idle, declaring, linking, running, open };

const spn_host& host_table();

}  // namespace spn::host

struct spn_context {
  spn::host::Scope* scope;
  const spn::host::Pack* pack;
  spn_role role;
  spn::host::Phase phase = spn::host::Phase::idle;
  spn::host::World* world = nullptr;            // Only for rules.
  spn::host::Seat* seat = nullptr;              // Only for front and cosmetic plugins.
  spn::host::Registry* declarations = nullptr;  // Only while it declares.
  void* self = nullptr;
  spn_dice* spawn_dice = nullptr;
  uint64_t seat_dice = 0;
};

namespace spn::host {

using Caller = spn_context;

[[noreturn, gnu::cold]] inline void refuse_role(const Caller& caller, string_view what, Name name) {
  throw Error("a {} plugin may not {}", role_names[caller.role],
              trimmed(format("{} {}", what, name.data())));
}

inline void require_role(const Caller& caller, spn_role role, string_view what,
                         const char* name = "") {
  if (caller.role != role) refuse_role(caller, what, name);
}

inline void require_size(const char* name, size_t known, size_t actual) {
  if (known > actual) throw Error("it needs a newer {}, of {} bytes, not {}", name, known, actual);
}

class Scope {
 public:
  explicit Scope(const Registry& shared) : registry(shared) {
    contexts.reserve(registry.packs.loaded.size());
    bindings_.reserve(registry.offers.size());
    for (const Pack* pack : registry.packs.loaded) contexts.push_back({this, pack, pack->role});
    for (const Offer& offer : registry.offers) bindings_.push_back({offer.functions, nullptr});
  }
  virtual ~Scope() { tear_down(); }

  // In load order, until one fails.
  void set_up_all(spn_role role) {
    for (Caller& context : contexts) {
      if (context.role == role) set_up(context);
    }
    bind();
  }

  const spn_binding* link_service(const Caller& caller, const char* name, uint32_t size,
                                  spn_linkage need) {
    if (need == SPN_OPTIONAL && !registry.services.contains(Name(name))) return nullptr;
    const Offer* chosen = choose_offer(caller, name);
    if (chosen == nullptr && need == SPN_OPTIONAL) return nullptr;
    if (chosen == nullptr) throw Error("no other plugin provides {}", Name(name).data());
    require_size(name, size, chosen->size);
    const auto* bound =
        link(caller, *chosen->pack, name, static_cast<size_t>(chosen - registry.offers.data()));
    return failed && bound->self == nullptr ? nullptr : bound;  // It may never have been set up.
  }

  spn_bindings link_cases(const Caller& caller, Name name) {
    const Family& family = registry.families.require(name, "family");
    const auto count = static_cast<uint32_t>(family.cases.all.size());
    return {link(caller, *family.pack, name.data(), family.first_offer, count), count};
  }

  virtual void fail(const Pack& by, string_view why) {
    const std::optional<Author> author = by.bundled() ? author_behind(registry, why) : std::nullopt;
    if (author) {
      halt(*author->pack, format("{}: {}; {}", by.id, why, author->evidence));
    } else {
      halt(by, format("{}: {}", by.id, why));
    }
  }

  // Fails with exactly these words. The first reason stands.
  void halt(const Pack& pack, string_view message) {
    const std::scoped_lock lock(mutex);
    if (failed) return;
    failure = spelt_out(string(message) + tracebacks());
    log(SPN_LOG_ERROR, "host", failure);
    culprit = &pack;
    failed = true;
  }

  const Registry& registry;
  std::vector<Caller> contexts;  // One for each pack.
  Words stand_ins = registry.stand_ins;
  Arena files;       // What tools have read.
  std::mutex mutex;  // A tool may read files, or fail, on any of its threads.
  std::atomic<bool> failed = false;
  string failure;
  const Pack* culprit = nullptr;

 protected:
  void tear_down() {
    failed = true;  // So nothing is dispatched, and no instance is called after its teardown.
    for (; !instances_.empty(); instances_.pop_back()) {
      const Caller& context = *instances_.back();
      if (const auto teardown = context.pack->plugin->teardown) teardown(context.self);
    }
  }

 private:
  string tracebacks() const {
    string all;
    for (const Caller* context : instances_) {
      const auto traceback = context->pack->plugin->traceback;
      if (const char* place = traceback != nullptr ? traceback(context->self) : nullptr)
        all += format("; {} was at {}", context->pack->id, place);
    }
    return all;
  }

  // A stand-in, else the last replacer, else the provider. Offers are in load order. A replacer
  // sees only the replacers before it, so each passes its calls down the chain.
  const Offer* choose_offer(const Caller& caller, Name name) const {
    const Offer* chosen = nullptr;
    bool past_own_replacement = false;
    for (const size_t index : registry.services.require(name, "service")) {
      const Offer& offer = registry.offers[index];
      const bool own = offer.pack == caller.pack;
      const bool replaces = offer.provision == SPN_REPLACES;
      if (replaces && own) past_own_replacement = true;
      if (replaces && past_own_replacement) continue;
      if (offer.provision == SPN_STANDS_BY && (own || !among(stand_ins, offer.pack->id))) continue;
      if (chosen == nullptr || offer.provision > chosen->provision ||
          (replaces && chosen->provision == SPN_REPLACES)) {
        chosen = &offer;
      }
    }
    return chosen;
  }

  void set_up(Caller& context) {
    const spn_plugin* plugin = context.pack->plugin.get();
    if (!plugin || !plugin->setup || context.phase != Phase::idle || failed) return;
    context.phase = Phase::linking;
    context.self = plugin->setup(&host_table(), &context);
    context.phase = context.role == SPN_ROLE_TOOL ? Phase::open : Phase::running;
    if (context.self != nullptr) {
      instances_.push_back(&context);
    } else {
      fail(*context.pack, "its setup failed");
    }
  }

  void bind() {
    for (size_t i = 0; i < bindings_.size(); ++i) {
      bindings_[i].self = contexts[registry.offers[i].pack->index].self;
    }
  }

  const spn_binding* link(const Caller& caller, const Pack& owner, const char* name, size_t first,
                          size_t count = 1) {
    if (caller.role != owner.role &&
        (caller.role != SPN_ROLE_FRONT || owner.role != SPN_ROLE_COSMETIC)) {
      refuse_role(caller, format("link {}, of {}", name, owner.id), "");
    }
    if (caller.seat == nullptr) return bindings_.data() + first;
    // A seat holds only what is asked for. Each is set up before, and torn down after, its user.
    for (size_t i = first; i < first + count; ++i) {
      set_up(contexts[registry.offers[i].pack->index]);
    }
    bind();
    return bindings_.data() + first;
  }

  std::vector<spn_binding> bindings_;  // One for each offer.
  std::vector<Caller*> instances_;
};

}  // namespace spn::host
