pkg_check_modules(sharing REQUIRED IMPORTED_TARGET GLOBAL libarchive libsodium)
target_link_libraries(plugin_workshop PRIVATE fmt::fmt PkgConfig::sharing)
