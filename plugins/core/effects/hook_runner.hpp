#pragma once

#include <memory>
#include <spinneret/items.hpp>
#include <spinneret/stats.hpp>
#include <spinneret/statuses.hpp>
#include <spinneret/turns.hpp>

#include "happenings.hpp"
#include "hook_rows.hpp"
#include "runner.hpp"

namespace spn::effects {

// At each moment, finds the hooks that its owner bears, and runs them.
class HookRunner : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.table("moments", "The times at which hooks run");
    declare.facet<Hooked>("*");
    declare.component<Attached>();
    declare.vetoable_event<OnMoment>("A moment has come, and its hooks are about to run");
    declare.event<OnHookFired>("A row's hook is taking effect");
  }

  explicit HookRunner(const Context& context) : Rules(context) {
    for (const Row moment : rows("moments")) first_moment_ = std::min(first_moment_, moment);
    for (const Row trait : rows("traits")) index(trait, &Listeners::traits);
    for (const Row status : rows("statuses")) index(status, &Listeners::statuses);
  }

  [[gnu::flatten]] bool fire(Moment& moment) {
    if (!exists(moment.owner)) return true;
    const Happenings::Use use = happenings_.use_by(moment.owner);
    if (!moment.item) moment.item = use.item;
    if (!proposing_.propose(moment)) return false;
    const size_t first = found_.size();
    gather(moment, use.launcher);
    return found_.size() == first || run_found(moment, use.launcher, first);
  }

  // For a moment that concerns one row alone.
  void fire_for(Row row, Entity bearer, Moment moment) {
    if (!exists(moment.owner)) return;
    proposing_.emit(moment);
    const size_t first = found_.size();
    consider(row, bearer, moment);
    if (found_.size() > first) run_found(moment, nobody, first);
  }

  void preview(const Moment& moment, const Plan& plan) {
    const Position* own = positions_.find(moment.owner);
    if (own == nullptr) return;
    const Entity launcher = happenings_.use_by(moment.owner).launcher;
    const size_t first = found_.size();
    gather(moment, launcher);
    for (size_t next = first; next < found_.size(); ++next) {
      const Found hook = found_[next];
      const Forecast forecast{&plan, moment.owner, own->at, place_of(moment).at};
      Happenings::Scene scene{.moment = moment, .launcher = launcher, .previewed = hook.bearer};
      happenings_.play(scene, [&] { runner_.preview_row(hook.row, *hook.effects, forecast); });
    }
    found_.resize(first);
  }

  int32_t foresee(const Moment& moment) {
    if (!exists(moment.owner)) return moment.amount;
    const Happenings::Use use = happenings_.use_by(moment.owner);
    Happenings::Scene scene{moment, use.launcher};
    if (!moment.item) scene.moment.item = use.item;
    const size_t first = found_.size();
    gather(scene.moment, use.launcher);
    if (found_.size() == first) return moment.amount;
    scene.moment.place = place_of(moment);
    happenings_.play(scene, [&] {
      for (size_t next = first; next < found_.size() && scene.moment.place.map; ++next)
        runner_.foresee(*found_[next].effects, cast_of(found_[next], scene.moment));
    });
    found_.resize(first);
    return scene.prevented ? 0 : scene.moment.amount;
  }

  // Itself, or through a trait that it grants.
  bool hooks(Row row, Row moment) const {
    const auto has_one = [&](Row one) {
      const Hooked* hooked = hooked_.find(one);
      return hooked != nullptr && hooked->at(moment) != nullptr;
    };
    const Qualities* granted = qualities_.find(row);
    return has_one(row) ||
           (granted != nullptr && std::ranges::any_of(span(granted->traits), has_one));
  }

 private:
  // No list is kept of who has these, so each is asked after.
  struct Listeners {
    std::vector<Row> traits{};
    std::vector<Row> statuses{};
  };

  struct Found {
    Row row;
    Entity bearer;
    const EffectList* effects;

    bool operator==(const Found&) const = default;
  };

  size_t number_of(Row moment) const { return static_cast<uint32_t>(moment - first_moment_); }

  void index(Row row, std::vector<Row> Listeners::*list) {
    const Hooked* hooked = hooked_.find(row);
    if (hooked == nullptr) return;
    for (const Hook& hook : hooked->hooks) {
      if (!hook.moment) continue;
      const size_t place = number_of(hook.moment);
      if (place >= listeners_.size()) listeners_.resize(place + 1);
      if (!listeners_[place]) listeners_[place] = std::make_unique<Listeners>();
      (*listeners_[place].*list).push_back(row);
    }
  }

  void gather(const Moment& moment, Entity launcher) {
    const Entity owner = moment.owner;
    consider_all_of(owner, moment);
    const size_t place = number_of(moment.moment);
    if (place < listeners_.size() && listeners_[place])
      consider_conditions(*listeners_[place], moment);
    if (const Inventory* inventory = inventories_.find(owner)) {
      for (const Entity item : inventory->slots) {
        if (item && may_have_hooks(item) && item != moment.item && is_active(item))
          consider_all_of(item, moment);
      }
    }
    if (moment.item) consider_all_of(moment.item, moment);
    if (launcher && !is_active(launcher)) consider_all_of(launcher, moment);
  }

  // Few belongings do.
  bool may_have_hooks(Entity item) const {
    return hooked_.find(kind_of(item)) != nullptr || attached_.has(item);
  }

  bool is_active(Entity item) const {
    const Item* state = items_.find(item);
    if (state != nullptr && state->worn_on) return true;
    const Hooked* hooked = hooked_.find(kind_of(item));
    return hooked != nullptr && hooked->works_carried;
  }

  [[gnu::noinline]] void consider_conditions(const Listeners& listeners, const Moment& moment) {
    const Attached* attached = attached_.find(moment.owner);
    for (const Row trait : listeners.traits) {
      const bool borne = stats_.has(moment.owner, trait) ||
                         (hooked_[trait].for_every_hero && heroes_.has(moment.owner));
      if (borne && (attached == nullptr || !holds(attached->rows, trait)))
        consider(trait, moment.owner, moment);
    }
    for (const Row status : listeners.statuses) {
      if (statuses_.turns_left(moment.owner, status) > 0) consider(status, moment.owner, moment);
    }
  }

  void consider_all_of(Entity bearer, const Moment& moment) {
    consider(kind_of(bearer), bearer, moment);
    if (const Attached* attached = attached_.find(bearer)) {
      for (const Row row : attached->rows) consider(row, bearer, moment);
    }
  }

  void consider(Row row, Entity bearer, const Moment& moment) {
    const Hooked* hooked = hooked_.find(row);
    const EffectList* effects = hooked != nullptr ? hooked->at(moment.moment) : nullptr;
    if (effects != nullptr) note({row, bearer, effects});
  }

  [[gnu::noinline]] void note(Found hook) {
    if (!holds(running_, hook)) found_.push_back(hook);
  }

  // Those from `first` on. Moments within this one add theirs after them, and take them off again.
  [[gnu::noinline]] bool run_found(Moment& moment, Entity launcher, size_t first) {
    Happenings::Scene scene{moment, launcher};
    scene.moment.place = place_of(moment);
    if (scene.moment.place.map) {
      happenings_.play(scene, [&] {
        for (size_t next = first; next < found_.size() && !scene.prevented; ++next)
          run(found_[next], scene.moment);
      });
    }
    found_.resize(first);
    moment.amount = scene.moment.amount;
    return !scene.prevented;
  }

  Position place_of(const Moment& moment) const {
    if (moment.place.map) return moment.place;
    const Position* own = positions_.find(moment.owner);
    const Position* other = positions_.find(moment.other);
    if (other != nullptr && (own == nullptr || own->map == other->map)) return *other;
    return own != nullptr ? *own : Position{};
  }

  Cast cast_of(const Found& hook, const Moment& moment) const {
    const auto [map, at] = moment.place;
    const Position* own = positions_.find(moment.owner);
    const Position* other = positions_.find(moment.other);
    return {.source = {moment.owner, means_of(hook, moment.owner)},
            .bearer = hook.bearer,
            .map = map,
            .from = own != nullptr && own->map == map ? own->at : at,
            .at = at,
            .target = other == nullptr || other->map == map ? moment.other : nobody};
  }

  void run(Found hook, const Moment& moment) {
    running_.push_back(hook);
    runner_.run_announced(*hook.effects, cast_of(hook, moment), [&] {
      // A row that sets off another of its own hooks has been named already.
      const auto is_same_row = [&](const Found& one) {
        return one.row == hook.row && one.bearer == hook.bearer;
      };
      if (std::ranges::count_if(running_, is_same_row) == 1) announce(hook, moment);
    });
    running_.pop_back();
  }

  // An item answers for what is attached to it, which its owner may not know of yet.
  Row means_of(const Found& hook, Entity owner) const {
    if (hook.bearer != owner) return kind_of(hook.bearer);
    return hook.row != kind_of(owner) ? hook.row : no_row;
  }

  void announce(const Found& hook, const Moment& moment) {
    fired_.emit({moment.owner, hook.bearer, hook.row, moment.moment});
    const Hooked& hooked = hooked_[hook.row];
    if (hooked.quiet || !is_news(hook)) return;
    const bool is_item = hook.bearer != moment.owner;
    News news{.message = hooked.fired,
              .subject = moment.owner,
              .item = is_item && exists(hook.bearer) ? hook.bearer : nobody,
              .means = means_of(hook, moment.owner),
              .amount = moment.amount};
    const Look* look = looks_.find(news.means);
    if (hooked.fired) {
      news.object = moment.other != moment.owner ? moment.other : nobody;
    } else if (look != nullptr && look->name.size > 0) {
      news.message = is_item ? item_fires_ : hook_fires_;
    }
    views_.tell(news);
  }

  // Once a command is enough.
  bool is_news(const Found& hook) {
    const int64_t serial = turns_.serial();
    if (std::exchange(told_in_, serial) != serial) told_.clear();
    if (holds(told_, hook)) return false;
    told_.push_back(hook);
    return true;
  }

  Runner& runner_ = part<Runner>();
  Happenings& happenings_ = part<Happenings>();
  Components<Attached> attached_{*this};
  Components<Hero> heroes_{*this};
  Components<Inventory> inventories_{*this, optional};
  Components<Item> items_{*this, optional};
  Components<Position> positions_{*this};
  Facet<Hooked> hooked_{*this};
  Facet<Look> looks_{*this};
  Facet<Qualities> qualities_{*this};
  Event<OnMoment> proposing_{*this};
  Event<OnHookFired> fired_{*this};
  Stats stats_{*this};
  Statuses statuses_{*this};
  Turns turns_{*this};
  Views views_{*this};
  Row hook_fires_ = message("hook_fires");
  Row item_fires_ = message("item_fires");
  Row first_moment_ = SPN_LAST_ROW;
  std::vector<std::unique_ptr<Listeners>> listeners_;  // By moment, from the first.
  std::vector<Found> found_;
  std::vector<Found> running_;
  std::vector<Found> told_;
  int64_t told_in_ = -1;
};

}  // namespace spn::effects
