// A plugin that fails over a row is seldom the one at fault: whoever wrote the row is.
#include "registry.hpp"

namespace spn::host {
namespace {

// The last file in which a pack that is not bundled said something about any row of that id.
const ContentFile* last_word_on(const Registry& registry, string_view id) {
  const ContentFile* last = nullptr;
  for (const Row& row : registry.rows.all) {
    if (row.id != id) continue;
    for (const Origin& entry : row.origins) {
      const ContentFile& file = registry.files[entry.file];
      if (!file.pack->bundled()) last = &file;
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
    if (const ContentFile* file = split_id(id).first.empty() ? nullptr : last_word_on(registry, id))
      return Author{file->pack, format("{} wrote {} in {}", file->pack->id, id, file->path)};
    word = std::find_if(end, failure.end(), is_in_an_id);
  }
  return std::nullopt;
}

}  // namespace spn::host
