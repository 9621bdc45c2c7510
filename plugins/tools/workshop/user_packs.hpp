// The folder of the user's packs. Whatever leaves it is deleted only if it is the game's own copy.
#pragma once

#include "pack_copy.hpp"

namespace spn::workshop {

// Held by whoever changes a folder, so that two commands at once take turns.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder) : folder_(made(folder), O_RDONLY | O_DIRECTORY) {
    folder_.wait_for_lock();
  }

 private:
  static fs::path made(const fs::path& folder) {
    make_private_folder(folder);
    return folder;
  }

  File folder_;
};

class UserPacks {
 public:
  explicit UserPacks(const Tool& tool) : tool_(tool), data_(tool.folder(SPN_FOLDER_DATA)) {}

  fs::path folder() const { return data_ / "packs"; }
  std::vector<PackFolder> all() const { return packs_at(tool_, folder()); }

  // A pack whose pack.json is broken goes by its folder's name.
  std::optional<PackFolder> find(const std::string& id) const {
    for (const PackFolder& pack : all()) {
      if (pack.path != folder() && (pack.id == id || pack.path.filename() == id)) return pack;
    }
    return std::nullopt;
  }

  // The game's own copy goes to `bin`, which the caller empties once all else is done.
  void take_out(const PackFolder& pack, const fs::path& bin) const {
    if (pack.path.parent_path() != folder() && fs::is_symlink(pack.path.parent_path())) {
      throw Failure(fmt::format(
          "{} is in a linked folder, which is left alone: use `spinneret pack disable {}`",
          pack.path.native(), pack.id));
    }
    if (fs::is_symlink(pack.path)) {
      fs::remove(pack.path);
    } else if (is_untouched_copy(pack.path)) {
      fs::rename(pack.path, bin / pack.path.filename());
    } else {
      set_aside(pack);
    }
  }

 private:
  void set_aside(const PackFolder& pack) const {
    fs::path place;
    for (int number = 1; place.empty() || !is_missing(place); ++number)
      place = fs::canonical(folder()).parent_path() / "removed-packs" /
              fmt::format("{}-{}", pack.path.stem().native(), number);
    make_private_folder(place);
    fs::rename(pack.path, place / pack.path.filename());
    // A lone library's content lies beside it.
    const fs::path content = fs::path(pack.path).replace_extension(".json");
    if (pack.path == pack.library && !is_missing(content))
      fs::rename(content, place / content.filename());
    say(fmt::format("{} may hold work of yours, so it was moved to {}.", pack.path.native(),
                    (place / pack.path.filename()).native()));
  }

  const Tool& tool_;
  fs::path data_;
};

}  // namespace spn::workshop
