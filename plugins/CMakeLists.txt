# Each folder plugins/<group>/<id> is one library, <group>/<id>.so, made of all the sources in it.
# One that needs other libraries links them in a CMakeLists.txt of its own.
add_custom_target(plugins)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*/*.c */*/*.cpp)
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)

foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME id)
  cmake_path(GET folder PARENT_PATH group)
  set(own ${sources})
  list(FILTER own INCLUDE REGEX "^${folder}/")
  # The prefix keeps a plugin's target from hiding a system library, as `ncurses` would.
  spinneret_add_plugin(plugin_${id} SOURCES ${own} DIRECTORY "${SPINNERET_PLUGIN_DIR}/${group}")
  set_target_properties(plugin_${id} PROPERTIES OUTPUT_NAME ${id})
  add_dependencies(plugins plugin_${id})
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  endif()
endforeach()
