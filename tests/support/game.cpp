#include "support/game.hpp"

#include <map>

#include "host/catalogue.hpp"
#include "support/scratch.hpp"

namespace spn::test {

Context game(const Packs& packs) {
  static std::map<Packs, std::unique_ptr<host::Catalogue>> loaded;
  std::unique_ptr<host::Catalogue>& catalogue = loaded[packs];
  if (!catalogue) {
    host::Options options;
    options.installation = SPINNERET_BUILD_DIR;
    options.plugin_dirs.assign(packs.plugin_dirs.begin(), packs.plugin_dirs.end());
    options.enable = packs.enable;
    options.disable = packs.disable;
    const Scratch folder;
    if (!packs.json.empty()) {
      folder.write("pack.json", R"({"id": "test", "version": "1.0.0", "optional": ["arena"]})");
      folder.write("test.json", packs.json);
      options.plugin_dirs.emplace_back(folder.path());
    }
    catalogue = std::make_unique<host::Catalogue>(options);
  }
  return {catalogue->host(), catalogue->tool_context()};
}

}  // namespace spn::test
