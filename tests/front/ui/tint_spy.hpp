// A display's tints, for a test to look at. It has sixteen colours until it is asked for more.
#pragma once

#include <spinneret/tints.hpp>

namespace spn::test {

struct TintSpyFunctions {
  // Those of the frame that is being shown, once. Null if it has none.
  const Tint* (*take)(void* self);

  static constexpr auto type_name = "tint_spy/1";
};

class TintSpy : public Service<TintSpyFunctions> {
 public:
  using Service::Service;

  // One for each cell in any case.
  std::vector<Tint> take(size_t count) const {
    const Tint* tints = call<&TintSpyFunctions::take>();
    return tints != nullptr ? std::vector(tints, tints + count) : std::vector<Tint>(count);
  }
};

}  // namespace spn::test
