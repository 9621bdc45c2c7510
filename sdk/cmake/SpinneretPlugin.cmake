# spinneret_add_plugin(<target> SOURCES <file>... [NAME <id>] [LIBRARIES <target>...]
#                      [DIRECTORY <folder>])
#
# Builds <id>.so, or else <target>.so. It exports its descriptor and nothing else, and a missing
# symbol in it is an error at link time rather than in the middle of a game.
function(spinneret_add_plugin target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DIRECTORY;NAME" "SOURCES;LIBRARIES")
  add_library(${target} MODULE ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE Spinneret::sdk ${arg_LIBRARIES})
  set_target_properties(${target} PROPERTIES
    PREFIX ""
    C_VISIBILITY_PRESET hidden
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
  if(arg_NAME)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME "${arg_NAME}")
  endif()
  if(arg_DIRECTORY)
    set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${arg_DIRECTORY}")
  endif()
  target_link_options(${target} PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map" "LINKER:--as-needed")
  # A sanitizer's runtime lives in the executable, so its symbols have to stay undefined here.
  if(NOT SPINNERET_SANITIZE)
    target_link_options(${target} PRIVATE "LINKER:-z,defs")
  endif()
endfunction()
