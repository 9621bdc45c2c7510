#pragma once

#include <optional>

#include "threats.hpp"

namespace spn::bot {

// Learns by trying which attacks a kind of enemy shrugs off. An offer's worth cannot know that.
class Lessons : public Context {
 public:
  explicit Lessons(const Context& context) : Context(context) {}

  void notice() {
    // Slots are reused, so what is learnt does not last for ever.
    if (senses_.arrived()) futile_.clear();
    if (trial_ && crowd_of(trial_->kind).unharmed_since(before_)) futile_.push_back(*trial_);
    trial_.reset();
  }

  // What may simply miss teaches nothing.
  void watch(const Means& one, const Foe& target) {
    if (one.price == Price::cheap) return;
    trial_ = Trial{one.offer.slot, one.offer.choice, target.kind};
    before_ = crowd_of(target.kind);
  }

  bool is_futile(const Offer& offer, const Foe& foe) const {
    return holds(futile_, Trial{offer.slot, offer.choice, foe.kind});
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
    for (const Foe& foe : threats_.foes()) {
      if (foe.kind == kind) crowd = {crowd.heads + 1, crowd.health + foe.health};
    }
    return crowd;
  }

  Senses& senses_ = part<Senses>();
  Threats& threats_ = part<Threats>();
  std::vector<Trial> futile_;
  std::optional<Trial> trial_;
  Crowd before_;
};

}  // namespace spn::bot
