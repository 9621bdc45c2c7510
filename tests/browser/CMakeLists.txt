# The page, in headless Chromium. `./run test` installs what this needs.
if(NOT SPINNERET_SANITIZE)
  add_test(NAME browser COMMAND node --test playing.test.js WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(browser PROPERTIES ENVIRONMENT "SPINNERET=$<TARGET_FILE:spinneret>" TIMEOUT 900 COST 100)
endif()
