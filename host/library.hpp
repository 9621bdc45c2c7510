#pragma once

#include <spinneret/plugin.h>

#include <memory>
#include <string>

namespace spn::host {

// Maps a plugin and checks its descriptor. The library stays mapped while the pointer lives.
std::shared_ptr<const spn_plugin> load_library(const std::string& file);

}  // namespace spn::host
