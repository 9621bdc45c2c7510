#include <link.h>

#include <boost/dll/shared_library.hpp>
#include <fstream>

#include "packs.hpp"

namespace spn::host {
namespace {

// The loader maps what the headers promise, and dies of SIGBUS if the file ends sooner.
void require_whole(const string& file) {
  std::ifstream stream(file);
  const auto read = [&](auto& value) {
    return stream.read(reinterpret_cast<char*>(&value), sizeof value).good();
  };
  if (!stream) throw Error("it cannot be read");
  ElfW(Ehdr) header{};
  bool whole = read(header);
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) throw Error("it is not a shared library");
  const uint64_t size = std::filesystem::file_size(file);
  if (header.e_phoff != sizeof header) stream.seekg(static_cast<std::streamoff>(header.e_phoff));
  for (ElfW(Phdr) part{}; whole && header.e_phnum-- > 0;)
    whole = read(part) && part.p_offset <= size && part.p_filesz <= size - part.p_offset;
  if (!whole || header.e_shoff > size) throw Error("the library is truncated");
}

}  // namespace

std::shared_ptr<const spn_plugin> load_library(const string& file) {
  require_whole(file);
  // Bound lazily, a missing symbol would end the process in the middle of a game.
  const auto mode = boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local;
  const auto library = std::make_shared<boost::dll::shared_library>(file, mode);
  if (!library->has(SPN_PLUGIN_SYMBOL)) throw Error("it does not export " SPN_PLUGIN_SYMBOL);
  const spn_plugin& plugin = library->get<const spn_plugin>(SPN_PLUGIN_SYMBOL);
  if (plugin.abi != SPN_ABI_VERSION)
    throw Error("it has ABI {}, not {}", plugin.abi, SPN_ABI_VERSION);
  if (plugin.size < sizeof plugin) throw Error("its descriptor is too short");
  if (load<uint32_t>(&plugin.role) > SPN_ROLE_TOOL) throw Error("its role is unknown");
  return {library, &plugin};
}

}  // namespace spn::host
