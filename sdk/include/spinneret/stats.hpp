// Stats and traits. stats.h says what each call promises.
#pragma once

#include <spinneret/stats.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/stats.hpp>

namespace spn {

using Grantor = spn_grantor;
using Modifier = spn_modifier;
using Qualities = spn_qualities;
using StatValue = spn_stat_value;

template <>
inline constexpr const char* name_of<Qualities> = SPN_QUALITIES;
template <>
inline constexpr const char* name_of<spn_stats> = SPN_STATS;

class Stats : public Service<spn_stats> {
 public:
  using Service::Service;

  // The rest is generated from stats.h.
  int32_t value(Entity entity, Row stat) const { return call<&spn_stats::value>(entity, stat); }
  int32_t value_as(Entity entity, Row kind, Row stat) const {
    return call<&spn_stats::value_as>(entity, kind, stat);
  }
  bool has(Entity entity, Row trait) const { return call<&spn_stats::has>(entity, trait); }
  std::span<const Row> traits(Entity entity) const {
    return span(call<&spn_stats::traits>(entity));
  }
  void modify(Entity entity, const Modifier& modifier) const {
    call<&spn_stats::modify>(entity, &modifier);
  }
  void grant(Entity entity, Grantor grantor) const { call<&spn_stats::grant>(entity, grantor); }
  void revoke(Entity entity, Grantor grantor) const { call<&spn_stats::revoke>(entity, grantor); }
  uint64_t revision() const { return call<&spn_stats::revision>(); }
};

inline void describe(Fields<StatValue>& field) {
  field(&StatValue::stat, "stat").of("stats");
  field(&StatValue::value, "value").range(-1'000'000, 1'000'000);
}

}  // namespace spn
