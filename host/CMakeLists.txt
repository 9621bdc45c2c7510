find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Each heavy library stays in one file. The light files are built as two units.
set(heavy dispatcher.cpp json.cpp library.cpp log.cpp)
set(loading catalogue.cpp content.cpp discovery.cpp ledger.cpp packs.cpp reader.cpp registry.cpp
            reports.cpp schema.cpp text.cpp values.cpp)
set(playing api.cpp dice.cpp restore.cpp scope.cpp seat.cpp snapshot.cpp state.cpp world.cpp)
set_source_files_properties(${loading} PROPERTIES UNITY_GROUP loading)
set_source_files_properties(${playing} PROPERTIES UNITY_GROUP playing)

add_library(spinneret_host STATIC ${heavy} ${loading} ${playing})
set_target_properties(spinneret_host PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(spinneret_host PUBLIC include)
target_compile_definitions(spinneret_host PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(spinneret_host
  PUBLIC Spinneret::api
  PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog PkgConfig::xxhash
          PkgConfig::zstd Threads::Threads ${CMAKE_DL_LIBS})

add_executable(spinneret main.cpp)
target_compile_definitions(spinneret PRIVATE SPINNERET_VERSION="${PROJECT_VERSION}")
target_link_libraries(spinneret PRIVATE spinneret_host CLI11::CLI11 fmt::fmt)
