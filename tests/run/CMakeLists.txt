if(NOT SPINNERET_SANITIZE)
  add_test(NAME run.installs_what_is_missing_or_lists_it COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installing.sh")
endif()
