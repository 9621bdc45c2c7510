// Table "flourishes": which of them each cue gets.
#pragma once

#include <algorithm>
#include <map>
#include <spinneret/overlay.hpp>

namespace spn::ui {

enum class Party : uint8_t { anyone, you, other };

struct Dressing {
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
  static void describe(Fields<Dressing>& field) {
    field(&Dressing::cues, "cue", "The messages that it is for").of("messages");
    field(&Dressing::means, "means", "Only if the means is one of these, as the hero knows it");
    field(&Dressing::means_from, "means_from", "Only if the means is a row of this table");
    field(&Dressing::subjects, "subject", "Only if the subject is one of these");
    field(&Dressing::by, "by", "Only if the subject is the hero, or is somebody else")
        .of("anyone,you,other");
    field(&Dressing::to, "to", "The same, for the object").of("anyone,you,other");
    field(&Dressing::track, "track", "A cue gets one row of each track: the one that fits best");
    field(&Dressing::accent, "accent", "In place of the means' colour").of(SPN_COLOUR_NAMES);
    field(&Dressing::show, "show", "The flourishes, in order").of(SPN_FLOURISHES);
  }

  int32_t narrowness() const {
    return (means.size > 0 ? 8 : 0) + (subjects.size > 0 ? 8 : 0) + (means_from.size > 0 ? 4 : 0) +
           (by != Party::anyone ? 1 : 0) + (to != Party::anyone ? 1 : 0);
  }
};

class Wardrobe : public Context {
 public:
  explicit Wardrobe(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.family<spn_flourish>("do");
    declare.table("flourishes", "What is shown on the map when a cue comes");
    declare.facet<Dressing>("flourishes", SPN_ALWAYS);
  }

  // Lasts until the next call.
  std::span<const Dressing* const> choose(const Phrase& phrase) {
    chosen_.clear();
    for (const Dressing* candidate : candidates(phrase.message)) {
      const bool taken = std::any_of(chosen_.begin(), chosen_.end(), [&](const Dressing* other) {
        return text(other->track) == text(candidate->track);
      });
      if (!taken && fits(*candidate, phrase)) chosen_.push_back(candidate);
    }
    return chosen_;
  }

  Colour accent(const Dressing& dressing, const Noun& means) const {
    if (dressing.accent != SPN_BLACK) return dressing.accent;
    const Look* look = looks_.find(means.look);
    const bool known = look != nullptr && !(means.flags & SPN_NOUN_UNIDENTIFIED);
    return known && look->colour != SPN_BLACK ? look->colour : SPN_GREY;
  }

 private:
  // The narrowest first, and of equals the last loaded, so that a pack's own row wins.
  const std::vector<const Dressing*>& candidates(Row cue) {
    const auto [entry, is_new] = by_cue_.try_emplace(cue);
    std::vector<const Dressing*>& list = entry->second;
    if (!is_new) return list;
    for (const Row row : rows_) {
      const Dressing& dressing = dressings_[row];
      if (!holds(dressing.cues, cue)) continue;
      const auto wider = [&](const Dressing* other) {
        return other->narrowness() <= dressing.narrowness();
      };
      list.insert(std::find_if(list.begin(), list.end(), wider), &dressing);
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

  bool fits(const Dressing& dressing, const Phrase& phrase) const {
    const std::string_view table = text(dressing.means_from);
    return admits(dressing.means, phrase.means) && admits(dressing.subjects, phrase.subject) &&
           admits(dressing.by, phrase.subject) && admits(dressing.to, phrase.object) &&
           (table.empty() || table == table_of(phrase.means.look));
  }

  Facet<Look> looks_{*this};
  Facet<Dressing> dressings_{*this};
  std::span<const Row> rows_ = rows("flourishes");
  std::map<Row, std::vector<const Dressing*>> by_cue_;
  std::vector<const Dressing*> chosen_;
};

}  // namespace spn::ui
