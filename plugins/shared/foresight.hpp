// What hooks would make of a moment, for the odds that a player is shown.
#pragma once

#include <spinneret/hooks.hpp>

namespace spn {

struct Foresight {
  int32_t (*amount)(void* self, const spn_moment* moment);

  static constexpr auto type_name = "foresight/1";
  static void describe(Contract<Foresight>& contract) {
    contract.slot(&Foresight::amount, "amount", {{"moment"}},
                  "As hooks are sure to amend it, or 0 if they prevent it. It changes nothing");
  }
};

class Foreseer : public Service<Foresight> {
 public:
  explicit Foreseer(const Context& context) : Service(context) {}

  int32_t amount(const Moment& moment) const { return call<&Foresight::amount>(&moment); }
};

}  // namespace spn
