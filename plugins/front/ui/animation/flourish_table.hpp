// Table "flourishes": which of them each cue gets.
#pragma once

#include <algorithm>
#include <map>
#include <spinneret/overlay.hpp>

namespace spn::ui {

enum class Party : uint8_t { anyone, you, other };

struct FlourishRow {
  spn_row_list cues{};
  spn_row_list means{};
  Text means_from{};
  spn_row_list subjects{};
  Party by = Party::anyone;
  Party to = Party::anyone;
  Text track{};
  Colour accent = SPN_BLACK;
  FlourishList show{};

  static constexpr auto type_name = "dressing";
  static void describe(Fields<FlourishRow>& field) {
    field(&FlourishRow::cues, "cue", "The messages that it is for").of("messages");
    field(&FlourishRow::means, "means", "Only if the means is one of these, as the hero knows it");
    field(&FlourishRow::means_from, "means_from", "Only if the means is a row of this table");
    field(&FlourishRow::subjects, "subject", "Only if the subject is one of these");
    field(&FlourishRow::by, "by", "Only if the subject is the hero, or is somebody else")
        .of("anyone,you,other");
    field(&FlourishRow::to, "to", "The same, for the object").of("anyone,you,other");
    field(&FlourishRow::track, "track", "A cue gets one row of each track: the one that fits best");
    field(&FlourishRow::accent, "accent", "In place of the means' colour").of(SPN_COLOUR_NAMES);
    field(&FlourishRow::show, "show", "The flourishes, in order").of(SPN_FLOURISHES);
  }

  int32_t narrowness() const {
    return (means.size > 0 ? 8 : 0) + (subjects.size > 0 ? 8 : 0) + (means_from.size > 0 ? 4 : 0) +
           (by != Party::anyone ? 1 : 0) + (to != Party::anyone ? 1 : 0);
  }
};

class FlourishTable : public Context {
 public:
  explicit FlourishTable(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.family<spn_flourish>("do");
    declare.table("flourishes", "What is shown on the map when a cue comes");
    declare.facet<FlourishRow>("flourishes", SPN_ALWAYS);
  }

  // Lasts until the next call.
  std::span<const FlourishRow* const> choose(const Phrase& phrase) {
    chosen_.clear();
    for (const FlourishRow* candidate : candidates(phrase.message)) {
      const bool taken = std::any_of(chosen_.begin(), chosen_.end(), [&](const FlourishRow* other) {
        return text(other->track) == text(candidate->track);
      });
      if (!taken && fits(*candidate, phrase)) chosen_.push_back(candidate);
    }
    return chosen_;
  }

  Colour accent(const FlourishRow& entry, const Noun& means) const {
    if (entry.accent != SPN_BLACK) return entry.accent;
    const Look* look = looks_.find(means.look);
    const bool known = look != nullptr && !(means.flags & SPN_NOUN_UNIDENTIFIED);
    return known && look->colour != SPN_BLACK ? look->colour : SPN_GREY;
  }

 private:
  // The narrowest first, and of equals the last loaded, so that a pack's own row wins.
  const std::vector<const FlourishRow*>& candidates(Row cue) {
    const auto [found, is_new] = by_cue_.try_emplace(cue);
    std::vector<const FlourishRow*>& list = found->second;
    if (!is_new) return list;
    for (const Row row : rows_) {
      const FlourishRow& entry = flourish_rows_[row];
      if (!holds(entry.cues, cue)) continue;
      const auto wider = [&](const FlourishRow* other) {
        return other->narrowness() <= entry.narrowness();
      };
      list.insert(std::find_if(list.begin(), list.end(), wider), &entry);
    }
    return list;
  }

  static bool admits(const spn_row_list& list, const Noun& noun) {
    return list.size == 0 || holds(list, noun.look);
  }

  static bool admits(Party party, const Noun& noun) {
    const bool you = noun.flags & SPN_NOUN_YOU;
    if (party == Party::other) return !you && (noun.look || (noun.flags & SPN_NOUN_UNSEEN));
    return you || party == Party::anyone;
  }

  bool fits(const FlourishRow& entry, const Phrase& phrase) const {
    const std::string_view table = text(entry.means_from);
    return admits(entry.means, phrase.means) && admits(entry.subjects, phrase.subject) &&
           admits(entry.by, phrase.subject) && admits(entry.to, phrase.object) &&
           (table.empty() || table == table_of(phrase.means.look));
  }

  Facet<Look> looks_{*this};
  Facet<FlourishRow> flourish_rows_{*this};
  std::span<const Row> rows_ = rows("flourishes");
  std::map<Row, std::vector<const FlourishRow*>> by_cue_;
  std::vector<const FlourishRow*> chosen_;
};

}  // namespace spn::ui
