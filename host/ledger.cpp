#include "ledger.hpp"

#include <algorithm>

namespace spn::host {
namespace {

bool covers(std::string_view outer, std::string_view inner) {
  return outer.empty() ||
         (inner.starts_with(outer) && (inner.size() == outer.size() || inner[outer.size()] == '.'));
}

}  // namespace

void Ledger::record(Entry entry, bool differs) {
  for (size_t i = 0; i < entries_.size() && entry.change != Change::edited; ++i) {
    Entry& earlier = entries_[i];
    if (earlier.piece != entry.piece || earlier.overruled) continue;
    const bool replaces = covers(entry.path, earlier.path);
    if (!replaces && !covers(earlier.path, entry.path)) continue;
    if (!earlier.patch || entry.pack->builds_on(*earlier.pack)) {
      earlier.overruled = replaces;
    } else if (differs) {
      disputes_.emplace_back(i, entries_.size());
    }
  }
  entries_.push_back(std::move(entry));
}

bool Ledger::gives(const Piece& piece, std::string_view path) const {
  return std::any_of(entries_.begin(), entries_.end(), [&](const Entry& entry) {
    return entry.piece == &piece && !entry.overruled && entry.change != Change::cleared &&
           covers(path, entry.path);
  });
}

void Ledger::require_agreement(std::string_view row) const {
  for (const auto& [first, second] : disputes_) {
    const Entry& a = entries_[first];
    const Entry& b = entries_[second];
    if (a.overruled && b.overruled) continue;
    throw Error(
        "{}.{}: {} ({}) and {} ({}) set it differently; disable one, make one need the other, or "
        "set it in a pack that needs both",
        row, b.path, a.pack->id, *a.file, b.pack->id, *b.file);
  }
}

}  // namespace spn::host
