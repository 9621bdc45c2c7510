// The way that a run went.
#pragma once

#include <spinneret/journey.hpp>
#include <spinneret/tool.hpp>
#include <spinneret/words.hpp>

namespace spn::sim {

// The ids of its stages, in order of first entry, which is the order in which their maps were made.
inline Words path_in(const World& world) {
  const Rules rules(world.inspect());
  const Components<Place> places(rules);
  Words path;
  for (const Entity map : places)
    path.emplace_back(split_id(rules.id_of(places[map].stage)).second);
  return path;
}

}  // namespace spn::sim
