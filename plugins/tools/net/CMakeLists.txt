find_package(Boost 1.74 CONFIG REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
target_link_libraries(plugin_net PRIVATE Boost::headers fmt::fmt PkgConfig::sodium PkgConfig::xxhash
                                         Threads::Threads)
