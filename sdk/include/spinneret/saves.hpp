// One party's files, held for as long as this lasts. saves.h says what each call promises.
#pragma once

#include <spinneret/saves.h>

#include <spinneret/shapes/saves.hpp>
#include <spinneret/tool.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_saves> = SPN_SAVES;

using Saves = Service<spn_saves>;

class PartyFiles : private Saves {
 public:
  PartyFiles(const Saves& saves, const std::string& name) : Saves(saves) {
    if (const char* trouble = call<&spn_saves::open>(name.c_str(), &found)) throw Failure(trouble);
  }
  PartyFiles(const PartyFiles&) = delete;
  PartyFiles& operator=(const PartyFiles&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only a service that was never linked throws.
  ~PartyFiles() { call<&spn_saves::close>(); }

  void follow(const World& world) const { call<&spn_saves::follow>(world.raw()); }
  const char* keep(spn_keeping keeping) const { return call<&spn_saves::keep>(keeping); }
  const char* write_notes(spn_bytes notes) const { return call<&spn_saves::write_notes>(notes); }

  spn_saved_party found{};
};

}  // namespace spn
