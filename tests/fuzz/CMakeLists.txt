add_library(fuzz_forgery STATIC forgery.cpp)
target_link_libraries(fuzz_forgery PUBLIC test_support PRIVATE PkgConfig::packing)

spinneret_add_tests(fuzz LIBRARIES fuzz_forgery)
# A sanitizer needs far more of both.
target_compile_definitions(fuzz_tests PRIVATE
  CAPS="$<$<NOT:$<BOOL:${SPINNERET_SANITIZE}>>:ulimit -v 1048576 && ulimit -t 3 && >")

# Only clang has libFuzzer. Other builds know of the program just so that it can be linted.
set(fixtures "${CMAKE_CURRENT_BINARY_DIR}/plugins")
spinneret_add_plugin(typist SOURCES typist.cpp DIRECTORY "${fixtures}")
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
add_library(fuzz_web STATIC EXCLUDE_FROM_ALL web_parsers.cpp)
target_include_directories(fuzz_web PRIVATE "${PROJECT_SOURCE_DIR}/plugins/tools")
target_link_libraries(fuzz_web PRIVATE test_support fmt::fmt nlohmann_json::nlohmann_json PkgConfig::sodium)
add_executable(fuzzer EXCLUDE_FROM_ALL main.cpp mutations.cpp)
set_target_properties(fuzzer PROPERTIES UNITY_BUILD ON)
target_include_directories(fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/plugins/tools")
target_compile_definitions(fuzzer PRIVATE FUZZ_PLUGIN_DIR="${fixtures}")
target_compile_options(fuzzer PRIVATE -O0)
target_link_libraries(fuzzer PRIVATE fuzz_forgery fuzz_web fmt::fmt nlohmann_json::nlohmann_json PkgConfig::packing)
add_dependencies(fuzzer plugins typist)
if(NOT SPINNERET_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  return()
endif()

target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
get_target_property(plugins plugins MANUALLY_ADDED_DEPENDENCIES)
foreach(fuzzed IN LISTS plugins ITEMS spinneret_host fuzz_web)
  target_compile_options(${fuzzed} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

# The short pass: target, seeds, runs.
add_dependencies(tests fuzzer)
foreach(pass "dice 8 2000" "pack 1 4" "save 2 40" "recording 1 30" "film 1 20" "scenario 3 30" "script 2 10"
             "server 1 20" "client 1 20" "page 3 2000" "display 1 1000")
  separate_arguments(pass)
  list(POP_FRONT pass target seeds runs)
  add_test(NAME fuzz.${target} COMMAND fuzzer --target=${target} --seeds=${seeds} -runs=${runs} -seed=1)
endforeach()
