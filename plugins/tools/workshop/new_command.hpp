// The subcommand `new`, which fills in the templates.
#pragma once

#include <map>
#include <spinneret/child.hpp>

#include "folders.hpp"
#include "pack_ids.hpp"

namespace spn::workshop {

struct NewOptions {
  enum class Language : int32_t { data, lua, c, cpp };

  Text dir{};
  Language lang = Language::data;
  Text id{};

  static void describe(Fields<NewOptions>& field) {
    field(&NewOptions::dir, "dir", "A folder that is empty, or not there yet")
        .positional()
        .required();
    field(&NewOptions::lang, "lang", "JSON alone (the default), or with a script or a plugin")
        .of("data,lua,c,cpp");
    field(&NewOptions::id, "id", "The pack's id, if not the folder's name");
  }
};

class NewCommand : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&NewCommand::run>("new", "Start a pack of your own");
  }

 private:
  using Blanks = std::map<std::string, std::string>;

  int32_t run(const NewOptions& options) const {
    if (options.dir.size == 0) throw Failure("the folder has no name");
    fs::path home = fs::weakly_canonical(fs::absolute(text(options.dir)));
    if (!home.has_filename()) home = home.parent_path();
    if (fs::exists(home) && !(fs::is_directory(home) && entries_of(home).empty()))
      throw Failure(home.native() + " is there already, and is not an empty folder");
    const std::string id = options.id.size > 0 ? std::string(text(options.id))
                                               : id_from_folder_name(home.filename().native());
    if (!is_id(id)) {
      throw Failure(fmt::format(
          R"("{}" is not an id: give --id up to {} lower-case letters, digits and underscores)", id,
          longest_id));
    }
    if (comes_with_the_game(*this, id))
      throw Failure(id + " is the id of a pack that comes with the game: choose another with --id");

    const bool is_c = options.lang == NewOptions::Language::c;
    const bool native = is_c || options.lang == NewOptions::Language::cpp;
    const Blanks blanks{{"@ID@", id},
                        {"@LANG@", is_c ? "c" : "cpp"},
                        {"@LANGUAGE@", is_c ? "C" : "CXX"},
                        {"@PREFIX@", installation(*this)}};
    constexpr std::array layers{"all,data", "all,code,lua", "all,code,native,c",
                                "all,code,native,cpp"};
    for (const std::string& layer : items_of(layers.at(static_cast<size_t>(options.lang))))
      copy_out(installation(*this) / "share/spinneret-templates" / layer, home, blanks);
    if (options.lang == NewOptions::Language::lua) write_annotations(home);

    say(fmt::format("Made the pack {} in {}. Next, in that folder:", id, home.native()));
    say(native ? "  cmake -B build && cmake --build build" : "  spinneret --pack . --wizard");
    say("  spinneret check .");
    return 0;
  }

  void write_annotations(const fs::path& home) const {
    const Child::Result printed =
        Child(Invocation(*this).subcommand("content") + "--lua" + ("--pack=" + home.native()))
            .finish();
    if (printed.trouble.empty()) return write_whole(home / ".types/spinneret.lua", printed.output);
    say("Editors will have no annotations, as `content --lua` failed: " + printed.trouble);
  }

  static void copy_out(const fs::path& layer, const fs::path& home, const Blanks& blanks) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(layer)) {
      if (entry.is_directory()) continue;
      const fs::path name = entry.path().lexically_relative(layer);
      // Under its real name, git would apply it to the templates themselves.
      const fs::path file = home / (name == "gitignore" ? ".gitignore" : name);
      if (!fs::exists(file)) write_whole(file, filled(read_whole(entry), blanks));
    }
  }

  static std::string filled(std::string page, const Blanks& blanks) {
    for (const auto& [blank, value] : blanks) replace_all(page, blank, value);
    return page;
  }
};

}  // namespace spn::workshop
