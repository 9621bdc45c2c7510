// The whole of a run's route. routes.h says what each call promises.
#pragma once

#include <spinneret/routes.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/routes.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_routes> = SPN_ROUTES;

class Routes : public Service<spn_routes> {
 public:
  using Service::Service;

  // The rest is generated from routes.h.
  std::span<const Row> every_stage() const { return span(call<&spn_routes::every_stage>()); }
};

}  // namespace spn
