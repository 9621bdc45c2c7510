// The other players, as the interface shows them. company.h says what each call promises.
#pragma once

#include <spinneret/company.h>

#include <spinneret/context.hpp>
#include <spinneret/shapes/company.hpp>

namespace spn {

using Companion = spn_companion;

template <>
inline constexpr const char* name_of<spn_company> = SPN_COMPANY;

class Company : public Service<spn_company> {
 public:
  using Service::Service;

  // The rest is generated from company.h.
  void show(const spn_party& party) const { call<&spn_company::show>(&party); }
  const char* take_speech() const { return call<&spn_company::take_speech>(); }
};

template <>
inline constexpr const char* name_of<spn_live_screens> = SPN_LIVE_SCREENS;

class LiveScreens : public Service<spn_live_screens> {
 public:
  using Service::Service;

  // The rest is generated from company.h.
  void follow(const spn_news_source& news_source) const {
    call<&spn_live_screens::follow>(&news_source);
  }
};

}  // namespace spn
