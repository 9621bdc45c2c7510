#include <link.h>
#include <spinneret/loader.h>

#include <boost/dll/shared_library.hpp>

#include "input_file.hpp"
#include "packs.hpp"

namespace spn::host {
namespace {

// Of spn_plugin in release 1.0.
constexpr size_t first_descriptor_size =
    offsetof(spn_plugin, teardown) + sizeof(spn_plugin::teardown);

// The loader maps what the headers promise, and dies of SIGBUS if the file ends sooner.
void require_whole(const std::filesystem::path& file) {
  if (access(file.c_str(), R_OK) != 0) throw Error("it cannot be read");
  ElfW(Ehdr) header{};
  bool whole = read_part(file, 0, std::span(&header, 1));
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) throw Error("it is not a shared library");
  const uint64_t size = std::filesystem::file_size(file);
  std::vector<ElfW(Phdr)> parts(header.e_phnum);
  whole = whole && read_part(file, header.e_phoff, std::span(parts));
  for (const ElfW(Phdr) & part : parts)
    whole = whole && part.p_offset <= size && part.p_filesz <= size - part.p_offset;
  if (!whole || header.e_shoff > size) throw Error("the library is truncated");
}

template <class Descriptor>
const Descriptor* exported_by(const std::filesystem::path& file, const char* symbol) {
  require_whole(file);
  // Bound lazily, a missing symbol would end the process in the middle of a game.
  // It stays mapped to the end, as nothing may rely on unloading, which is slow.
  namespace mode = boost::dll::load_mode;
  const boost::dll::shared_library library(
      file, mode::rtld_now | mode::rtld_local | static_cast<mode::type>(RTLD_NODELETE));
  if (!library.has(symbol)) throw Error("it does not export {}", symbol);
  const Descriptor& descriptor = library.get<const Descriptor>(symbol);
  if (descriptor.abi != SPN_ABI_VERSION)
    throw Error("it has ABI {}, not {}", descriptor.abi, SPN_ABI_VERSION);
  return &descriptor;
}

const spn_plugin* open_script(Pack& pack) {
  const spn_loader* loader = nullptr;
  try {
    loader = exported_by<spn_loader>(pack.loader, SPN_LOADER_SYMBOL);
  } catch (const std::exception& error) {
    throw Error("its loader, {}: {}", pack.loader, error.what());
  }
  const spn_script script{sizeof script, pack.id.c_str(), pack.version.c_str(), pack.role,
                          pack.script.c_str()};
  const spn_plugin* plugin = loader->open(&script);
  if (plugin == nullptr) throw std::bad_alloc();
  pack.opened_script = {plugin, loader->close};
  return plugin;
}

}  // namespace

void load_plugin(Pack& pack) {
  const spn_plugin* plugin = pack.library == pack.script
                                 ? open_script(pack)
                                 : exported_by<spn_plugin>(pack.library, SPN_PLUGIN_SYMBOL);
  if (plugin->size < first_descriptor_size) throw Error("its descriptor is too short");
  if (load<uint32_t>(&plugin->role) > SPN_ROLE_TOOL) throw Error("its role is unknown");

  // The members that an older library lacks read as zero, and a newer one's extras are left out.
  const auto copy = std::make_shared<spn_plugin>();
  std::memcpy(copy.get(), plugin, std::min<size_t>(plugin->size, sizeof *plugin));
  pack.plugin = copy;
  pack.descriptor = plugin;
}

}  // namespace spn::host
