// The subcommand `pack`. The host runs it without the user's packs, so that a bad one can be
// removed.
#pragma once

#include <optional>

#include "choices.hpp"
#include "trial.hpp"

namespace spn::workshop {

struct PackOptions {
  enum class Action : int32_t { list, add, remove, enable, disable };

  Action action = Action::list;
  List<Text> packs;
  bool yes = false;

  static void describe(Fields<PackOptions>& field) {
    field(&PackOptions::action, "action", "What to do")
        .of("list,add,remove,enable,disable")
        .positional();
    field(&PackOptions::packs, "packs", "Folders to add; otherwise ids").positional();
    field(&PackOptions::yes, "yes", "Add native code without asking");
  }
};

class Shelf : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&Shelf::run>("pack", "Add, remove, list, enable or disable your packs");
  }

 private:
  using Action = PackOptions::Action;

  int32_t run(const PackOptions& options) const {
    if (options.action == Action::list && options.packs.size > 0)
      throw Failure("list takes no names");
    if (options.action != Action::list && options.packs.size == 0) throw Failure("name a pack");
    if (options.action == Action::list) list();
    for (const Text given : options.packs) {
      const std::string name(text(given));
      if (options.action == Action::add) add(name, options.yes);
      if (options.action == Action::remove) remove(name);
      if (options.action == Action::enable) enable(name);
      if (options.action == Action::disable) disable(name);
    }
    // Another pack may have needed it, or have been the bad one.
    if (options.action == Action::remove) warn_of(trouble_with(next_start(*this)));
    return 0;
  }

  static void warn_of(const std::string& trouble) {
    if (!trouble.empty()) say("The game will not start until this is mended too:\n" + trouble);
  }

  fs::path shelf() const { return fs::path(folder(SPN_FOLDER_DATA)) / "packs"; }
  Choices choices() const { return Choices(fs::path(folder(SPN_FOLDER_CONFIG)) / "packs.json"); }

  // A pack whose pack.json is broken goes by its folder's name.
  std::optional<Parcel> installed(const std::string& id) const {
    for (const Parcel& parcel : parcels_in(shelf())) {
      if (parcel.id == id || parcel.path.filename() == id) return parcel;
    }
    return std::nullopt;
  }

  void list() const {
    const Choices chosen = choices();
    std::set<std::string> shown;
    const auto show = [&](const Parcel& parcel, bool bundled) {
      const bool on = chosen.is_on(parcel.id, !bundled && parcel.on_by_default);
      say(fmt::format("{:<14} {:<7} {:<4} {:<7} {:<8} {}", parcel.id, parcel.version,
                      on ? "on" : "off", parcel.libraries.empty() ? "data" : "native",
                      bundled ? "bundled" : "added",
                      parcel.fault.empty() ? parcel.summary : "broken: " + parcel.fault));
      shown.insert(parcel.id);
    };
    for (const Parcel& parcel : parcels_in(installation(*this) / "lib/spinneret/packs"))
      show(parcel, true);
    for (const Parcel& parcel : parcels_in(shelf())) show(parcel, false);
    for (const auto& [id, on] : chosen.all()) {
      if (!on && !shown.contains(id)) say(fmt::format("{:<22} off", id));
    }
  }

  void add(const fs::path& source, bool trusted) const {
    if (!fs::exists(source / "pack.json"))
      throw Failure(source.native() + " is not a folder with a pack.json");
    const Parcel parcel(fs::canonical(source));
    admit(parcel, trusted);
    const std::optional<Parcel> old = installed(parcel.id);
    const fs::path home = shelf() / parcel.id;
    if (fs::exists(fs::symlink_status(home)) && !(old && old->path == home))
      throw Failure(home.native() + " is in the way");

    // It is tried beside links to the others, so the real folder only ever holds what loaded.
    const Staging staging(shelf());
    const fs::path trial = staging.path() / "spinneret/packs";
    Copier().copy(parcel, trial / parcel.id);
    for (const fs::path& other : entries_of(shelf())) {
      if (!old || other != old->path) fs::create_symlink(other, trial / other.filename());
    }
    std::string trouble = trouble_with(next_start(*this)
                                           .add("--enable=" + parcel.id)
                                           .set_variable("XDG_DATA_HOME", staging.path()));
    if (!trouble.empty()) {
      replace_all(trouble, trial / parcel.id, source);
      replace_all(trouble, trial, shelf());
      if (parcel.libraries.empty() && fs::exists(source / "CMakeLists.txt"))
        trouble += ". Its library is not built yet";
      throw Failure(fmt::format("{} was not added: {}", parcel.id, trouble));
    }
    if (old) fs::rename(old->path, staging.path() / "old");
    fs::rename(trial / parcel.id, home);

    say(fmt::format("{} {} {}{}.", old ? "Updated" : "Added", parcel.id, parcel.version,
                    old ? ", from " + old->version : ""));
    if (!choices().is_on(parcel.id, parcel.on_by_default))
      say(fmt::format("It is off until `spinneret pack enable {}`.", parcel.id));
  }

  // Before anything is copied or run.
  void admit(const Parcel& parcel, bool trusted) const {
    if (!parcel.fault.empty()) throw Failure(parcel.fault);
    if (!is_id(parcel.id))
      throw Failure(fmt::format(
          R"("{}" is not an id: give pack.json an "id" of lower-case letters, digits and underscores)",
          parcel.id));
    if (comes_with_the_game(*this, parcel.id))
      throw Failure(fmt::format(
          "{0} comes with the game: use `spinneret pack enable {0}`, or give yours another id",
          parcel.id));
    if (parcel.libraries.empty()) return;
    say(fmt::format(
        "{} holds native code ({}), which can do anything that you can on this computer.",
        parcel.id, parcel.libraries[0].filename().native()));
    if (trusted) return;
    write_output("Do you trust whoever made it? [y/N] ");
    std::string answer;
    for (int letter = 0; (letter = std::getchar()) != EOF && letter != '\n';)
      answer += static_cast<char>(letter);
    if (isatty(STDIN_FILENO) == 0) write_output("\n");
    if (answer != "y" && answer != "Y" && answer != "yes")
      throw Failure(parcel.id + " was not added (--yes adds it without asking)");
  }

  void remove(const std::string& id) const {
    const std::optional<Parcel> parcel = installed(id);
    if (!parcel && comes_with_the_game(*this, id))
      throw Failure(fmt::format("{0} comes with the game: use `spinneret pack disable {0}`", id));
    if (!parcel) throw unknown(id);
    fs::remove_all(parcel->path);
    if (parcel->path.extension() == ".so")
      fs::remove(fs::path(parcel->path).replace_extension(".json"));
    say(fmt::format("Removed {}. A save that was made with it waits until it is back.",
                    parcel->id));
    choices().forget(parcel->id);
  }

  void enable(const std::string& name) const {
    const std::string id = known_id(name);
    Choices chosen = choices();
    const std::string trouble = trouble_with(next_start(*this).add("--enable=" + id));
    if (!trouble.empty()) throw Failure(fmt::format("{} was not enabled: {}", id, trouble));
    chosen.set(id, true);
    say(id + " is on.");
  }

  void disable(const std::string& name) const {
    const std::string id = known_id(name);
    Choices chosen = choices();
    const std::string trouble = trouble_with(next_start(*this).add("--disable=" + id));
    if (!trouble.empty() && trouble_with(next_start(*this)).empty())
      throw Failure(fmt::format("the game cannot do without {}: {}", id, trouble));
    chosen.set(id, false);
    say(id + " is off.");
    warn_of(trouble);
  }

  std::string known_id(const std::string& name) const {
    if (const std::optional<Parcel> parcel = installed(name)) return parcel->id;
    if (!comes_with_the_game(*this, name)) throw unknown(name);
    return name;
  }

  static Failure unknown(const std::string& id) {
    return Failure(fmt::format(R"(there is no pack "{}": see `spinneret pack list`)", id));
  }
};

}  // namespace spn::workshop
