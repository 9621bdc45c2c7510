#pragma once

#include <spinneret/effects.hpp>
#include <spinneret/hooks.hpp>
#include <utility>

namespace spn::effects {

// What is going on round the effects that are running: the moment, and the item in use. Nothing is
// going on between commands, so none of it is saved.
class Happenings : public Rules {
 public:
  struct Use {
    Entity user = nobody;
    Entity item = nobody;
    Entity launcher = nobody;
  };

  // A moment whose hooks are running.
  struct Scene {
    Moment moment{};
    Entity launcher = nobody;
    bool prevented = false;
    Entity previewed = nobody;  // The bearer of the hook, if it is only being previewed.
  };

  explicit Happenings(const Context& context) : Rules(context) {}

  void begin_use(Entity user, Entity item, Entity launcher) {
    uses_.push_back({user, item, launcher});
  }
  void end_use() {
    if (!uses_.empty()) uses_.pop_back();
  }
  Use use_by(Entity user) const {
    return !uses_.empty() && uses_.back().user == user ? uses_.back() : Use{};
  }

  Entity in_use(Entity user) const { return use_by(user).item; }

  // Nothing is in use meanwhile, so what the hooks do is not put down to the item.
  void play(Scene& scene, const auto& run_hooks) {
    Scene* const outer = std::exchange(scene_, &scene);
    uses_.emplace_back();
    run_hooks();
    end_use();
    scene_ = outer;
  }

  // Null outside any hook.
  Scene* scene() const { return scene_; }

  Entity item_of(const Cast& cast) const {
    const Entity used = use_by(cast.source.actor).item;
    return used || scene_ == nullptr ? used : scene_->moment.item;
  }

  bool uses_bearer(const Cast& cast) const {
    if (!cast.bearer) return false;
    return cast.bearer == item_of(cast) || (scene_ != nullptr && cast.bearer == scene_->launcher);
  }

  Entity whose(spn_whose which, const Cast& cast) const {
    switch (which) {
      case SPN_OF_ACTOR:
        return cast.source.actor;
      case SPN_OF_BEARER:
        return cast.bearer;
      case SPN_OF_ITEM:
        return item_of(cast);
      case SPN_OF_RUN:
        return the_world;
      default:
        return cast.target;
    }
  }

 private:
  std::vector<Use> uses_;
  Scene* scene_ = nullptr;
};

}  // namespace spn::effects
