find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_custom_target(tests)

# The code under test is in the host and the plugins. Optimising the tests only slows the build.
spinneret_precompile(test_headers ${common_headers} <gmock/gmock.h> <random>)
target_compile_options(test_headers PRIVATE -O0)
target_link_libraries(test_headers PRIVATE GTest::gmock)

# spinneret_add_tests(<name> [FOLDERS <folder>...] [LIBRARIES <target>...] [DEPENDS <target>...])
#
# The tests of plugins/GROUP/ID are in tests/GROUP/ID. Each unit takes seconds to compile, so several
# folders share a program. This builds every *_test.cpp in those FOLDERS, or else in and below the
# calling folder, into <name>_tests. Suites whose names end in Soak are left to `./run soak`.
function(spinneret_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;DEPENDS")
  if(arg_FOLDERS)
    list(TRANSFORM arg_FOLDERS APPEND /*_test.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock_main ${arg_LIBRARIES})
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name}_tests PRIVATE -O0)
  target_precompile_headers(${name}_tests REUSE_FROM test_headers)
  add_dependencies(${name}_tests spinneret plugins ${arg_DEPENDS})
  add_dependencies(tests ${name}_tests)

  set(properties TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1")
  if(SPINNERET_SANITIZE)
    # Loading the game is slow here, so the tests share a process.
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1 --gtest_filter=-*Soak.*)
    set_tests_properties(${name} PROPERTIES ${properties})
  else()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST TEST_PREFIX "${name}."
                         TEST_FILTER -*Soak.* PROPERTIES ${properties})
  endif()
  add_test(NAME ${name}.soak CONFIGURATIONS soak COMMAND ${name}_tests --gtest_filter=*Soak.*)
  set_tests_properties(${name}.soak PROPERTIES LABELS soak TIMEOUT 3600)
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

include(lint/units.cmake)
