// What is found where. population.h says what each call promises.
#pragma once

#include <spinneret/population.h>

#include <algorithm>
#include <spinneret/shapes/population.hpp>
#include <spinneret/tiles.hpp>

namespace spn {

using Delivery = spn_delivery;
using Lottery = spn_lottery;

template <>
inline constexpr const char* name_of<spn_population> = SPN_POPULATION;

// A tile with any of these flags is no place to furnish.
inline constexpr uint32_t taken_flags = SPN_TILE_SOLID | SPN_TILE_BARRIER | SPN_TILE_HAZARD |
                                        SPN_TILE_FIXTURE | SPN_TILE_OCCUPIED | SPN_TILE_THINGS;

// Whether it and its neighbours are all free, so that what is put there can cut nothing off.
inline bool is_clearing(const Plan& plan, Point at) {
  const auto is_taken = [&](Point step) { return tile_is(plan, at + step, taken_flags); };
  return !is_taken({}) && std::none_of(directions.begin(), directions.end(), is_taken);
}

class Population : public Service<spn_population> {
 public:
  using Service::Service;

  // The rest is generated from population.h.
  Row draw(const Lottery& lottery) const { return call<&spn_population::draw>(&lottery); }
  std::span<const Entity> deliver(const Delivery& delivery) const {
    return span(call<&spn_population::deliver>(&delivery));
  }
  void set_elite(Entity monster, bool elite) const {
    call<&spn_population::set_elite>(monster, elite);
  }
};

}  // namespace spn
