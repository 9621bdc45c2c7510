#include "spinneret.hpp"
#include "threads.hpp"
#include "web_sense.hpp"

namespace spn::silk {

SPN_EXPORT = plugin<Spinneret, Threads, WebSense>(
    {.id = "silk",
     .version = "1.0.0",
     .summary = "Every hero's spinneret, and what spiders do with silk",
     .needs = "abilities, items, journey, statuses"});

}  // namespace spn::silk
