// The host as a library: everything else is reached through the C tables that plugins use.
#pragma once

#include <spinneret/plugin.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace spn::host {

struct Registry;
struct Subcommand;

struct Options {
  std::filesystem::path installation;  // The prefix that holds lib/spinneret and share/spinneret.
  std::vector<std::filesystem::path> plugin_dirs;
  std::vector<std::string> enable, disable;  // Ids of packs, or names of groups.
  std::vector<std::string> disable_if_present;
  bool describe_disabled = false;  // Map disabled libraries too, to read their descriptors.
};

// The packs that are loaded, what they declare, and their frozen content. Any number of threads may
// share one. Its worlds and seats must be destroyed before it is.
class Catalogue {
 public:
  // Throws a std::exception whose message is fit to show to the user.
  explicit Catalogue(const Options& options);
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  ~Catalogue();

  const spn_host* host() const;
  // A tool's context, which may link at any time.
  spn_context* tool_context();
  // The first reason for which a tool, or that context, has failed. Empty if none has.
  std::string failure() const;

  const Registry& registry() const;
  // Returns its exit status, or throws the reason for which it failed.
  int run(const Subcommand& subcommand, const void* options);

 private:
  struct Loaded;
  std::unique_ptr<Loaded> loaded_;
};

}  // namespace spn::host
