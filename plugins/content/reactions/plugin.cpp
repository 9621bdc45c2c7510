#include <spinneret/statuses.hpp>

#include "conduction.hpp"
#include "features.hpp"
#include "timers.hpp"

namespace spn::reactions {

// What an element does to a creature because of a status, as cold freezes the wet.
class StatusReactions : public Rules {
 public:
  explicit StatusReactions(const Context& context) : Rules(context) {
    on<&StatusReactions::react>("let statuses react to an element");
    for (const Row status : rows("statuses")) {
      if (reactions_.has(status)) reactive_.push_back(status);
    }
  }

 private:
  void react(const OnElement& touched) const {
    for (const Row status : reactive_) {
      if (statuses_.turns_left(touched.cast.target, status) > 0)
        reactions_.run(status, nobody, touched);
    }
  }

  ElementReactions reactions_{*this};
  Statuses statuses_{*this};
  std::vector<Row> reactive_;
};

SPN_EXPORT = plugin<Conduction, Timers, Features, StatusReactions>(
    {.id = "reactions",
     .version = "1.0.0",
     .summary = "Ground that conducts, freezes and thaws",
     .needs = "combat, journey, statuses"});

}  // namespace spn::reactions
