find_package(Boost 1.74 CONFIG REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
target_link_libraries(plugin_web PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json
                                         PkgConfig::sodium Threads::Threads)
set_source_files_properties(network.cpp TARGET_DIRECTORY plugin_web PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
