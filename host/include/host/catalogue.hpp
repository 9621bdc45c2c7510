// The host as a library. Everything else is reached through the C tables that plugins use.
#pragma once

#include <spinneret/tool.h>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <spinneret/words.hpp>

namespace spn::host {

struct Options {
  std::filesystem::path
      installation;  // The prefix that holds lib/spinneret and share/spinneret-data.
  std::vector<std::filesystem::path> plugin_dirs;
  Words enable, disable, enable_if_present, disable_if_present;  // Ids of packs, or of groups.
  Words standing_choices;  // Those of them that packs.json names, where a mistake gets a notice.
  bool describe_disabled = false;  // Map disabled libraries too, for the outline.
  Words packs;                     // Folders or libraries, each in place of any other of its id.
  std::string settings;            // The file of the user's settings for packs, if any.
  uint32_t shuffle = 0;            // Unless 0, the seed of an order to find the packs in.
  std::optional<Words> arguments;  // If given, a tool whose subcommands they omit is not opened.
  Words command;                   // See spn_outline.command.
  // Unless empty, the only packs that shape the rules, with their editions. It is how a save is
  // resumed. An edition is a version and then its settings, as in "1.0.0+bite=2d6". With none, the
  // pack is the one installed, with no settings.
  std::map<std::string, std::string> pinned_rules;
  std::string home;     // Unless empty, it stands for all three of the user's folders, for plugins.
  std::string display;  // Unless empty, a plugin that stands in at every seat.
  std::filesystem::path kept_packs;  // Holds ID-VERSION for each old version that a save needs.
};

// The loaded packs and their frozen content. Threads may share one; it must outlive its worlds.
class Catalogue {
 public:
  explicit Catalogue(const Options& options);  // What it throws is fit to show to the user.
  ~Catalogue();

  const spn_host* host() const;
  spn_context* tool_context();  // A tool's, which may link at any time.
  std::string failure() const;  // Why a tool, or that context, has failed. Empty if none has.
  const Words& notices() const;
  std::vector<spn_subcommand> subcommands() const;
  // Options go by their fields' names, and a bad one is a std::invalid_argument.
  int run(const std::string& subcommand, const std::map<std::string, Words>& options);

 private:
  struct Loaded;
  std::unique_ptr<Loaded> loaded_;
};

std::filesystem::path user_folder(spn_folder which);

}  // namespace spn::host
