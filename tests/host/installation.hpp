// A scratch installation that a test fills with plugins and content, and loads with the real host.
#pragma once

#include <dlfcn.h>
#include <gmock/gmock.h>

#include <fstream>
#include <spinneret/rules.hpp>
#include <spinneret/seat.hpp>
#include <spinneret/tool.hpp>

#include "host/catalogue.hpp"
#include "support/scratch.hpp"

namespace spn::host_test {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;
using testing::ElementsAre;

// The text holds every one of the parts.
template <class... Parts>
auto says(const Parts&... parts) {
  return testing::Truly([wanted = Words{parts...}](const std::string& whole) {
    return std::all_of(wanted.begin(), wanted.end(), [&](const std::string& part) {
      return whole.find(part) != std::string::npos;
    });
  });
}

class Installation : public testing::Test {
 protected:
  Installation() {
    fs::create_directories(root / "mods");
    options = {.installation = root, .plugin_dirs = {root / "mods"}};
  }

  ~Installation() override {
    catalogue.reset();
    for (void* library : libraries_) dlclose(library);
  }

  fs::path place(const std::string& file) const {
    fs::create_directories((root / file).parent_path());
    return root / file;
  }
  void write(const std::string& file, const std::string& content) const {
    std::ofstream(place(file), std::ios::binary) << content;
  }
  // One of the libraries built from plugins/.
  void copy_library(const std::string& name, const std::string& file) const {
    fs::copy_file(HOST_TEST_PLUGINS "/" + name + ".so", place(file));
  }

  // Returns the library's descriptor, which may be changed between loads.
  spn_plugin& install(const spn_plugin& plugin, const std::string& folder = "lib/spinneret/core") {
    const std::string file = folder + "/" + plugin.id + ".so";
    copy_library("blank", file);
    libraries_.push_back(dlopen((root / file).c_str(), RTLD_NOW));
    return *static_cast<spn_plugin*>(dlsym(libraries_.back(), SPN_PLUGIN_SYMBOL)) = plugin;
  }

  template <class... Part>
  spn_plugin& install(const char* id, spn_role role = SPN_ROLE_RULES, const char* needs = nullptr) {
    return install(plugin<Part...>({id, "1.0.0", "", role, needs}));
  }

  // A stranger's pack of data alone. `more` is further keys of its pack.json.
  void add_pack(const std::string& id, const std::string& content, const std::string& more = "") {
    write("mods/" + id + "/pack.json",
          R"({"version": "1.0.0")" + (more.empty() ? "" : ", " + more) + "}");
    write("mods/" + id + "/rows.json", content);
  }

  Context load() {
    catalogue = std::make_unique<host::Catalogue>(options);
    return {catalogue->host(), catalogue->tool_context()};
  }

  std::string load_error() {
    try {
      load();
    } catch (const std::exception& error) {
      return error.what();
    }
    return "it loaded";
  }

  Words load_order() {
    Words ids;
    const Tool tool(load());
    for (const spn_pack& pack : tool.packs()) ids.emplace_back(pack.id);
    return ids;
  }

  test::Scratch scratch;
  fs::path root = scratch.path() + "/my café";
  host::Options options;
  std::unique_ptr<host::Catalogue> catalogue;

 private:
  std::vector<void*> libraries_;
};

}  // namespace spn::host_test
