#include "writer.hpp"

SPN_EXPORT = spn::plugin<spn::prose::Writer>({.id = "prose",
                                              .version = "1.0.0",
                                              .summary = "Puts nouns and messages into English",
                                              .role = SPN_ROLE_COSMETIC,
                                              .needs = "view"});
