#pragma once

#include "readings.hpp"

namespace spn::effects {

// A change to a number: first `set`, then `percent`, then `add`.
struct Change {
  Amount set = not_given;
  Amount percent = exactly(100);
  Amount add = exactly(0);

  template <class T>
  static void describe(Fields<T>& field) {
    field(&T::set, "set", "It becomes this");
    field(&T::percent, "percent", "It is then scaled by this, rounded down");
    field(&T::add, "add", "This is then added");
  }
};

struct Tally : Change {
  Row counter = no_row;
  spn_whose of = SPN_OF_USUAL;

  static void describe(Fields<Tally>& field) {
    field(&Tally::counter, "counter", "What is changed").of("counters").required();
    field(&Tally::of, "of", "Whose it is, if not its usual keeper's").of(SPN_WHOSE_NAMES);
    Change::describe(field);
  }
};

// The verbs that change a counter, or what is about to happen.
class NumberVerbs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&NumberVerbs::count>(declare, "count", "Changes a counter");
    declare_verb<&NumberVerbs::amend>(declare, "amend", "In a hook, changes the moment's amount");
    declare_verb<&NumberVerbs::prevent>(declare, "prevent",
                                        "In a hook, stops what is about to be done");
  }

  explicit NumberVerbs(const Context& context) : Rules(context) {
    runner_.keep_unannounced<&NumberVerbs::count>();
    runner_.keep_foreseeable<&NumberVerbs::amend>();
    runner_.keep_foreseeable<&NumberVerbs::prevent>();
  }

 private:
  int32_t value_of(const Amount& amount, const Cast& cast) const {
    return runner_.is_foreseeing() ? counters_.expect(amount, cast)
                                   : counters_.roll(amount, cast, dice_);
  }

  int32_t changed(int32_t before, const Change& change, const Cast& cast) const {
    int64_t value = is_given(change.set) ? value_of(change.set, cast) : before;
    value = value * value_of(change.percent, cast) / 100;
    value += value_of(change.add, cast);
    return static_cast<int32_t>(std::clamp<int64_t>(value, -greatest_amount, greatest_amount));
  }

  void count(const Tally& order, const Cast& cast) const {
    const Entity keeper = readings_.keeper(cast, order.counter, order.of);
    counters_.set(keeper, order.counter,
                  changed(counters_.read(keeper, order.counter), order, cast));
  }

  void amend(const Change& order, const Cast& cast) const {
    if (Happenings::Scene* scene = happenings_.scene())
      scene->moment.amount = std::max(0, changed(scene->moment.amount, order, cast));
  }

  void prevent(const Plain& /*order*/, const Cast& /*cast*/) const {
    if (Happenings::Scene* scene = happenings_.scene()) scene->prevented = true;
  }

  Runner& runner_ = part<Runner>();
  const Happenings& happenings_ = part<Happenings>();
  const Readings& readings_ = part<Readings>();
  Counters counters_{*this};
  Dice dice_{*this, "amounts"};
};

}  // namespace spn::effects
