#include "tint_spy.hpp"

#include <spinneret/plugin.hpp>
#include <utility>

namespace spn::test {

class TintKeeper : public Context {
 public:
  explicit TintKeeper(const Context& context) : Context(context) {}

  static void declare(Declarations& declare) {
    declare.service(spn_tinted_display{slot<&TintKeeper::choose>, slot<&TintKeeper::tint>},
                    SPN_REPLACES);
    declare.service(TintSpyFunctions{slot<&TintKeeper::take>});
  }

 private:
  ColourMode choose(ColourMode wanted) const {
    return wanted == SPN_COLOURS_AUTO ? SPN_COLOURS_16 : wanted;
  }
  void tint(const Tint* tints, uint32_t /*count*/) { tints_ = tints; }
  const Tint* take() { return std::exchange(tints_, nullptr); }

  const Tint* tints_ = nullptr;
};

}  // namespace spn::test

SPN_EXPORT = spn::plugin<spn::test::TintKeeper>(
    {.id = "tint_spy", .version = "1.0.0", .role = SPN_ROLE_FRONT});
