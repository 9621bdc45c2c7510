add_library(spinneret_api INTERFACE)
add_library(Spinneret::api ALIAS spinneret_api)
target_include_directories(spinneret_api INTERFACE "${PROJECT_SOURCE_DIR}/plugin-api")

add_library(spinneret_sdk INTERFACE)
add_library(Spinneret::sdk ALIAS spinneret_sdk)
target_include_directories(spinneret_sdk INTERFACE include)
target_link_libraries(spinneret_sdk INTERFACE Spinneret::api)

include(cmake/SpinneretPlugin.cmake)
