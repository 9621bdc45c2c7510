// `pack add`. The packs of one command are tried together, and are all added or none.
#pragma once

#include "pack_choices.hpp"
#include "pack_fetcher.hpp"
#include "save_guard.hpp"
#include "user_packs.hpp"

namespace spn::workshop {

struct Consent {
  bool native_code;
  bool downgrade;
};

class PackAdder {
 public:
  PackAdder(const Tool& tool, Consent consent) : tool_(tool), consent_(consent), packs_(tool) {}

  void add(const std::vector<Offer>& offers) {
    for (const Offer& offer : offers) admit(offer);
    const FolderLock lock(packs_.folder());
    for (Addition& one : additions_) find_its_place(one);
    // They are tried beside links to the others, so the real folder only ever holds what loaded.
    const Staging staging(packs_.folder());
    trial_ = staging.path() / "spinneret/packs";
    stage();
    require_that_they_load(staging);
    const SaveGuard saves(tool_);
    for (const Addition& one : additions_) {
      if (!one.is_in_place) saves.refuse_breaking_edit(packs_at(tool_, trial_ / one.pack.id).at(0));
    }
    for (const Addition& one : additions_) install(one, saves);
  }

 private:
  struct Addition : Offer {
    std::optional<PackFolder> old{};
    bool is_in_place = false;  // It is the installed pack itself.
  };

  // Before anything is copied or run.
  void admit(const Offer& offer) {
    const PackFolder& pack = offer.pack;
    if (comes_with_the_game(tool_, pack.id)) {
      throw Failure(fmt::format(
          "{0} comes with the game: use `spinneret pack enable {0}`, or give yours another id",
          pack.id));
    }
    for (const Addition& other : additions_) {
      if (other.pack.id == pack.id) throw Failure(pack.id + " is named twice");
    }
    if (pack.is_native()) {
      ask_for_trust(pack);
    } else if (pack.library.empty()) {
      say(pack.id + " holds data alone, and runs no code.");
    } else {
      say(pack.id + " holds scripts, which are given no access to your files or the network.");
    }
    additions_.push_back({offer});
  }

  void ask_for_trust(const PackFolder& pack) const {
    say(fmt::format(
        "{} holds native code ({}), which can do anything that you can on this computer.", pack.id,
        pack.library.filename().native()));
    if (consent_.native_code) return;
    write_output("Do you trust whoever made it? [y/N] ");
    std::string answer;
    for (int letter = 0; (letter = std::getchar()) != EOF && letter != '\n';)
      answer += static_cast<char>(letter);
    if (isatty(STDIN_FILENO) == 0) write_output("\n");
    if (answer != "y" && answer != "Y" && answer != "yes")
      throw Failure(pack.id + " was not added (--yes adds it without asking)");
  }

  void find_its_place(Addition& one) const {
    one.old = packs_.find(one.pack.id);
    one.is_in_place = one.old && fs::equivalent(one.old->path, one.pack.path);
    if (one.is_in_place) return;
    if (one.old && !consent_.downgrade) SaveGuard::refuse_downgrade(*one.old, one.pack);
    const fs::path home = packs_.folder() / one.pack.id;
    if (fs::exists(fs::symlink_status(home)) && !(one.old && one.old->path == home))
      throw Failure(home.native() + " is in the way");
  }

  void stage() const {
    fs::create_directories(trial_);
    for (const Addition& one : additions_) {
      if (!one.is_in_place) copy_pack(one.pack, trial_ / one.pack.id, one.origin);
    }
    for (const PackFolder& other : packs_.all()) {
      const auto replaces_it = [&](const Addition& one) {
        return !one.is_in_place && one.old && one.old->path == other.path;
      };
      if (std::any_of(additions_.begin(), additions_.end(), replaces_it)) continue;
      link_into_trial(other.path);
      if (other.path == other.library)
        link_into_trial(fs::path(other.path).replace_extension(".json"));
    }
  }

  void link_into_trial(const fs::path& path) const {
    if (is_missing(path)) return;
    const fs::path link = trial_ / path.lexically_relative(packs_.folder());
    fs::create_directories(link.parent_path());
    fs::create_symlink(path, link);
  }

  void require_that_they_load(const Staging& staging) const {
    Invocation game = next_start(tool_);
    game.set_variable("XDG_DATA_HOME", staging.path());
    Words ids;
    for (const Addition& one : additions_) {
      game.add("--enable=" + one.pack.id);
      ids.push_back(one.pack.id);
    }
    std::string trouble = trouble_with(game);
    if (trouble.empty()) return;
    for (const Addition& one : additions_)
      replace_all(trouble, (trial_ / one.pack.id / "").native(), (one.shown_as / "").native());
    replace_all(trouble, trial_, packs_.folder());
    throw Failure(fmt::format("{} {} not added: {}", fmt::join(ids, ", "),
                              ids.size() == 1 ? "was" : "were", trouble));
  }

  void install(const Addition& one, const SaveGuard& saves) const {
    const PackFolder& pack = one.pack;
    if (one.is_in_place) {
      say(fmt::format("{} {} is installed there already, and loads.", pack.id, pack.version));
    } else {
      if (one.old) {
        saves.keep_if_needed(*one.old, pack.version);
        packs_.take_out(*one.old, trial_.parent_path().parent_path());
      }
      fs::rename(trial_ / pack.id, packs_.folder() / pack.id);
      say(fmt::format("{} {} {}{}.", one.old ? "Updated" : "Added", pack.id, pack.version,
                      one.old ? ", from " + one.old->version : ""));
      say("Checksum: " + one.origin.checksum);
    }
    if (!PackChoices(tool_).is_on(pack, pack.on_by_default))
      say(fmt::format("It is off until `spinneret pack enable {}`.", pack.id));
  }

  const Tool& tool_;
  Consent consent_;
  UserPacks packs_;
  std::vector<Addition> additions_;
  fs::path trial_;
};

}  // namespace spn::workshop
