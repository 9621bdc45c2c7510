// Picking up edited packs in the middle of a game. reloader.h says what each call promises.
#pragma once

#include <spinneret/reloader.h>

#include <spinneret/context.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_reloader> = SPN_RELOADER;

class Reloader : public Service<spn_reloader> {
 public:
  using Service::Service;

  const char* vet(const char* save) const { return call<&spn_reloader::vet>(save); }
  const char* restart(const char* name) const { return call<&spn_reloader::restart>(name); }
};

}  // namespace spn
