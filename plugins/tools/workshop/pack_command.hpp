// The subcommand `pack`. The host runs it without the user's packs, so that a bad one can be
// removed.
#pragma once

#include "pack_adder.hpp"
#include "zip_writer.hpp"

namespace spn::workshop {

struct PackOptions {
  enum class Action : int32_t { list, add, remove, enable, disable, update, build };

  Action action = Action::list;
  List<Text> packs;
  Text out;
  bool yes = false;
  bool downgrade = false;

  static void describe(Fields<PackOptions>& field) {
    field(&PackOptions::action, "action", "What to do")
        .of("list,add,remove,enable,disable,update,build")
        .positional();
    field(&PackOptions::packs, "packs",
          "To add: folders, archives or URLs. To build: a folder. Otherwise ids")
        .positional();
    field(&PackOptions::out, "out", "The zip to build: by default, ID-VERSION.zip");
    field(&PackOptions::yes, "yes", "Add native code without asking");
    field(&PackOptions::downgrade, "downgrade", "Add a version older than the installed one");
  }
};

class PackCommand : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&PackCommand::run>("pack",
                                          "Add, update, remove, switch or share your packs");
  }

 private:
  using Action = PackOptions::Action;

  int32_t run(const PackOptions& options) const {
    Words names;
    for (const Text given : options.packs) names.emplace_back(text(given));
    if (options.action != Action::update && names.empty() != (options.action == Action::list))
      throw Failure(names.empty() ? "name a pack" : "list takes no names");
    if (options.out.size > 0 && options.action != Action::build)
      throw Failure("--out is for `pack build`");
    const Consent consent{options.yes, options.downgrade};
    switch (options.action) {
      case Action::list:
        list();
        break;
      case Action::add:
        add(names, consent);
        break;
      case Action::update:
        update(names, consent);
        break;
      case Action::build:
        build(names, text(options.out));
        break;
      case Action::remove:
        remove(names);
        break;
      case Action::enable:
      case Action::disable:
        turn(names, options.action == Action::enable);
        break;
    }
    KeptPacks(*this).delete_unneeded();
    return 0;
  }

  static void warn_of(const std::string& trouble) {
    if (!trouble.empty()) say("The game will not start until this is mended too:\n" + trouble);
  }

  std::vector<PackFolder> optional_packs() const {
    std::vector<PackFolder> packs = packs_at(*this, installation(*this) / "lib/spinneret/packs");
    for (PackFolder& pack : packs) pack.group = "packs";
    return packs;
  }

  std::vector<PackFolder> every_pack() const {
    std::vector<PackFolder> packs = packs_at(*this, installation(*this) / "lib/spinneret");
    for (const PackFolder& added : UserPacks(*this).all()) packs.push_back(added);
    return packs;
  }

  void list() const {
    const PackChoices choices(*this);
    std::set<std::string> shown;
    const auto show = [&](const PackFolder& pack, bool bundled) {
      const bool on = choices.is_on(pack, !bundled && pack.on_by_default);
      say(fmt::format("{:<14} {:<7} {:<4} {:<7} {:<8} {}", pack.id, pack.version, on ? "on" : "off",
                      pack.holds(), bundled ? "bundled" : "added",
                      pack.fault.empty() ? pack.summary : "broken: " + pack.fault));
      shown.insert(pack.id);
    };
    for (const PackFolder& pack : optional_packs()) show(pack, true);
    for (const PackFolder& pack : UserPacks(*this).all()) show(pack, false);
    for (const std::string& id : choices.those_turned(false)) {
      if (!shown.contains(id)) say(fmt::format("{:<22} off", id));
    }
  }

  void add(const Words& sources, Consent consent) const {
    PackFetcher fetcher(*this);
    std::vector<Offer> offers;
    for (const std::string& source : sources) {
      for (const Offer& offer : fetcher.fetch(source)) offers.push_back(offer);
    }
    PackAdder(*this, consent).add(offers);
  }

  // A source that has gone holds up no other pack.
  void update(Words ids, Consent consent) const {
    const UserPacks packs(*this);
    const bool is_for_all = ids.empty();
    for (const PackFolder& pack : packs.all()) {
      if (is_for_all && Origin::of(pack)) ids.push_back(pack.id);
    }
    if (ids.empty()) say("You have added no pack that could be updated.");
    PackFetcher fetcher(*this);
    std::vector<Offer> offers;
    Words failures;
    for (const std::string& id : ids) {
      try {
        const std::optional<Offer> offer = fetcher.fetch_update(installed(id));
        if (offer) offers.push_back(*offer);
        if (!offer) say(id + " is up to date.");
      } catch (const Failure& failure) {
        failures.push_back(fmt::format("{} was not updated: {}", id, failure.what()));
      }
    }
    for (const std::string& failure : failures) say(failure);
    if (!offers.empty()) PackAdder(*this, consent).add(offers);
    if (!failures.empty()) throw Failure("not every pack could be updated");
  }

  void build(const Words& folders, fs::path zip) const {
    if (folders.size() > 1) throw Failure("build takes one folder");
    const PackFolder pack = shareable_pack(*this, folders[0]);
    if (zip.empty()) zip = fmt::format("{}-{}.zip", pack.id, pack.version);
    OutputFile output(*this, zip, zipped_pack);
    PackFiles files(pack);
    files.leave_out(zip);
    output.write(zip_of(pack.id, files));
    output.finish();
    say(fmt::format("Made {}. To install it: spinneret pack add {}", zip.native(),
                    zip.filename().native()));
    say("Checksum: " + files.checksum());
  }

  PackFolder installed(const std::string& id) const {
    if (const std::optional<PackFolder> pack = UserPacks(*this).find(id)) return *pack;
    if (!comes_with_the_game(*this, id)) throw unknown(id);
    throw Failure(
        fmt::format("{0} comes with the game; `spinneret pack disable {0}` turns it off", id));
  }

  void remove(const Words& ids) const {
    const UserPacks packs(*this);
    const FolderLock lock(packs.folder());
    for (const std::string& id : ids) installed(id);
    for (const std::string& id : ids) {
      const std::optional<PackFolder> pack = packs.find(id);
      if (!pack) continue;  // It was named twice.
      SaveGuard(*this).keep_if_needed(*pack);
      packs.take_out(*pack, Staging(packs.folder()).path());
      say(fmt::format("Removed {}.", pack->id));
      PackChoices(*this).forget(pack->id);
    }
    // Another pack may have needed one of them, or have been the bad one.
    warn_of(trouble_with(next_start(*this)));
  }

  // All are tried together, so their order does not matter.
  void turn(Words ids, bool on) const {
    const PackChoices choices(*this);
    choices.those_turned(on);  // It refuses a file that it could not change.
    for (std::string& id : ids) id = known_id(id);
    const std::string all = fmt::format("{}", fmt::join(ids, ","));
    const std::string trouble =
        trouble_with(next_start(*this).add((on ? "--enable=" : "--disable=") + all));
    if (!trouble.empty() && on) throw Failure(fmt::format("{} was not enabled: {}", all, trouble));
    if (!trouble.empty() && trouble_with(next_start(*this)).empty())
      throw Failure(fmt::format("the game cannot do without {}: {}", all, trouble));
    for (const std::string& id : ids) {
      // A group speaks for its packs, whatever was said of them before.
      for (const PackFolder& member : every_pack()) {
        if (member.group == id) choices.forget(member.id);
      }
      choices.set(id, on);
      say(id + (on ? " is on." : " is off."));
    }
    warn_of(trouble);
  }

  // Of a pack, or of a group of them.
  std::string known_id(const std::string& name) const {
    const UserPacks packs(*this);
    if (const std::optional<PackFolder> pack = packs.find(name)) return pack->id;
    if (!among(known_names(), name)) throw unknown(name);
    return name;
  }

  Words known_names() const {
    Words names;
    for (const spn_found_pack& pack : Outline(*this).packs()) names.emplace_back(pack.id);
    for (const PackFolder& pack : every_pack()) names.insert(names.end(), {pack.id, pack.group});
    std::erase(names, "");
    return names;
  }

  Failure unknown(const std::string& id) const {
    return Failure(no_such("pack", id, known_names()) + " (`spinneret pack list` shows yours)");
  }
};

}  // namespace spn::workshop
