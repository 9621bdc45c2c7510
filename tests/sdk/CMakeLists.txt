spinneret_add_tests(sdk)

# It compiles a dozen units, and a sanitizer would see nothing new in them.
if(NOT SPINNERET_SANITIZE)
  add_test(NAME sdk.outside_the_tree COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/outside.sh" "${PROJECT_BINARY_DIR}")
  set_tests_properties(sdk.outside_the_tree PROPERTIES TIMEOUT 600 COST 100)
endif()
