#pragma once

#include "packs.hpp"

namespace spn::host {

struct Piece;

// Which pack wrote each part of one row, and where two of them disagree.
class Ledger {
 public:
  enum class Change : uint8_t { set, edited, cleared };

  struct Entry {
    const Piece* piece;
    std::string path;  // From the row's key down: "stats.speed".
    const Pack* pack;
    const std::string* file;
    Change change;
    bool patch;
    bool overruled = false;
  };

  // `differs` says whether it changed the value that was there.
  void record(Entry entry, bool differs);
  // Whether anything at or under the path is given. An empty path is the whole piece.
  bool gives(const Piece& piece, std::string_view path) const;
  // Throws if two packs disagree, and no pack that builds on both has had the last word.
  void require_agreement(std::string_view row) const;

  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
  std::vector<std::pair<size_t, size_t>> disputes_;
};

}  // namespace spn::host
