add_library(test_support STATIC arena.cpp game.cpp program.cpp scratch.cpp test_world.cpp)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests"
                                               "${PROJECT_SOURCE_DIR}/plugins/shared")
target_link_libraries(test_support PUBLIC spinneret_host Spinneret::sdk)
target_compile_definitions(test_support PUBLIC SPINNERET_BUILD_DIR="${PROJECT_BINARY_DIR}"
                                               SPINNERET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PRIVATE -O0)
set_target_properties(test_support PROPERTIES UNITY_BUILD ON)

pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
pkg_check_modules(tinfo REQUIRED IMPORTED_TARGET tinfo)

add_library(test_terminal STATIC terminal.cpp terminfo.cpp)
target_include_directories(test_terminal PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_terminal PRIVATE PkgConfig::vterm PkgConfig::tinfo Spinneret::sdk)
