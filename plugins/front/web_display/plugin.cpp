#include "visitor_interface.hpp"

SPN_EXPORT =
    spn::plugin<spn::web::ServerLink, spn::web::BrowserDisplay, spn::web::VisitorInterface>(
        {.id = spn::web::display_plugin,
         .version = "1.0.0",
         .summary = "The display, in a visitor's browser",
         .role = SPN_ROLE_FRONT,
         .needs = "ui, runs"});
