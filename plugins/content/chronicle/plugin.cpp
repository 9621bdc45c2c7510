#include "chapters.hpp"
#include "record.hpp"

namespace spn::chronicle {

SPN_EXPORT = plugin<Recording, Chapters>({.id = "chronicle",
                                          .version = "1.0.0",
                                          .summary = "The story of a run: path, deeds and conducts",
                                          .needs = "journey"});

}  // namespace spn::chronicle
