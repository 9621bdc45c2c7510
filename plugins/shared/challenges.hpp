// For tools that begin runs under challenges.
#pragma once

#include <spinneret/seat.hpp>

namespace spn {

template <class Options>
void describe_challenges(Fields<Options>& field) {
  field(&Options::challenges, "challenge", "Harder rules for a new run, with commas between")
      .of("challenges");
}

// At a seat in a new world, before the run begins.
inline void accept_challenges(const Context& seat, std::span<const Row> challenges) {
  for (const Row challenge : challenges) {
    const Command accept{.action = seat.row("actions", "challenges:accept"), .choice = challenge};
    if (Seated(seat).submit(accept).reception != SPN_ACCEPTED)
      throw Failure("the run cannot begin under " + std::string(seat.id_of(challenge)));
  }
}

// The rows of the hero's assets that have a flag, such as SPN_ASSET_BUILD. None comes twice.
inline std::vector<Row> flagged_assets(const Context& seat, uint32_t flag) {
  std::vector<Row> found;
  for (const Asset& asset : Seated(seat).view(SPN_VIEW_ASSETS).assets) {
    if ((asset.flags & flag) && !holds(found, asset.noun.look)) found.push_back(asset.noun.look);
  }
  return found;
}

}  // namespace spn
