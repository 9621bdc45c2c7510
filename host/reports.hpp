// What the built-in subcommands print.
#pragma once

#include "registry.hpp"

namespace spn::host {

enum class Format : uint8_t { text, json };

std::string report_packs(const Registry& registry, Format format);
std::string report_handlers(const Registry& registry, std::string_view event, Format format);
std::string report_content(const Registry& registry, Format format);
// Markdown: every table's keys, every family's cases and every event.
std::string report_reference(const Registry& registry);

}  // namespace spn::host
