// The web server's readers, in a unit of their own so that libFuzzer can follow their branches.
// Each aborts if what it has accepted is unsound.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spn::fuzz {

// A target, a Host, an Origin and an X-Forwarded-For.
void read_request(const std::vector<std::string>& fields);
void read_page_message(std::string_view text);
void read_display_packets(const std::vector<std::string>& packets);
std::vector<std::string> sound_display_packets();

}  // namespace spn::fuzz
