// The process's one log. Until it is opened, lines go nowhere.
#pragma once

#include <spinneret/plugin.h>

#include <string>
#include <string_view>

namespace spn::host {

// Call it before there are threads. A file that cannot be written means no log, and nothing worse.
void open_log(const std::string& file, spn_log_level least);
void log(spn_log_level level, std::string_view source, std::string_view line);

}  // namespace spn::host
