#include "library.hpp"

#include <link.h>

#include <boost/dll/shared_library.hpp>
#include <cstring>
#include <fstream>

#include "text.hpp"

namespace spn::host {
namespace {

template <class T>
bool read_at(std::ifstream& stream, uint64_t offset, T& value) {
  stream.seekg(static_cast<std::streamoff>(offset));
  return stream.read(reinterpret_cast<char*>(&value), sizeof value).good();
}

// The loader maps what the headers promise, and dies of SIGBUS if the file ends sooner.
void require_whole(const std::string& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw Error("it cannot be read");
  ElfW(Ehdr) header{};
  bool whole = read_at(stream, 0, header);
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) throw Error("it is not a shared library");
  const uint64_t size = std::filesystem::file_size(file);
  whole = whole && header.e_shoff + uint64_t{header.e_shnum} * header.e_shentsize <= size;
  for (uint64_t i = 0; whole && i < header.e_phnum; ++i) {
    ElfW(Phdr) segment{};
    whole = read_at(stream, header.e_phoff + i * sizeof segment, segment) &&
            segment.p_offset <= size && segment.p_filesz <= size - segment.p_offset;
  }
  if (!whole) throw Error("the library is truncated");
}

void check(const spn_plugin& plugin) {
  if (plugin.abi != SPN_ABI_VERSION) {
    throw Error("it is built for ABI {}, and this host has ABI {}", plugin.abi, SPN_ABI_VERSION);
  }
  if (plugin.size < sizeof plugin) {
    throw Error("its descriptor is too short: {} bytes of {}", plugin.size, sizeof plugin);
  }
  require_identifier(or_empty(plugin.id), "a plugin's id");
  uint32_t role = 0;
  std::memcpy(&role, &plugin.role, sizeof role);
  if (role > SPN_ROLE_TOOL) throw Error("its role, {}, is unknown", role);
}

}  // namespace

std::shared_ptr<const spn_plugin> load_library(const std::string& file) {
  namespace dll = boost::dll;
  require_whole(file);
  // Bound lazily, a missing symbol would end the process in the middle of a game.
  const auto library = std::make_shared<dll::shared_library>(
      file, dll::load_mode::rtld_now | dll::load_mode::rtld_local);
  if (!library->has(SPN_PLUGIN_SYMBOL)) throw Error("it does not export " SPN_PLUGIN_SYMBOL);
  const spn_plugin& plugin = library->get<const spn_plugin>(SPN_PLUGIN_SYMBOL);
  check(plugin);
  return {library, &plugin};
}

}  // namespace spn::host
