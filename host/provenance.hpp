// Which pack wrote each value of a row, and where two of them disagree.
#pragma once

#include "packs.hpp"

namespace spn::host {

struct RowPart;

struct ContentFile {
  const Pack* pack;
  const char* path;
};

// There is one for every value in the game's content, so it is small.
struct Origin {
  enum Change : uint8_t { set, cleared, edited, appended };

  const char* path;  // From the row's key down: "stats.speed" or "on_use[0].amount".
  uint32_t file;     // Its place among the files.
  uint16_t part;     // See RowPart::tag.
  Change change;
  bool overruled = false;
};

// What the definition and the patches of one row have written so far.
class RowDraft {
 public:
  using Files = std::span<const ContentFile>;

  explicit RowDraft(std::pmr::memory_resource* memory) : parts(memory), origins(memory) {}

  byte* find(const RowPart* part) const {
    for (const auto& [held, bytes] : parts) {
      if (held == part) return bytes;
    }
    return nullptr;
  }

  void open_source(bool patch) {
    earlier_ = origins.size();
    if (patch) defined_ = std::min(defined_, earlier_);
  }

  // `differs` says whether it changed the value that was there.
  void record(const Origin& origin, bool differs, Files files) {
    // Within one definition or patch, it matters only when a null undoes another spelling of a key.
    const size_t rivals = origin.change == Origin::cleared ? origins.size() : earlier_;
    if (rivals > 0 && origin.change < Origin::edited) challenge(rivals, origin, differs, files);
    origins.push_back(origin);
  }

  // Whether anything at or under the path is given. An empty path is the whole part.
  bool gives(uint16_t part, const char* path) const {
    return std::any_of(origins.begin(), origins.end(), [&](const Origin& o) {
      return o.part == part && !o.overruled && o.change != Origin::cleared && covers(path, o.path);
    });
  }

  // Throws if two packs disagree, and no pack that builds on both has had the last word.
  void require_agreement(string_view table, string_view row, Files files) const {
    for (const auto& [first, second] : disputes_) {
      if (origins[first].overruled && origins[second].overruled) continue;
      const ContentFile& a = files[origins[first].file];
      const ContentFile& b = files[origins[second].file];
      throw Error("{}/{}.{}: {} ({}) and {} ({}) disagree; a pack that needs both may settle it",
                  table, row, origins[second].path, a.pack->id, a.path, b.pack->id, b.path);
    }
  }

  std::pmr::vector<std::pair<const RowPart*, byte*>> parts;
  std::pmr::vector<Origin> origins;

 private:
  // Sets the origin, which is to be the next, against the first so many.
  [[gnu::noinline]] void challenge(size_t rivals, const Origin& later, bool differs, Files files) {
    for (size_t i = 0; i < rivals; ++i) {
      Origin& old = origins[i];
      if (old.part != later.part || old.overruled) continue;
      const bool replaces = covers(later.path, old.path);
      if (i < defined_ || outranks(*files[later.file].pack, *files[old.file].pack)) {
        old.overruled = replaces;
      } else if (differs &&
                 (replaces || (old.change != Origin::appended && covers(old.path, later.path)))) {
        disputes_.emplace_back(i, origins.size());
      }
    }
  }

  // A release may move a value into a patch, and that must not break a stranger's pack.
  static bool outranks(const Pack& later, const Pack& earlier) {
    return later.builds_on[earlier.index] != 0 || (earlier.bundled() && !later.bundled());
  }

  static bool covers(const char* outer, const char* inner) {
    size_t same = 0;
    while (outer[same] != '\0' && outer[same] == inner[same]) ++same;
    const char next = inner[same];
    return outer[same] == '\0' && (same == 0 || next == '\0' || next == '.' || next == '[');
  }

  size_t earlier_ = 0;         // How many origins come before the source that is being written.
  size_t defined_ = SIZE_MAX;  // How many come before the first patch.
  std::vector<std::pair<size_t, size_t>> disputes_;
};

}  // namespace spn::host
