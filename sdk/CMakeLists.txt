add_library(spinneret_api INTERFACE)
add_library(Spinneret::api ALIAS spinneret_api)
target_include_directories(spinneret_api INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/plugin-api>")
target_compile_features(spinneret_api INTERFACE c_std_11)
set_target_properties(spinneret_api PROPERTIES EXPORT_NAME api)

add_library(spinneret_sdk INTERFACE)
add_library(Spinneret::sdk ALIAS spinneret_sdk)
target_include_directories(spinneret_sdk INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(spinneret_sdk INTERFACE cxx_std_20)
target_link_libraries(spinneret_sdk INTERFACE Spinneret::api)
set_target_properties(spinneret_sdk PROPERTIES EXPORT_NAME sdk)

include(cmake/SpinneretPlugin.cmake)

install(DIRECTORY ../plugin-api/ include/ DESTINATION include)
install(TARGETS spinneret_api spinneret_sdk EXPORT SpinneretTargets INCLUDES DESTINATION include)

# The package and the templates go in the build folder too, so that it will do as an installation.
set(package share/cmake/Spinneret)
install(EXPORT SpinneretTargets NAMESPACE Spinneret:: DESTINATION ${package})
export(EXPORT SpinneretTargets NAMESPACE Spinneret:: FILE "${PROJECT_BINARY_DIR}/${package}/SpinneretTargets.cmake")
foreach(file SpinneretConfig.cmake SpinneretPlugin.cmake exports.map)
  configure_file(cmake/${file} "${PROJECT_BINARY_DIR}/${package}/${file}" COPYONLY)
  install(FILES cmake/${file} DESTINATION ${package})
endforeach()
include(CMakePackageConfigHelpers)
set(version "${PROJECT_BINARY_DIR}/${package}/SpinneretConfigVersion.cmake")
write_basic_package_version_file("${version}" COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${version}" DESTINATION ${package})

file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/templates" "${PROJECT_BINARY_DIR}/share/spinneret-templates" SYMBOLIC)
install(DIRECTORY templates/ DESTINATION share/spinneret-templates)
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/lua" "${PROJECT_BINARY_DIR}/share/spinneret-lua" SYMBOLIC)
install(DIRECTORY lua/ DESTINATION share/spinneret-lua)

configure_file(cmake/spinneret.pc.in spinneret.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/spinneret.pc" DESTINATION share/pkgconfig)
