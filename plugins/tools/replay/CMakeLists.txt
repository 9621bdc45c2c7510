find_package(Boost 1.74 CONFIG REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
target_link_libraries(plugin_replay PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json
                                            PkgConfig::zstd)
