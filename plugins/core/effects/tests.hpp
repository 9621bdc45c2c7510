#pragma once

#include <spinneret/ground.hpp>

#include "readings.hpp"

namespace spn::effects {

// Whom an effect is for, as seen from its actor. With no actor, everyone is an enemy.
enum class Whom : int32_t { anything, creatures, others, enemies, allies, heroes, monsters, actor };
inline constexpr auto whom_names = "anything,creatures,others,enemies,allies,heroes,monsters,actor";

template <class T>
void describe_whom(Fields<T>& field) {
  field(&T::on, "on", "Whom it is for; only `anything` includes empty tiles").of(whom_names);
}

// The keys that a condition shares with a test that stands alone.
struct Test {
  Whom on = Whom::anything;
  spn_whose of = SPN_OF_USUAL;
  Row if_trait = no_row;
  Row unless_trait = no_row;
  Row if_status = no_row;
  Row unless_status = no_row;
  Row number = no_row;
  Amount at_least = not_given;
  Amount below = not_given;
  List<Row> if_kind;
  List<Row> unless_kind;
  List<Row> if_at;
  List<Row> unless_at;
  List<Row> if_carries;
  List<Row> unless_carries;
  int32_t how_many = 1;
  List<Row> if_means;
  List<Row> unless_means;
  List<Row> if_element;
  List<Row> unless_element;
  bool if_used = false;
  int32_t every = 1;
  TestList needs{};

  // Whether it asks nothing but whom it is for.
  bool is_plain() const {
    const uint32_t listed = if_kind.size + unless_kind.size + if_at.size + unless_at.size +
                            if_carries.size + unless_carries.size + if_means.size +
                            unless_means.size + if_element.size + unless_element.size + needs.size;
    return listed == 0 && !if_trait && !unless_trait && !if_status && !unless_status && !number &&
           !if_used && every == 1;
  }

  template <class T>
  static void describe(Fields<T>& field) {
    constexpr auto kinds = "monsters,classes,items,categories";
    constexpr auto ground = "terrain,objects,fields";
    constexpr auto means =
        "items,categories,abilities,statuses,objects,stages,fields,telegraphs,mechanics";
    describe_whom(field);
    field(&Test::of, "of", "Whom the tests are about, if not the target").of(SPN_WHOSE_NAMES);
    field(&Test::if_trait, "if_trait", "It must have it").of("traits");
    field(&Test::unless_trait, "unless_trait", "It must not have it").of("traits");
    field(&Test::if_status, "if_status", "It must have it").of("statuses");
    field(&Test::unless_status, "unless_status", "It must not have it").of("statuses");
    field(&Test::number, "if", "A number to compare; with no limit, it must be at least 1")
        .of(SPN_READABLE_TABLES);
    field(&Test::at_least, "at_least", "The number must be this or more");
    field(&Test::below, "below", "The number must be less than this");
    field(&Test::if_kind, "if_kind", "It must be one of these").of(kinds);
    field(&Test::unless_kind, "unless_kind", "It must be none of these").of(kinds);
    field(&Test::if_at, "if_at", "Its tile must have one of these").of(ground);
    field(&Test::unless_at, "unless_at", "Its tile must have none of these").of(ground);
    field(&Test::if_carries, "if_carries", "It must carry one of these").of("items,categories");
    field(&Test::unless_carries, "unless_carries", "It must carry none").of("items,categories");
    field(&Test::how_many, "how_many", "Fewer than this do not count as carried").range(1, 1000);
    field(&Test::if_means, "if_means", "The moment must come through one of these").of(means);
    field(&Test::unless_means, "unless_means", "It must come through none").of(means);
    field(&Test::if_element, "if_element", "The moment's harm must be of one").of("elements");
    field(&Test::unless_element, "unless_element", "It must be of none").of("elements");
    field(&Test::if_used, "if_used", "The bearer must be the item in use");
    field(&Test::every, "every", "The turn must be a multiple of this").range(1, 100'000);
    field(&Test::needs, "needs", "Further tests, which must all pass").of(SPN_TESTS);
  }
};

// Answers tests. It changes nothing and draws nothing.
class Tests : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare.family<spn_test>("test", "all");
    declare.add_case<Test>("all", spn_test{slot<&Tests::passes>}, "Passes if all its keys do");
  }

  explicit Tests(const Context& context) : Rules(context) {}

  bool all_pass(const TestList& tests, const Cast& cast) const {
    return std::ranges::all_of(
        span(tests), [&](Variant test) { return tests_[test].call<&spn_test::passes>(&cast); });
  }

  bool passes(const Test& test, const Cast& cast) const {
    const Entity it = happenings_.whose(test.of, cast);
    return is_for(test.on, cast.source.actor, cast.target) &&
           (!test.if_used || happenings_.uses_bearer(cast)) &&
           (test.every == 1 || turn() % test.every == 0) && fits_moment(test, cast) &&
           fits_creature(test, it) && fits_place(test, it, cast) &&
           (!test.number || is_in_range(test, cast)) &&
           (test.needs.size == 0 || all_pass(test.needs, cast));
  }

  bool is_for(Whom whom, Entity actor, Entity target) const {
    const Creature* creature = creatures_.find(target);
    if (whom == Whom::anything || creature == nullptr) return whom == Whom::anything;
    const Creature* doer = creatures_.find(actor);
    switch (whom) {
      case Whom::others:
        return target != actor;
      case Whom::enemies:
        return doer == nullptr || are_enemies(doer, creature);
      case Whom::allies:
        return doer != nullptr && doer->side == creature->side;
      case Whom::heroes:
        return heroes_.has(target);
      case Whom::monsters:
        return !heroes_.has(target);
      case Whom::actor:
        return target == actor;
      default:
        return true;
    }
  }

  // A kind is its category too.
  bool is(Row kind, Row wanted) const {
    return kind && (kind == wanted || items_.category(kind) == wanted);
  }

  bool is_among(const List<Row>& wanted, Row kind) const {
    return std::ranges::any_of(span(wanted), [&](Row one) { return is(kind, one); });
  }

 private:
  [[gnu::always_inline]] static bool fits(const List<Row>& wanted, const List<Row>& unwanted,
                                          const auto& has) {
    if (wanted.size == 0 && unwanted.size == 0) return true;
    return (wanted.size == 0 || std::ranges::any_of(span(wanted), has)) &&
           std::ranges::none_of(span(unwanted), has);
  }

  bool fits_moment(const Test& test, const Cast& cast) const {
    const Happenings::Scene* scene = happenings_.scene();
    const Row means = scene != nullptr ? scene->moment.means : cast.source.means;
    const Row element = scene != nullptr ? scene->moment.element : no_row;
    return fits(test.if_means, test.unless_means, [&](Row row) { return is(means, row); }) &&
           fits(test.if_element, test.unless_element, [&](Row row) { return row == element; });
  }

  bool fits_creature(const Test& test, Entity it) const {
    const auto has_status = [&](Row status) { return statuses_.turns_left(it, status) > 0; };
    return (!test.if_trait || stats_.has(it, test.if_trait)) &&
           (!test.unless_trait || !stats_.has(it, test.unless_trait)) &&
           (!test.if_status || has_status(test.if_status)) &&
           (!test.unless_status || !has_status(test.unless_status)) &&
           fits(test.if_kind, test.unless_kind, [&](Row row) { return is(kind_of(it), row); }) &&
           fits(test.if_carries, test.unless_carries,
                [&](Row row) { return carried(it, row) >= test.how_many; });
  }

  int64_t carried(Entity holder, Row wanted) const {
    const Inventory* inventory = inventories_.find(holder);
    if (inventory == nullptr) return 0;
    int64_t count = 0;
    for (const Entity item : inventory->slots)
      count += is(kind_of(item), wanted) ? states_[item].count : 0;
    return count;
  }

  bool fits_place(const Test& test, Entity it, const Cast& cast) const {
    if (test.if_at.size == 0 && test.unless_at.size == 0) return true;
    const Position* own = test.of > SPN_OF_TARGET ? positions_.find(it) : nullptr;
    const Position place = own != nullptr ? *own : Position{cast.map, cast.at};
    return (test.if_at.size == 0 || any_lies_at(place, test.if_at)) &&
           (test.unless_at.size == 0 || !any_lies_at(place, test.unless_at));
  }

  bool any_lies_at(Position place, const List<Row>& wanted) const {
    const Map* map = maps_.find(place.map);
    if (map == nullptr || !contains(*map, place.at)) return false;
    if (holds(wanted, map->terrain.data[index_of(*map, place.at)])) return true;
    if (field_map_ && holds(wanted, field_map_.field_at(place.map, place.at))) return true;
    return std::ranges::any_of(grid_.things_at(place.map, place.at),
                               [&](Entity thing) { return holds(wanted, kind_of(thing)); });
  }

  bool is_in_range(const Test& test, const Cast& cast) const {
    const int32_t value = readings_.read_in(cast, test.number, test.of);
    if (is_given(test.below) && value >= counters_.expect(test.below, cast)) return false;
    if (is_given(test.at_least)) return value >= counters_.expect(test.at_least, cast);
    return is_given(test.below) || value >= 1;
  }

  const Happenings& happenings_ = part<Happenings>();
  const Readings& readings_ = part<Readings>();
  Components<Creature> creatures_{*this};
  Components<Hero> heroes_{*this};
  Components<Inventory> inventories_{*this};
  Components<Item> states_{*this};
  Components<Map> maps_{*this};
  Components<Position> positions_{*this};
  Family<spn_test> tests_{*this};
  Counters counters_{*this};
  FieldMap field_map_{*this, optional};
  Grid grid_{*this};
  Items items_{*this};
  Stats stats_{*this};
  Statuses statuses_{*this};
};

}  // namespace spn::effects
