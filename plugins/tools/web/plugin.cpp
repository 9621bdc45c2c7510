#include "web_command.hpp"

SPN_EXPORT = spn::plugin<spn::web::WebCommand>({.id = "web",
                                                .version = "1.0.0",
                                                .summary = "Serves the game to browsers",
                                                .role = SPN_ROLE_TOOL,
                                                .needs = "play, web_display"});
