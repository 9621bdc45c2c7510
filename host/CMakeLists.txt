find_package(Boost 1.74 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(RapidJSON REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(packing REQUIRED IMPORTED_TARGET GLOBAL libxxhash libzstd)

# Each heavy library stays in one file. The light files are built as two units.
set(loading content.cpp discovery.cpp manifest.cpp packs.cpp settings.cpp)
set(playing api_core.cpp api_rules.cpp api_seat.cpp api_tools.cpp audit.cpp blame.cpp
            catalogue.cpp restore.cpp snapshot.cpp)
set_source_files_properties(${loading} PROPERTIES UNITY_GROUP loading)
set_source_files_properties(${playing} PROPERTIES UNITY_GROUP playing)
add_library(spinneret_host STATIC ${loading} ${playing} dispatcher.cpp json.cpp library.cpp log.cpp)
set_target_properties(spinneret_host PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(spinneret_host PUBLIC include PRIVATE ../plugins/shared)
target_compile_definitions(spinneret_host PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(spinneret_host PUBLIC Spinneret::sdk PRIVATE Boost::headers fmt::fmt
  spdlog::spdlog_header_only PkgConfig::packing Threads::Threads ${CMAKE_DL_LIBS})
if(SPINNERET_SANITIZE)
  # The tests start the game hundreds of times, and would spend most of their time in the host.
  target_compile_options(spinneret_host PRIVATE -O1)
  set_source_files_properties(library.cpp log.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

add_executable(spinneret main.cpp)
target_compile_definitions(spinneret PRIVATE SPINNERET_VERSION="${PROJECT_VERSION}")
# Libraries are searched in the order that they are linked, and plugins take nearly all from this one.
target_link_libraries(spinneret PRIVATE stdc++ spinneret_host CLI11::CLI11 fmt::fmt)
