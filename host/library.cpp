#include <link.h>

#include <boost/dll/shared_library.hpp>
#include <fstream>

#include "packs.hpp"

namespace spn::host {
namespace {

// Of spn_plugin in release 1.0.
constexpr size_t first_descriptor_size =
    offsetof(spn_plugin, teardown) + sizeof(spn_plugin::teardown);

struct LoadedLibrary {
  std::shared_ptr<boost::dll::shared_library> library;
  spn_plugin descriptor{};
};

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
  if (plugin.size < first_descriptor_size) throw Error("its descriptor is too short");
  if (load<uint32_t>(&plugin.role) > SPN_ROLE_TOOL) throw Error("its role is unknown");

  // The members that an older library lacks read as zero, and a newer one's extras are left out.
  const auto loaded = std::make_shared<LoadedLibrary>(LoadedLibrary{library});
  std::memcpy(&loaded->descriptor, &plugin, std::min<size_t>(plugin.size, sizeof plugin));
  return {loaded, &loaded->descriptor};
}

}  // namespace spn::host
