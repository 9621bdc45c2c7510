// A script's state in one world or at one seat, and its links to the game there.
#pragma once

#include <spinneret/grid.h>
#include <spinneret/journey.h>
#include <spinneret/rules.h>

#include <optional>

#include "directory.hpp"
#include "scratch.hpp"

namespace spn::lua {

// A script runs twice over. First it is only asked what it declares, when there is no content yet.
// Then it is linked to each world or seat, frozen, and called.
enum class Phase : uint8_t { declaring, linking, playing };

class Runtime : public Sandbox, public Context {
 public:
  // With no directory, it is to declare.
  Runtime(const Context& context, spn_role its_role, const Directory* names)
      : Context(context), role(its_role), directory(names) {
    if (names == nullptr) return;
    phase = Phase::linking;
    for (const Part& facet : names->facets.all())
      facets.push_back(host().facet(raw(), facet.id.c_str(), facet.whole.size, SPN_REQUIRED));
    if (role != SPN_ROLE_RULES) return;
    for (const Part& component : names->components.all())
      pools.push_back(
          rules().pool(raw(), component.id.c_str(), component.whole.size, SPN_REQUIRED));
    census_ = rules().census(raw());
    positions_ = rules().pool(raw(), SPN_POSITION, sizeof(spn_position), SPN_OPTIONAL);
    sites_ = rules().pool(raw(), SPN_SITE, sizeof(spn_site), SPN_OPTIONAL);
    maps_ = rules().pool(raw(), SPN_MAP, sizeof(spn_map), SPN_OPTIONAL);
    grid_ = host().service(raw(), SPN_GRID, sizeof(spn_grid), SPN_OPTIONAL);
  }

  static Runtime& of(lua_State* lua) { return static_cast<Runtime&>(Sandbox::of(lua)); }

  // For what a script may do only once it has loaded, or only until then.
  static Runtime& in_play(lua_State* lua) {
    if (of(lua).phase == Phase::playing) return of(lua);
    refuse("the game is not there yet: do this in a handler, and not while loading");
  }
  static Runtime& loading(lua_State* lua) {
    if (of(lua).phase != Phase::playing) return of(lua);
    refuse("it is too late for this: do it while loading, outside any handler");
  }

  const spn_rules_api& rules() const {
    if (role != SPN_ROLE_RULES) refuse("a cosmetic script has no state and no events");
    return *host().rules;
  }

  const spn_record& about(Entity entity) const { return *spn_about(census_, entity); }
  const spn_position* position_of(Entity entity) const {
    return static_cast<const spn_position*>(spn_find(positions_, entity));
  }
  // Of a creature, a thing or a site.
  std::optional<spn_position> place_of(Entity entity) const {
    if (const spn_position* position = position_of(entity)) return *position;
    const auto* site = static_cast<const spn_site*>(spn_find(sites_, entity));
    return site != nullptr ? std::optional(spn_position{site->map, site->at}) : std::nullopt;
  }
  const spn_map* find_map(Entity entity) const {
    return static_cast<const spn_map*>(spn_find(maps_, entity));
  }
  const spn_map& map(Entity entity) const {
    if (const spn_map* found = find_map(entity)) return *found;
    refuse("entity {} is not a map", +entity);
  }
  const spn_plan* plan(Entity entity) const {
    map(entity);
    return static_cast<const spn_grid*>(grid_->functions)->plan(grid_->self, entity);
  }

  // One call from the game: `attempt` uses `protect` or `call`, and returns what that does.
  // Whatever the script is lent meanwhile goes stale afterwards. An error fails the world or the
  // seat.
  void serve(const auto& attempt) noexcept {
    const uint64_t outer = std::exchange(call_number, ++calls_);
    const Scratch::Mark mark = scratch.mark();
    const bool well = attempt();
    scratch.release(mark);
    call_number = outer;
    if (!well) give_up_for(error());
  }

  [[gnu::noinline]] void give_up_for(const string& reason) {
    if (!std::exchange(has_failed_, true)) fail(reason.c_str());
  }

  // The world has failed, and the host asks if this script had a hand in it.
  const char* traceback() {
    if (std::exchange(has_failed_, true)) return nullptr;
    traceback_ = is_running() ? spell_traceback(running_lines(lua())) : "";
    doom("the game has failed");
    return traceback_.empty() ? nullptr : traceback_.c_str();
  }

  const spn_role role;
  const Directory* const directory;
  Phase phase = Phase::declaring;
  std::vector<spn_pool*> pools;            // By the directory's components.
  std::vector<const void* const*> facets;  // Likewise.
  Scratch scratch;
  uint64_t call_number = 0;  // Of the innermost call. It is 0 while loading.

 private:
  const spn_census* census_ = nullptr;
  const spn_pool *positions_ = nullptr, *sites_ = nullptr, *maps_ = nullptr;
  const spn_binding* grid_ = nullptr;
  uint64_t calls_ = 0;
  bool has_failed_ = false;
  string traceback_;
};

}  // namespace spn::lua
