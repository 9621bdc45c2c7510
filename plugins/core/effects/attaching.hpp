#pragma once

#include <spinneret/counters.hpp>

#include "event_moments.hpp"

namespace spn::effects {

struct Attach {
  Row row = no_row;
  spn_whose of = SPN_OF_USUAL;

  static void describe(Fields<Attach>& field) {
    field(&Attach::row, "row", "Of any table").required();
    field(&Attach::of, "of", "Who bears it, if not the target").of(SPN_WHOSE_NAMES);
  }
};

// Keeps which rows are attached to what, and grants their stats and traits.
class Attaching : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Attaching::run_attach>(
        declare, "attach", "Makes the target bear a row: its hooks, stats and traits");
    declare_verb<&Attaching::run_detach>(declare, "detach", "Takes an attached row away again");
  }

  explicit Attaching(const Context& context) : Rules(context) {
    on<&Attaching::grant_to_wearer>("grant what is attached to a worn item");
  }

  bool attach(Entity entity, Row row) {
    if (!row || !exists(entity) || holds(attached(entity), row)) return false;
    push(attached_.add(entity).rows, row);
    regrant(entity, row);
    event_moments_.note(entity, row);
    announce(gain_, entity, row);
    return true;
  }

  bool detach(Entity entity, Row row) {
    if (!holds(attached(entity), row)) return false;
    announce(lose_, entity, row);
    Attached* attached = attached_.find(entity);
    if (attached == nullptr) return true;
    erase(attached->rows, row);
    if (attached->rows.size == 0) attached_.remove(entity);
    regrant(entity, row);
    return true;
  }

  spn_rows attached(Entity entity) const {
    const Attached* attached = attached_.find(entity);
    return attached != nullptr ? spn_rows{attached->rows.data, attached->rows.size} : spn_rows{};
  }

  // Makes what the row grants agree with whether, and how much, it is borne.
  void regrant(Entity entity, Row row) {
    if (items_.has(entity)) {
      item_service_.refit(entity);
      return;
    }
    const Grantor grantor{row, entity};
    stats_.revoke(entity, grantor);
    if (holds(attached(entity), row)) grant(entity, row, entity, grantor);
  }

 private:
  void run_attach(const Attach& order, const Cast& cast) const {
    moments_.attach(happenings_.whose(order.of, cast), order.row);
  }

  void run_detach(const Attach& order, const Cast& cast) const {
    moments_.detach(happenings_.whose(order.of, cast), order.row);
  }

  void grant_to_wearer(const OnRefitted& worn) {
    for (const Row row : attached(worn.item))
      grant(worn.wearer, row, worn.item, {kind_of(worn.item), worn.item});
  }

  void grant(Entity creature, Row row, Entity bearer, Grantor grantor) {
    const std::string_view table = table_of(row);
    if (table == "traits") stats_.modify(creature, {row, 1, grantor});
    const Qualities* qualities = qualities_.find(row);
    if (qualities == nullptr) return;
    const int64_t times = table == "counters" ? counters_.read(bearer, row) : 1;
    for (const auto& [stat, value] : qualities->stats) {
      const int64_t amount = std::clamp<int64_t>(value * times, -SPN_MOST_STAT, SPN_MOST_STAT);
      stats_.modify(creature, {stat, static_cast<int32_t>(amount), grantor});
    }
    for (const Row trait : qualities->traits) stats_.modify(creature, {trait, 1, grantor});
  }

  void announce(Row moment, Entity bearer, Row row) {
    const Item* item = items_.find(bearer);
    const Entity owner = item != nullptr ? item->holder : bearer;
    hook_runner_.fire_for(row, bearer,
                          {.moment = moment, .owner = owner, .other = owner, .means = row});
  }

  const Happenings& happenings_ = part<Happenings>();
  HookRunner& hook_runner_ = part<HookRunner>();
  EventMoments& event_moments_ = part<EventMoments>();
  Components<Attached> attached_{*this};
  Components<Item> items_{*this, optional};
  Facet<Qualities> qualities_{*this};
  Counters counters_{*this};
  Items item_service_{*this};
  Moments moments_{*this};
  Stats stats_{*this};
  Row gain_ = row("moments", "gain");
  Row lose_ = row("moments", "lose");
};

}  // namespace spn::effects
