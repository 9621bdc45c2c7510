#include <spinneret/counters.hpp>

#include "next_blow.hpp"
#include "status_tracker.hpp"

namespace spn::statuses {

struct Inflict {
  Row status = no_row;
  Amount turns{};

  static void describe(Fields<Inflict>& field) {
    field(&Inflict::status, "status", "Given to the target").of("statuses").required();
    field(&Inflict::turns, "turns", "How long it lasts").required();
  }
};

struct Cure {
  List<Row> statuses;

  static void describe(Fields<Cure>& field) {
    field(&Cure::statuses, "statuses", "With none, all that are ended by a cure").of("statuses");
  }
};

class Verbs : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_verb<&Verbs::inflict>(declare, "status", "Gives the target a status");
    declare_verb<&Verbs::cure>(declare, "cure", "Ends statuses");
  }

  explicit Verbs(const Context& context) : Rules(context) {}

 private:
  void inflict(const Inflict& order, const Cast& cast) {
    if (cast.target)
      statuses_.apply(
          {cast.target, order.status, counters_.roll(order.turns, cast, dice_), cast.source});
  }

  void cure(const Cure& order, const Cast& cast) {
    if (order.statuses.size == 0) status_tracker_.end_by(cast.target, by_cure);
    for (const Row status : order.statuses) statuses_.end(cast.target, status);
  }

  StatusTracker& status_tracker_ = part<StatusTracker>();
  Counters counters_{*this};
  Statuses statuses_{*this};
  Dice dice_{*this, "durations"};
};

struct Contract {
  static void declare(Declarations& declare) {
    declare.table("statuses", "Conditions that last some turns");
    declare.facet<Status>("statuses", SPN_ALWAYS);
    declare.component<ActiveStatuses>();
    declare.service(spn_statuses{.apply = slot<&StatusTracker::apply>,
                                 .end = slot<&StatusTracker::end>,
                                 .turns_left = slot<&StatusTracker::turns_left>,
                                 .newest = slot<&StatusTracker::newest>,
                                 .struggle = slot<&StatusTracker::struggle>});
  }
};

SPN_EXPORT = plugin<StatusTracker, Verbs, NextBlowHooks, Contract>(
    {.id = "statuses",
     .version = "1.0.0",
     .summary = "Conditions that last some turns",
     .needs = "effects"});

}  // namespace spn::statuses
