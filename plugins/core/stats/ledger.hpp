#pragma once

#include <algorithm>
#include <array>
#include <spinneret/rules.hpp>
#include <spinneret/stats.hpp>

namespace spn::stats {

struct Stat {
  int32_t base = 0;
  int32_t least = 0;
  int32_t most = 1'000'000;
  Row line = no_row;

  static constexpr auto type_name = "stat";
  static void describe(Fields<Stat>& field) {
    constexpr int64_t limit = 1'000'000;
    field(&Stat::base, "base", "The value for a kind that gives none").range(-limit, limit);
    field(&Stat::least, "least", "Modifiers never take it lower").range(-limit, limit);
    field(&Stat::most, "most", "Modifiers never take it higher").range(-limit, limit);
    field(&Stat::line, "line", "Describes a creature whose value is not the base").of("messages");
  }
};

struct Modifiers {
  List<Modifier> all;

  static constexpr auto type_name = "modifiers";
  static void describe(Fields<Modifiers>& field) { field(&Modifiers::all, "all"); }
};

// All that the value of a stat, or the having of a trait, depends on.
struct Enquiry {
  Entity entity = nobody;
  Row kind = no_row;
  Row quality = no_row;
  uint64_t revision = 0;

  bool operator==(const Enquiry&) const = default;
};

class Ledger : public Rules {
 public:
  explicit Ledger(const Context& context) : Rules(context) {}

  int32_t value(Entity entity, Row stat) { return recall<&Ledger::add_up>(sums_, entity, stat); }
  bool has(Entity entity, Row trait) { return recall<&Ledger::bears>(borne_, entity, trait); }

  spn_rows traits(Entity entity) {
    const Qualities* own = qualities_.find(kind_of(entity));
    traits_.clear();
    if (own != nullptr) traits_.assign(begin(own->traits), end(own->traits));
    if (const Modifiers* modifiers = modifiers_.find(entity)) {
      for (const Modifier& modifier : modifiers->all) {
        const Row quality = modifier.quality;
        if (stats_.find(quality) == nullptr && has(entity, quality) &&
            std::find(traits_.begin(), traits_.end(), quality) == traits_.end()) {
          traits_.push_back(quality);
        }
      }
    }
    return lend(traits_);
  }

  void modify(Entity entity, const Modifier& change) {
    if (!exists(entity)) return;
    ++revision_;
    List<Modifier>& all = modifiers_.add(entity).all;
    for (Modifier& held : all) {
      if (held.quality != change.quality || !same(held.grantor, change.grantor)) continue;
      const int64_t sum = int64_t{held.amount} + change.amount;
      held.amount = static_cast<int32_t>(std::clamp<int64_t>(sum, INT32_MIN, INT32_MAX));
      return;
    }
    push(all, change);
  }

  void grant(Entity entity, Grantor grantor) {
    const Qualities* granted = qualities_.find(grantor.row);
    if (granted == nullptr) return;
    for (const StatValue& given : granted->stats)
      modify(entity, {given.stat, given.value, grantor});
    for (const Row trait : granted->traits) modify(entity, {trait, 1, grantor});
  }

  void revoke(Entity entity, Grantor grantor) {
    ++revision_;
    if (Modifiers* modifiers = modifiers_.find(entity)) {
      erase_if(modifiers->all, [&](const Modifier& held) { return same(held.grantor, grantor); });
    }
  }

  uint64_t revision() const { return revision_; }

 private:
  template <class T>
  using Answers = std::array<std::pair<Enquiry, T>, 256>;

  // Heroes have dozens of modifiers, and are asked the same few things every turn.
  template <auto Reckon, class T>
  T recall(Answers<T>& answers, Entity entity, Row quality) const {
    if (!modifiers_.has(entity)) return (this->*Reckon)(entity, quality);
    const Enquiry enquiry{entity, kind_of(entity), quality, revision_};
    const size_t place = static_cast<size_t>(entity) * 31 + static_cast<size_t>(quality);
    auto& kept = answers[place % answers.size()];
    if (kept.first != enquiry) kept = {enquiry, (this->*Reckon)(entity, quality)};
    return kept.second;
  }

  bool bears(Entity entity, Row trait) const {
    if (const Qualities* own = qualities_.find(kind_of(entity))) {
      for (const Row given : own->traits) {
        if (given == trait) return true;
      }
    }
    return modified(entity, trait) > 0;
  }

  static bool same(Grantor a, Grantor b) { return a.row == b.row && a.entity == b.entity; }

  int32_t add_up(Entity entity, Row stat) const {
    const Stat& rule = stats_[stat];
    int64_t total = rule.base;
    if (const Qualities* own = qualities_.find(kind_of(entity))) {
      for (const StatValue& given : own->stats) {
        if (given.stat != stat) continue;
        total = given.value;
        break;
      }
    }
    total += modified(entity, stat);
    return static_cast<int32_t>(std::max<int64_t>(rule.least, std::min<int64_t>(total, rule.most)));
  }

  int64_t modified(Entity entity, Row quality) const {
    int64_t sum = 0;
    if (const Modifiers* modifiers = modifiers_.find(entity)) {
      for (const Modifier& modifier : modifiers->all) {
        if (modifier.quality == quality) sum += modifier.amount;
      }
    }
    return sum;
  }

  Facet<Stat> stats_{*this};
  Facet<Qualities> qualities_{*this};
  Components<Modifiers> modifiers_{*this};
  std::vector<Row> traits_;
  Answers<int32_t> sums_{};
  Answers<bool> borne_{};
  uint64_t revision_ = 0;
};

}  // namespace spn::stats
