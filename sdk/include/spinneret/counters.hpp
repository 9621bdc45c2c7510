// Counters, amounts and tests. counters.h says what each call promises.
#pragma once

#include <spinneret/counters.h>

#include <spinneret/effects.hpp>
#include <spinneret/shapes/counters.hpp>

namespace spn {

using Amount = spn_amount;
using TestList = spn_variant_list;

template <>
inline constexpr const char* name_of<spn_test> = SPN_TESTS;
template <>
inline constexpr const char* name_of<spn_counters> = SPN_COUNTERS;

inline constexpr int32_t greatest_amount = 10'000'000;

// Defaults for a field that is an amount, other than zero.
constexpr Amount exactly(int32_t number) {
  return {{0, 0, number}, no_row, SPN_OF_USUAL, 1, 1, -greatest_amount, greatest_amount};
}
inline constexpr Amount not_given{.times = 1};
constexpr bool is_given(const Amount& amount) { return amount.per > 0; }

class Counters : public Service<spn_counters> {
 public:
  using Service::Service;

  int32_t roll(const Amount& amount, const Cast& cast, const Dice& dice) const {
    return total(amount, dice.roll(amount.dice), cast);
  }
  // With its dice at their mean. It draws nothing, so a view may ask.
  int32_t expect(const Amount& amount, const Cast& cast) const {
    return total(amount, (lowest(amount.dice) + highest(amount.dice)) / 2, cast);
  }

  // The rest is generated from counters.h.
  int32_t read(Entity entity, Row what) const { return call<&spn_counters::read>(entity, what); }
  void set(Entity entity, Row counter, int32_t value) const {
    call<&spn_counters::set>(entity, counter, value);
  }
  int32_t total(const Amount& amount, int32_t rolled, const Cast& cast) const {
    return call<&spn_counters::total>(&amount, rolled, &cast);
  }
  bool passes(const TestList& tests, const Cast& cast) const {
    return call<&spn_counters::passes>(&tests, &cast);
  }
};

inline void describe(Fields<Amount>& field) {
  constexpr int32_t limit = greatest_amount;
  field(&Amount::dice, "dice", "Rolled, and added").positional();
  field(&Amount::read, "read", "The number that is read").of(SPN_READABLE_TABLES);
  field(&Amount::of, "of", "Whose it is").of(SPN_WHOSE_NAMES);
  field(&Amount::times, "times", "It is multiplied by this").range(-limit, limit).initially(1);
  field(&Amount::per, "per", "And divided by this").range(1, limit).initially(1);
  field(&Amount::least, "least", "Of the whole").range(-limit, limit).initially(-limit);
  field(&Amount::most, "most", "Of the whole").range(-limit, limit).initially(limit);
}

}  // namespace spn
