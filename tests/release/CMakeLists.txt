# Each folder here is a release, with what it promised. docs/releasing.md says how to add one.
add_executable(make_home make_home.cpp)
target_link_libraries(make_home PRIVATE test_support test_terminal)
target_compile_options(make_home PRIVATE -O0)

spinneret_add_tests(release LIBRARIES test_terminal nlohmann_json::nlohmann_json DEPENDS make_home)
target_compile_definitions(release_tests PRIVATE RELEASES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# These compile headers and packs, and a sanitizer would see nothing new in them.
if(NOT SPINNERET_SANITIZE)
  add_test(NAME release.the_layout_check_tells_growth_from_breaks COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/guard.sh")
  add_test(NAME release.the_lua_check_tells_growth_from_breaks
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/lua_guard.sh" "$<TARGET_FILE:spinneret>")
  file(GLOB archives CONFIGURE_DEPENDS */sdk.tar.xz)
  foreach(archive IN LISTS archives)
    cmake_path(GET archive PARENT_PATH folder)
    cmake_path(GET folder FILENAME version)
    add_test(NAME release.packs_of_${version} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/sdk.sh" "${PROJECT_BINARY_DIR}" "${folder}")
    set_tests_properties(release.packs_of_${version} PROPERTIES TIMEOUT 600 COST 90)
  endforeach()
endif()
