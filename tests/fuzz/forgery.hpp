// Takes the game's sealed formats apart, and seals whatever is put in their place.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace spn::fuzz {

using Parts = std::vector<std::string>;

// Bytes after their size.
std::string counted(std::string_view text);
std::string take_counted(std::string_view& bytes);

// One zstd frame, with a checksum.
std::string compressed(std::string_view bytes);
std::string decompressed(std::string_view frame);

// The first part of a save is its packs and its count of commands. Each of the others is a section:
// its name, a zero byte and its contents.
Parts parts_of_save(std::span<const uint8_t> save);
std::vector<uint8_t> sealed_save(const Parts& parts);
std::vector<uint8_t> sealed_frame(std::string_view frame);  // With any bytes for its zstd frame.

}  // namespace spn::fuzz
