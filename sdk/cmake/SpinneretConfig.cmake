# find_package(Spinneret) gives spinneret_add_plugin(), and the targets Spinneret::api (the C
# headers) and Spinneret::sdk (those and the C++ ones).
include("${CMAKE_CURRENT_LIST_DIR}/SpinneretTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SpinneretPlugin.cmake")
