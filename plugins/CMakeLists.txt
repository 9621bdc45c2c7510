# Each folder plugins/<group>/<id> is one library, <group>/<id>.so, made of all the sources in it.
# One that needs other libraries links them in a CMakeLists.txt of its own.
#
# The folders of packs/ are whole packs, like a third party's. Each becomes a folder packs/<id> with
# its JSON and any library or script. Their own CMakeLists.txt are for building them outside this tree.
#
# shared/ has headers that several bundled plugins use and the SDK does not offer. It is not
# installed, so the packs may not use it.
add_custom_target(plugins)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*/*.c */*/*.cpp)
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
file(GLOB own_lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*/CMakeLists.txt)

spinneret_precompile(plugin_headers ${common_headers})
set_target_properties(plugin_headers PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME id)
  cmake_path(GET folder PARENT_PATH destination)
  if(destination STREQUAL "packs")
    set(destination ${folder})
    set(shared "")
  else()
    set(shared shared)
  endif()
  set(own ${sources})
  list(FILTER own INCLUDE REGEX "^${folder}/")
  # The prefix keeps a plugin's target from hiding a system library, as `ncurses` would.
  spinneret_add_plugin(plugin_${id} NAME ${id} SOURCES ${own} DIRECTORY "${SPINNERET_PLUGIN_DIR}/${destination}")
  # So that one with folders of its own can name its headers from the top.
  target_include_directories(plugin_${id} PRIVATE ${folder} ${shared})
  set_target_properties(plugin_${id} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(shared)
    target_precompile_headers(plugin_${id} REUSE_FROM plugin_headers)
  endif()
  add_dependencies(plugins plugin_${id})
  install(TARGETS plugin_${id} DESTINATION lib/spinneret/${destination})
  if("${folder}/CMakeLists.txt" IN_LIST own_lists AND NOT folder MATCHES "^packs/")
    add_subdirectory(${folder})
  endif()
endforeach()

file(GLOB_RECURSE old_links "${SPINNERET_PLUGIN_DIR}/packs/*.json" "${SPINNERET_PLUGIN_DIR}/packs/*.lua")
foreach(link IN LISTS old_links)
  file(REMOVE "${link}")
endforeach()
file(GLOB content CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" packs/*/*.json packs/*/*.lua packs/*/tests/*.json)
foreach(file IN LISTS content)
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY "${SPINNERET_PLUGIN_DIR}/${folder}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${file}" "${SPINNERET_PLUGIN_DIR}/${file}" SYMBOLIC)
  install(FILES ${file} DESTINATION lib/spinneret/${folder})
endforeach()
