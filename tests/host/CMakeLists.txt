# These are linked as a careless stranger's would be: every symbol exported, and none checked.
set(folder "${CMAKE_CURRENT_BINARY_DIR}/plugins")
function(add_test_plugin name source)
  add_library(host_${name} MODULE plugins/${source})
  target_link_libraries(host_${name} PRIVATE Spinneret::api)
  target_compile_definitions(host_${name} PRIVATE ${ARGN})
  set_target_properties(host_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${folder}")
  set(test_plugins ${test_plugins} host_${name} PARENT_SCOPE)
endfunction()

add_test_plugin(blank blank.c)
add_test_plugin(no_entry blank.c spn_plugin_descriptor=something_else)
add_test_plugin(early greeter.c ID="early" PRIORITY=200)
add_test_plugin(late greeter.c ID="late" PRIORITY=400)
add_test_plugin(unlinked greeter.c ID="unlinked" PRIORITY=missing_function\(\))
add_test_plugin(echo echo.c)

spinneret_add_tests(host LIBRARIES PkgConfig::packing ${CMAKE_DL_LIBS} DEPENDS ${test_plugins})
target_compile_definitions(host_tests PRIVATE HOST_TEST_PLUGINS="${folder}")
