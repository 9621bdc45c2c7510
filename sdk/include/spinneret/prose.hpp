// Nouns and phrases in words. prose.h says what each call promises.
#pragma once

#include <spinneret/prose.h>

#include <spinneret/look.hpp>
#include <spinneret/shapes/prose.hpp>

namespace spn {

template <>
inline constexpr const char* name_of<spn_prose> = SPN_PROSE;

class Prose : public Service<spn_prose> {
 public:
  using Service::Service;

  // The rest is generated from prose.h.
  std::string name(const Noun& noun, spn_article article) const {
    return &given(call<&spn_prose::name>(&noun, article));
  }
  std::string say(const Phrase& phrase) const { return &given(call<&spn_prose::say>(&phrase)); }
};

}  // namespace spn
