cmake_minimum_required(VERSION 3.25)
project(Spinneret VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "A terminal roguelike in which everything is a plugin")

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(SPINNERET_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SPINNERET_STRICT "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SPINNERET_STRICT})

# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                    -Wno-missing-field-initializers)
# Debian 12's stable_sort calls a function that the same library deprecates, and clang reports that.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-deprecated-declarations>)
if(SPINNERET_SANITIZE)
  # The function and vptr checks compare type information, which plugins do not export.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=function,vptr -fno-sanitize-recover=all)
  add_compile_options(${sanitizers})
  add_link_options(${sanitizers})
endif()

# The build folder is laid out as an installation is, so the game finds its parts in the same way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(SPINNERET_PLUGIN_DIR "${PROJECT_BINARY_DIR}/lib/spinneret")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/data" "${PROJECT_BINARY_DIR}/share/spinneret-data" SYMBOLIC)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# spinneret_precompile(<target> <header>...)
# Compiles the headers once, for each target that says target_precompile_headers(REUSE_FROM <target>).
# Those must have the same compiler options as <target>.
function(spinneret_precompile target)
  file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp" CONTENT "")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  target_link_libraries(${target} PRIVATE Spinneret::sdk)
  target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()
set(common_headers algorithm array deque filesystem functional map memory optional set string vector)
foreach(topic combat effects geometry grid items journey plugin population rules seat sight stats turns views)
  list(APPEND common_headers spinneret/${topic}.hpp)
endforeach()
list(TRANSFORM common_headers REPLACE ".+" "<\\0>")

add_subdirectory(sdk)
add_subdirectory(host)
add_subdirectory(plugins)
include(sdk/cmake/Packaging.cmake)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
