#pragma once

#include "packs.hpp"

namespace spn::host {

struct ContentFile {
  const Pack* pack;
  const char* path;
};

// Which pack wrote each part of one row, and where two of them disagree.
class Provenance {
 public:
  enum Change : uint8_t { set, cleared, edited, appended };

  // There is one for every value in the game's content, so it is small.
  struct Entry {
    const char* path;    // From the row's key down: "stats.speed" or "on_use[0].amount".
    uint32_t file;       // Its place among the files.
    uint32_t part : 24;  // See RowPart::tag.
    Change change : 6;
    bool patch : 1, overruled : 1 = false;
  };
  using Files = std::span<const ContentFile>;

  explicit Provenance(std::pmr::memory_resource* memory) : entries_(memory), disputes_(memory) {}

  // `differs` says whether it changed the value that was there.
  void record(const Entry& entry, bool differs, Files files) {
    // Within one definition or patch, it matters only when a null undoes another spelling of a key.
    const size_t rivals = entry.change == cleared ? entries_.size() : closed_;
    if (rivals > 0 && entry.change < edited) challenge(rivals, entry, differs, files);
    if (entry.change == cleared) has_cleared_ = true;
    entries_.push_back(entry);
  }

  void clear() {
    entries_.clear();
    disputes_.clear();
    closed_ = 0;
    has_cleared_ = false;
  }

  void close_source() { closed_ = static_cast<uint32_t>(entries_.size()); }

  // Until then, every part that has been written is given.
  bool has_cleared() const { return has_cleared_; }

  // Whether anything at or under the path is given. An empty path is the whole piece.
  bool gives(uint32_t part, const char* path) const {
    return std::any_of(entries_.begin(), entries_.end(), [&](const Entry& e) {
      return e.part == part && !e.overruled && e.change != cleared && covers(path, e.path);
    });
  }

  // Throws if two packs disagree, and no pack that builds on both has had the last word.
  void require_agreement(string_view table, string_view row, Files files) const {
    for (const auto& [first, second] : disputes_) {
      const Entry& a = entries_[first];
      const Entry& b = entries_[second];
      if (a.overruled && b.overruled) continue;
      throw Error("{}/{}.{}: {} ({}) and {} ({}) disagree; a pack that needs both may settle it",
                  table, row, b.path, files[a.file].pack->id, files[a.file].path,
                  files[b.file].pack->id, files[b.file].path);
    }
  }

  std::span<const Entry> entries() const { return entries_; }

 private:
  // Sets the entry, which is to be the next, against the first so many.
  void challenge(size_t rivals, const Entry& entry, bool differs, Files files) {
    for (Entry& earlier : std::span(entries_).first(rivals)) {
      if (earlier.part != entry.part || earlier.overruled) continue;
      const bool replaces = covers(entry.path, earlier.path);
      if (!earlier.patch || outranks(*files[entry.file].pack, *files[earlier.file].pack)) {
        earlier.overruled = replaces;
      } else if (differs &&
                 (replaces || (earlier.change != appended && covers(earlier.path, entry.path)))) {
        disputes_.emplace_back(&earlier - entries_.data(), entries_.size());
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

  std::pmr::vector<Entry> entries_;
  uint32_t closed_ = 0;
  bool has_cleared_ = false;
  std::pmr::vector<std::pair<size_t, size_t>> disputes_;
};

}  // namespace spn::host
