// What is found where. population.h says what each call promises.
#pragma once

#include <spinneret/population.h>

#include <spinneret/context.hpp>

namespace spn {

using Delivery = spn_delivery;
using Lottery = spn_lottery;

template <>
inline constexpr const char* name_of<spn_population> = SPN_POPULATION;

class Population : public Service<spn_population> {
 public:
  using Service::Service;

  Row draw(const Lottery& lottery) const { return call<&spn_population::draw>(&lottery); }
  std::span<const Entity> deliver(const Delivery& delivery) const {
    return span(call<&spn_population::deliver>(&delivery));
  }
  void set_elite(Entity monster, bool elite) const {
    call<&spn_population::set_elite>(monster, elite);
  }
};

}  // namespace spn
