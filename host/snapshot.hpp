// A world's state as bytes, keyed by names. Numbers are varints, signed ones zigzagged, and a text
// is its length and its bytes.
//
//   snapshot   "SPNS", the XXH3 of the rest (8 bytes, lowest first), format, a zstd frame of body
//   body       count, (pack id, version)..., commands, (section name, section as a text)...
//   entities   seed, turn, count, (alive, kind)...
//   component  layout, (step from the last entity, values)..., 0
//   stream     its state
//   layout     count, (field name, kind, is a list, size, a layout if it is a struct)...
//   row        0 for none, else its rank by first use in the section; a first use adds table and id
//   list       count, then bytes as they are, rows as (row, repeats)..., or any other values
//
// A section owes nothing to the others or to the numbering of rows, so its hash is its digest.
#pragma once

#include "world.hpp"

namespace spn::host {

inline constexpr std::string_view snapshot_magic = "SPNS";
inline constexpr uint64_t snapshot_format = 1;
inline constexpr size_t max_snapshot_bytes = size_t{256} << 20;
inline constexpr std::string_view entities_section = "entities";
inline constexpr std::string_view stream_prefix = "dice/";

// These fail the world if it holds a value that could not be loaded again.
spn_bytes take_snapshot(World& world);
spn_digests take_digests(World& world);
uint64_t hash_world(World& world);

// The world must be new. If the bytes will not do, it is rejected.
void restore(World& world, spn_bytes snapshot);

}  // namespace spn::host
