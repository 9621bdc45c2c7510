pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
target_link_libraries(plugin_play PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::xxhash
                                          Threads::Threads)
target_compile_definitions(plugin_play PRIVATE SPINNERET_VERSION="${PROJECT_VERSION}")
