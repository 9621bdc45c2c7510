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

struct LoadedPlugin {
  std::shared_ptr<const spn_plugin> original;
  spn_plugin descriptor{};
};

// The loader maps what the headers promise, and dies of SIGBUS if the file ends sooner.
void require_whole(const string& file) {
  const InputFile input(file);
  if (!input.is_open() && input.fault() != EISDIR) throw Error("it cannot be read");
  ElfW(Ehdr) header{};
  bool whole = input.read(0, &header, sizeof header);
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) throw Error("it is not a shared library");
  const uint64_t size = input.size();
  std::vector<ElfW(Phdr)> parts(header.e_phnum);
  whole = whole && input.read(header.e_phoff, parts.data(), std::span(parts).size_bytes());
  for (const ElfW(Phdr) & part : parts)
    whole = whole && part.p_offset <= size && part.p_filesz <= size - part.p_offset;
  if (!whole || header.e_shoff > size) throw Error("the library is truncated");
}

// The library stays mapped while the pointer lives.
template <class Descriptor>
std::shared_ptr<const Descriptor> exported_by(const string& file, const char* symbol) {
  require_whole(file);
  // Bound lazily, a missing symbol would end the process in the middle of a game.
  const auto mode = boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local;
  const auto library = std::make_shared<boost::dll::shared_library>(file, mode);
  if (!library->has(symbol)) throw Error("it does not export {}", symbol);
  const Descriptor& descriptor = library->get<const Descriptor>(symbol);
  if (descriptor.abi != SPN_ABI_VERSION)
    throw Error("it has ABI {}, not {}", descriptor.abi, SPN_ABI_VERSION);
  return {library, &descriptor};
}

std::shared_ptr<const spn_plugin> open_script(const Pack& pack) {
  std::shared_ptr<const spn_loader> loader;
  try {
    loader = exported_by<spn_loader>(pack.loader, SPN_LOADER_SYMBOL);
  } catch (const std::exception& error) {
    throw Error("its loader, {}: {}", pack.loader, error.what());
  }
  const spn_script script{sizeof script, pack.id.c_str(), pack.version.c_str(), pack.role,
                          pack.script.c_str()};
  const spn_plugin* plugin = loader->open(&script);
  if (plugin == nullptr) throw std::bad_alloc();
  return {plugin, [loader](const spn_plugin* opened) { loader->close(opened); }};
}

}  // namespace

void load_plugin(Pack& pack) {
  const auto plugin = pack.library == pack.script
                          ? open_script(pack)
                          : exported_by<spn_plugin>(pack.library, SPN_PLUGIN_SYMBOL);
  if (plugin->size < first_descriptor_size) throw Error("its descriptor is too short");
  if (load<uint32_t>(&plugin->role) > SPN_ROLE_TOOL) throw Error("its role is unknown");

  // The members that an older library lacks read as zero, and a newer one's extras are left out.
  const auto loaded = std::make_shared<LoadedPlugin>(LoadedPlugin{plugin});
  std::memcpy(&loaded->descriptor, plugin.get(), std::min<size_t>(plugin->size, sizeof *plugin));
  pack.plugin = {loaded, &loaded->descriptor};
  pack.descriptor = plugin.get();
}

}  // namespace spn::host
