pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
pkg_check_modules(tinfo REQUIRED IMPORTED_TARGET tinfo)

add_library(test_terminal STATIC terminal.cpp terminfo.cpp)
target_include_directories(test_terminal PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_terminal PRIVATE PkgConfig::vterm PkgConfig::tinfo Spinneret::sdk)

spinneret_add_tests(terminal LIBRARIES test_terminal nlohmann_json::nlohmann_json)
