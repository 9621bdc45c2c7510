// Moments, and the rows whose hooks run at them. hooks.h says what each call promises.
#pragma once

#include <spinneret/hooks.h>

#include <optional>
#include <spinneret/combat.hpp>
#include <spinneret/shapes/hooks.hpp>
#include <spinneret/tiles.hpp>

namespace spn {

using Moment = spn_moment;
using OnMoment = spn_moment;
using OnHookFired = spn_on_hook_fired;

template <>
inline constexpr const char* name_of<OnMoment> = SPN_ON_MOMENT;
template <>
inline constexpr const char* name_of<OnHookFired> = SPN_ON_HOOK_FIRED;
template <>
inline constexpr const char* name_of<spn_hooks> = SPN_HOOKS;

class Moments : public Service<spn_hooks> {
 public:
  explicit Moments(const Context& context)
      : Service(context), empower_(context.row("moments", "effects:empower")) {}

  bool fire(Moment& moment) const { return call<&spn_hooks::fire>(&moment); }
  // Of what has been done.
  void announce(Moment moment) const { fire(moment); }
  // Of what is about to be: its amount as amended, or nothing if it is prevented.
  std::optional<int32_t> propose(Moment moment) const {
    return fire(moment) ? std::optional(moment.amount) : std::nullopt;
  }
  // The `power` of a cast, once the hooks of whoever is using something have had their say.
  int32_t empower(Moment use, int32_t power) const {
    use.moment = empower_;
    use.amount = 100 + power;
    return propose(use).value_or(0) - 100;
  }
  // Of a use, a cast or a burst, and of the `empower` that goes with it.
  void preview_empowered(Moment use, const Plan& plan) const {
    preview(use, plan);
    use.moment = empower_;
    use.amount = 100;
    preview(use, plan);
  }

 private:
  Row empower_;

 public:
  // The rest is generated from hooks.h.
  void begin_use(Entity user, Entity item, Entity launcher) const {
    call<&spn_hooks::begin_use>(user, item, launcher);
  }
  void end_use() const { call<&spn_hooks::end_use>(); }
  bool attach(Entity entity, Row row) const { return call<&spn_hooks::attach>(entity, row); }
  bool detach(Entity entity, Row row) const { return call<&spn_hooks::detach>(entity, row); }
  std::span<const Row> attached(Entity entity) const {
    return span(call<&spn_hooks::attached>(entity));
  }
  Entity in_use(Entity user) const { return call<&spn_hooks::in_use>(user); }
  void preview(const OnMoment& moment, const Plan& plan) const {
    call<&spn_hooks::preview>(&moment, &plan);
  }
};

// While it lasts, the user's moments are about this item.
class ItemInUse {
 public:
  ItemInUse(const Moments& moments, Entity user, Entity item, Entity launcher = nobody)
      : moments_(moments) {
    moments_.begin_use(user, item, launcher);
  }
  ItemInUse(const ItemInUse&) = delete;
  ItemInUse& operator=(const ItemInUse&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only a missing service throws, and it has begun.
  ~ItemInUse() { moments_.end_use(); }

 private:
  const Moments& moments_;
};

// A moment of the victim of some harm. Its target is whoever else did it.
inline Moment suffering(Row moment, const Harm& harm) {
  return {.moment = moment,
          .owner = harm.victim,
          .other = harm.source.actor != harm.victim ? harm.source.actor : nobody,
          .means = harm.source.means,
          .element = harm.element,
          .amount = harm.amount};
}

}  // namespace spn
