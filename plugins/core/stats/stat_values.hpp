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
    constexpr int64_t limit = SPN_MOST_STAT;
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

class StatValues : public Rules {
 public:
  explicit StatValues(const Context& context) : Rules(context) {
    const std::array tables{rows("stats"), rows("traits")};
    for (const std::span<const Row> table : tables) {
      for (const Row quality : table)
        past_the_last_ = std::max(past_the_last_, static_cast<uint32_t>(quality) + 1);
    }
    columns_.resize(past_the_last_ + 1);
    for (const std::span<const Row> table : tables) {
      for (const Row quality : table) columns_[quality] = column_count_++;
    }
  }

  int32_t value(Entity entity, Row stat) { return value_as(entity, kind_of(entity), stat); }
  int32_t value_as(Entity entity, Row kind, Row stat) { return cached(entity, kind, stat); }
  bool has(Entity entity, Row trait) { return cached(entity, kind_of(entity), trait) > 0; }

  spn_rows traits(Entity entity) {
    const Qualities* own = qualities_.find(kind_of(entity));
    const Modifiers* modifiers = modifiers_.find(entity);
    if (modifiers == nullptr) return own != nullptr ? lend(span(own->traits)) : spn_rows{};
    traits_.clear();
    if (own != nullptr) traits_.assign(begin(own->traits), end(own->traits));
    for (const Modifier& modifier : modifiers->all) {
      const Row quality = modifier.quality;
      if (stats_.find(quality) == nullptr && has(entity, quality) && !holds(traits_, quality))
        traits_.push_back(quality);
    }
    return lend(traits_);
  }

  void modify(Entity entity, const Modifier& change) {
    if (!exists(entity)) return;
    forget(entity, change.quality);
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
      service_.modify(entity, {given.stat, given.value, grantor});
    for (const Row trait : granted->traits) service_.modify(entity, {trait, 1, grantor});
  }

  void revoke(Entity entity, Grantor grantor) {
    Modifiers* modifiers = modifiers_.find(entity);
    if (modifiers == nullptr) return;
    erase_if(modifiers->all, [&](const Modifier& held) {
      if (!same(held.grantor, grantor)) return false;
      forget(entity, held.quality);
      return true;
    });
  }

  uint64_t revision() const { return revision_; }

 private:
  static constexpr int32_t unknown = INT32_MIN;

  // A cache of one entity's stats and traits, each worked out when it is first asked for. All of a
  // kind that have no modifiers share one, whose owner is nobody.
  struct Cache {
    Entity owner = nobody;
    Row kind = SPN_LAST_ROW;
    std::vector<int32_t> amounts;  // By column.
  };

  Cache& cache_for(Entity owner, Row kind) {
    return owner ? own_caches_[static_cast<uint32_t>(owner) % own_caches_.size()]
                 : shared_caches_[static_cast<uint32_t>(kind) % shared_caches_.size()];
  }

  uint32_t column_of(Row quality) const {
    return columns_[std::min(static_cast<uint32_t>(quality), past_the_last_)];
  }

  void forget(Entity entity, Row quality) {
    ++revision_;
    Cache& cache = cache_for(entity, no_row);
    if (cache.owner == entity) cache.amounts[column_of(quality)] = unknown;
  }

  int32_t cached(Entity entity, Row kind, Row quality) {
    const Entity owner = modifiers_.has(entity) ? entity : nobody;
    const Cache& cache = cache_for(owner, kind);
    if (cache.kind == kind && (!owner || cache.owner == owner)) {
      const int32_t amount = cache.amounts[column_of(quality)];
      if (amount != unknown) return amount;
    }
    return compute(owner, kind, quality);
  }

  [[gnu::noinline]] int32_t compute(Entity owner, Row kind, Row quality) {
    const uint32_t column = column_of(quality);
    if (!quality) return 0;
    if (column == 0) give_up("a row is neither a stat nor a trait: ", id_of(quality).data());
    Cache& cache = cache_for(owner, kind);
    if (cache.owner != owner || cache.kind != kind) {
      cache.owner = owner;
      cache.kind = kind;
      cache.amounts.assign(column_count_, unknown);
    }
    const bool is_stat = stats_.find(quality) != nullptr;
    return cache.amounts[column] = is_stat ? add_up(owner, kind, quality)
                                           : static_cast<int32_t>(has_trait(owner, kind, quality));
  }

  static bool same(Grantor a, Grantor b) { return a.row == b.row && a.entity == b.entity; }

  bool has_trait(Entity entity, Row kind, Row trait) const {
    const Qualities* own = qualities_.find(kind);
    return (own != nullptr && holds(own->traits, trait)) || modified(entity, trait) > 0;
  }

  int32_t add_up(Entity entity, Row kind, Row stat) const {
    const Stat& rule = stats_[stat];
    int64_t total = rule.base;
    if (const Qualities* own = qualities_.find(kind)) {
      for (const StatValue& given : own->stats) {
        if (given.stat == stat) total = given.value;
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
  Stats service_{*this};
  std::vector<Row> traits_;
  std::vector<uint32_t> columns_;  // By row. Other rows have column 0, which is never filled in.
  uint32_t past_the_last_ = 0;
  uint32_t column_count_ = 1;
  std::array<Cache, 256> own_caches_;
  std::array<Cache, 128> shared_caches_;
  uint64_t revision_ = 0;
};

}  // namespace spn::stats
