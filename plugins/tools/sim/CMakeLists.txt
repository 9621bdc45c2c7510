pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
target_link_libraries(plugin_sim PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::xxhash
                                         Threads::Threads)
