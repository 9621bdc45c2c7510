# Lua's C build would skip destructors when a script fails.
pkg_search_module(lua REQUIRED IMPORTED_TARGET lua5.4-c++ lua-c++>=5.4)
pkg_check_modules(ffi REQUIRED IMPORTED_TARGET libffi)
target_link_libraries(plugin_lua PRIVATE fmt::fmt PkgConfig::lua PkgConfig::ffi)
# Plugins are bound as they load, so its many calls into Lua need no stubs.
target_compile_options(plugin_lua PRIVATE -fno-plt)

# The part of the binding that is written in Lua goes into the library, as string literals.
foreach(part common rules cosmetic)
  set(file "${PROJECT_SOURCE_DIR}/sdk/lua/${part}.lua")
  file(READ "${file}" ${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
endforeach()
configure_file(prelude.hpp.in prelude.hpp @ONLY)
set_property(TARGET plugin_lua APPEND PROPERTY INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}")
