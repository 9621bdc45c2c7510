pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
target_link_libraries(plugin_ncurses PRIVATE PkgConfig::ncursesw)
target_compile_definitions(plugin_ncurses PRIVATE NCURSES_NOMACROS)
# ncurses never frees what its globals point to, so unloading it would leak that.
target_link_options(plugin_ncurses PRIVATE "LINKER:-z,nodelete")
# The library's flags choose features of the C library, so they must come before any header.
set_target_properties(plugin_ncurses PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
