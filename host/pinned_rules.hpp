// `--rules ID=EDITION`, once for each pack: the packs that shape the rules are just these, whatever
// the user has chosen. It is how a save is resumed. An edition is a version and then its settings,
// as in "1.0.0+bite=2d6". With no edition, the pack is the one installed, with no settings.
#pragma once

#include "packs.hpp"

namespace spn::host {

// The folders that may hold a pinned version which is no longer the installed one, by pack id.
std::map<string, string> kept_versions(const Options& options);

// Once the manifests are read. A kept version stands in for the installed pack of its id, unless
// that is the same version or was named by --pack. The loser is marked as shadowed.
void choose_between_versions(Packs& packs);

// The "+name=value" part of an edition.
inline string_view settings_in(string_view edition) {
  return edition.substr(std::min(edition.size(), edition.find('+')));
}

// Those settings, as the members of an object. One that a later version has dropped is left out.
Json pinned_settings(const Pack& pack, string_view edition, Arena& arena);

}  // namespace spn::host
