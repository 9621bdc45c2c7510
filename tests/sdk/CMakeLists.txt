spinneret_add_tests(sdk)

# The test below builds the examples as an author would. These targets put them before clang-tidy.
foreach(example numbers pipe teletype)
  spinneret_add_plugin(example_${example} SOURCES "${PROJECT_SOURCE_DIR}/sdk/examples/${example}/plugin.cpp")
  set_target_properties(example_${example} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()

# It compiles a dozen units, and a sanitizer would see nothing new in them.
if(NOT SPINNERET_SANITIZE)
  add_test(NAME sdk.outside_the_tree COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/outside.sh" "${PROJECT_BINARY_DIR}")
  set_tests_properties(sdk.outside_the_tree PROPERTIES TIMEOUT 600 COST 100)
endif()

add_test(NAME sdk.cookbook COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/cookbook.sh" $<TARGET_FILE:spinneret>)
