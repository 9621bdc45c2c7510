#include "terminal.hpp"

SPN_EXPORT = spn::plugin<spn::ncurses::Terminal>({.id = "ncurses",
                                                  .version = "1.0.0",
                                                  .summary = "The display, on a terminal",
                                                  .role = SPN_ROLE_FRONT});
