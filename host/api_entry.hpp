// What the host's C tables share. Each entry checks its caller's role and phase, and lets no
// exception out: a refusal fails the caller, and returns something that is harmless to use.
#pragma once

#include <functional>

#include "declare.hpp"
#include "world.hpp"

namespace spn::host {

extern const spn_rules_api rules_table;
extern const spn_seat_api seat_table;
extern const spn_tool_api tool_table;

// What a refused call returns in place of zeroes. Nothing ever writes to these.
inline Pool no_pool;
inline constexpr spn_record no_record{};
inline constexpr spn_census no_census{&no_record, 1};
inline spn_event no_event;
inline spn_dice no_dice;

auto refused(auto zeroes) { return zeroes; }
inline spn_pool* refused(spn_pool* /*zeroes*/) { return &no_pool; }
inline const spn_census* refused(const spn_census* /*zeroes*/) { return &no_census; }
inline spn_event* refused(spn_event* /*zeroes*/) { return &no_event; }
inline spn_dice* refused(spn_dice* /*zeroes*/) { return &no_dice; }
inline spn_reply refused(spn_reply /*zeroes*/) { return {SPN_FAILED, SPN_NO_ROW}; }
inline spn_world_status refused(spn_world_status /*zeroes*/) {
  return {SPN_FAULT_PLUGIN, "no world"};
}

// What a handle stands for, and who answers for what is done through it.
inline auto resolve(Caller* caller) { return std::pair{caller, caller}; }
inline auto resolve(World* world) { return std::pair{world, &world->inspector}; }
inline auto resolve(Seat* seat) { return std::pair{seat, &seat->guest}; }
inline auto resolve(spn_world* handle) { return resolve(static_cast<World*>(handle)); }
inline auto resolve(spn_seat* handle) { return resolve(static_cast<Seat*>(handle)); }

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
    if (value == nullptr) throw Error("it passed NULL");
    return *value;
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
inline constexpr Entry<Function> entry;

inline const Registry& content_of(const Caller& caller) {
  if (caller.phase == Phase::declaring) throw Error("there is no content during declare");
  return caller.scope->registry;
}

inline Scope& linking(const Caller& caller, const char* name) {
  if (caller.phase == Phase::linking || caller.phase == Phase::open) return *caller.scope;
  throw Error("it may link {} only during setup", Name(name).data());
}

[[noreturn, gnu::noinline]] inline void refuse(const Caller& caller, const char* what) {
  throw Error("a {} plugin may not {} here", role_names[caller.role], what);
}

// A facet or a component. Null if it is optional and not there.
inline const RowPart* link_type(const Caller& caller, const Names<RowPart>& types, Name name,
                                uint32_t size, spn_linkage need) {
  const RowPart* found = need == SPN_OPTIONAL ? types.find(*caller.pack, name)
                                              : &types.require(*caller.pack, name, "type");
  if (found != nullptr) require_size(found->id.data(), size, found->type->size);
  return found;
}

}  // namespace spn::host
