// One hero's window on a world, and the front and cosmetic plugins that sit at it.
#pragma once

#include "scope.hpp"

struct spn_seat {};

namespace spn::host {

class Seat final : public spn_seat, public Scope {
 public:
  Seat(const Registry& registry, const Pack& maker);
  ~Seat() override;

  void sit(World* world, int32_t number);
  World* world() const { return world_; }
  int32_t number() const { return number_; }
  // The context of the tool that opened it.
  spn_context& guest() { return guest_; }

 private:
  spn_context guest_;
  World* world_ = nullptr;
  int32_t number_ = 0;
  bool seeded_ = false;
};

}  // namespace spn::host
