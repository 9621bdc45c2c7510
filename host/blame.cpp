// A plugin that fails over a row is seldom the one at fault: whoever wrote the row is.
#include "registry.hpp"

namespace spn::host {
namespace {

// The last thing that a pack which is not bundled said about any row of that id.
const Provenance::Entry* last_word_on(const Registry& registry, string_view id) {
  const Provenance::Entry* last = nullptr;
  for (const Row& row : registry.rows.all) {
    if (row.id != id) continue;
    for (const Provenance::Entry& entry : row.provenance.entries()) {
      if (!entry.pack->bundled()) last = &entry;
    }
  }
  return last;
}

}  // namespace

std::optional<Author> author_behind(const Registry& registry, string_view failure) {
  const auto is_in_an_id = [](char letter) { return letter == ':' || is_identifier({&letter, 1}); };
  for (const auto* word = failure.begin(); word != failure.end();) {
    const auto* const end = std::find_if_not(word, failure.end(), is_in_an_id);
    string_view id(word, end);
    if (id.ends_with(':')) id.remove_suffix(1);
    if (const Provenance::Entry* entry =
            split_id(id).first.empty() ? nullptr : last_word_on(registry, id))
      return Author{entry->pack, format("{} wrote {} in {}", entry->pack->id, id, entry->file)};
    word = std::find_if(end, failure.end(), is_in_an_id);
  }
  return std::nullopt;
}

}  // namespace spn::host
