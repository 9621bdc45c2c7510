#pragma once

#include <optional>

#include "threats.hpp"

namespace spn::bot {

// Learns by trying which attacks a kind of enemy shrugs off. An offer's worth cannot know that.
class KnownImmunities : public Context {
 public:
  explicit KnownImmunities(const Context& context) : Context(context) {}

  void update() {
    // Slots are reused, so what is learnt does not last for ever.
    if (perception_.arrived()) futile_.clear();
    if (trial_ && crowd_of(trial_->kind).unharmed_since(before_)) futile_.push_back(*trial_);
    trial_.reset();
  }

  // What may simply miss teaches nothing.
  void watch(const Usable& one, const Enemy& target) {
    if (one.cost == Cost::cheap) return;
    trial_ = Trial{one.offer.slot, one.offer.choice, target.kind};
    before_ = crowd_of(target.kind);
  }

  bool is_futile(const Offer& offer, const Enemy& enemy) const {
    return holds(futile_, Trial{offer.slot, offer.choice, enemy.kind});
  }

 private:
  struct Trial {
    int32_t slot = 0;
    Row choice = no_row;
    Row kind = no_row;

    bool operator==(const Trial&) const = default;
  };

  // A view does not say which creature is which, so all of a kind are counted together.
  struct Crowd {
    int32_t heads = 0;
    int32_t health = 0;

    bool unharmed_since(const Crowd& before) const {
      return heads == before.heads && health >= before.health;
    }
  };

  Crowd crowd_of(Row kind) const {
    Crowd crowd;
    for (const Enemy& enemy : threats_.enemies()) {
      if (enemy.kind == kind) crowd = {crowd.heads + 1, crowd.health + enemy.health};
    }
    return crowd;
  }

  Perception& perception_ = part<Perception>();
  Threats& threats_ = part<Threats>();
  std::vector<Trial> futile_;
  std::optional<Trial> trial_;
  Crowd before_;
};

}  // namespace spn::bot
