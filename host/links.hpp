// A rules plugin asks for the same things, in the same order, in every world. Finding them by name
// would be most of the cost of making one, so the answers from the world on trial are kept.
#pragma once

#include <cstring>

#include "arena.hpp"

namespace spn::host {

struct Link {
  const void* directory;  // Where it was looked for.
  const char* name;
  const char* tables;  // Null unless it is a row's.
  const void* found;
};

// One plugin's way through its links in one world.
struct LinkCursor {
  // What `find` gives. To find nothing may be an error this time, so then it is asked again.
  auto follow(const void* directory, const char* name, const char* tables, auto find) {
    using Found = decltype(find());
    if (next != end && next->directory == directory && same(next->name, name) &&
        same(next->tables, tables)) {
      if (const void* found = next++->found) return static_cast<Found>(found);
    }
    return static_cast<Found>(note({directory, name, tables, find()}));
  }

  static bool same(const char* a, const char* b) {
    return a != nullptr && b != nullptr ? std::strcmp(a, b) == 0 : a == b;
  }

  [[gnu::noinline]] const void* note(Link link) const {
    if (noted == nullptr) return link.found;
    for (const char** text : {&link.name, &link.tables}) {
      if (*text != nullptr) *text = texts->copy(Name(*text));
    }
    return noted->emplace_back(link).found;
  }

  const Link *next = nullptr, *end = nullptr;
  std::vector<Link>* noted = nullptr;  // This and `texts` are set only on trial.
  Arena* texts = nullptr;
};

}  // namespace spn::host
