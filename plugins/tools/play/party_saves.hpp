#pragma once

#include <optional>
#include <spinneret/saves.hpp>

#include "autosaver.hpp"
#include "conditions.hpp"
#include "morgue.hpp"

namespace spn::play {

// The saves of games that are served to several players, in a folder of their own.
class PartySaves : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_saves{.open = slot<&PartySaves::open>,
                              .follow = slot<&PartySaves::follow>,
                              .keep = slot<&PartySaves::keep>,
                              .write_notes = slot<&PartySaves::write_notes>,
                              .close = slot<&PartySaves::close>});
  }

  explicit PartySaves(const Context& context) : Tool(context) {}

 private:
  struct Party {
    Party(const Path& folder, std::string_view name)
        : folders(folder), files(folders, stem_for(name)) {}

    Path notes_file() const { return files.save().replace_extension(".notes"); }

    DataFolders folders;
    SaveFiles files;
    std::string path = files.save();
    std::vector<uint8_t> snapshot, notes;
    std::optional<World> world;
    std::optional<Autosaver> autosaver;
  };

  const char* open(const char* name, spn_saved_party& found) {
    return attempt([&] {
      const Path home = Path(folder(SPN_FOLDER_DATA)) / "parties";
      Party& party = party_.emplace(home, name);
      chmod(home.c_str(), S_IRWXU);  // Some disks have no modes, and refuse.
      if (exists(party.files.save())) {
        party.snapshot = File(party.files.save(), O_RDONLY).read(largest_save);
        if (party.snapshot.empty()) throw Failure(party.path + " is empty");
        if (exists(party.notes_file()))
          party.notes = File(party.notes_file(), O_RDONLY).read(largest_save);
      } else {
        party.files.archive_stray_recording(*this);
      }
      found = {lend(party.snapshot), lend(party.notes), party.path.c_str()};
    });
  }

  void follow(spn_world* world) {
    Party& party = held();
    party.autosaver.emplace(recorder_, party.files,
                            party.world.emplace(World::borrow(*this, world)), party.snapshot);
  }

  const char* keep(spn_keeping keeping) {
    Party& party = held();
    if (!party.autosaver || !party.world) throw Failure("it was given no world to keep");
    Autosaver& autosaver = *party.autosaver;
    const char* unrecorded = attempt(
        [&] { autosaver.record(keeping == SPN_KEEP_UP ? SPN_SEAL_WHEN_DUE : SPN_SEAL_NOW); });
    if (party.world->status().fault != SPN_NO_FAULT) return unrecorded;
    const char* unsaved = attempt([&] {
      if (keeping == SPN_KEEP_UP) return autosaver.autosave();
      if (keeping == SPN_KEEP_NOW) return autosaver.save();
      autosaver.wait();
      put_away(party, *party.world);
    });
    return unsaved != nullptr ? unsaved : unrecorded;
  }

  // Each hero is scored, on a board for parties, before the save goes.
  void put_away(Party& party, const World& world) const {
    PlayerSeat player(*this, {});
    player.seat.sit(world);
    Conditions conditions = conditions_of(*this, world, player.seat);
    conditions.rules.emplace_back("in a party");
    const auto for_each_hero = [&](auto visit) {
      for (int32_t seat = 0;; ++seat) {
        player.seat.sit(world, seat);
        if (!Seated(player.seat.context()).view(0).has_hero) return;
        visit(seat);
      }
    };
    const Path scores = DataFolders(folder(SPN_FOLDER_DATA)).scores();
    for_each_hero([&](int32_t /*seat*/) {
      enter_score(*this, scores, player.runs.report(), conditions, false);
    });
    party.files.erase_saves();
    remove_file(party.notes_file());
    const Path recording = party.files.archive_recording();
    for_each_hero([&](int32_t seat) {
      const Path name = fmt::format("{}-seat-{}.txt", recording.stem().native(), seat);
      write_morgue(party.folders.morgue_of(name), player, conditions);
    });
  }

  const char* write_notes(spn_bytes notes) {
    return attempt([&] { replace_file(held().notes_file(), span(notes)); });
  }

  void close() {
    party_.reset();
    KeptPacks(*this).delete_unneeded();
  }

  Party& held() {
    if (!party_) throw Failure("no party's files are open");
    return *party_;
  }

  template <class Work>
  const char* attempt(Work work) {
    try {
      work();
      return nullptr;
    } catch (const std::exception& error) {
      trouble_ = error.what();
      return trouble_.c_str();
    }
  }

  Recorder recorder_{*this};
  std::optional<Party> party_;
  std::string trouble_;
};

}  // namespace spn::play
