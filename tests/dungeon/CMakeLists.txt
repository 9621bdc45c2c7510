set(folder "${CMAKE_CURRENT_BINARY_DIR}/heath")
spinneret_add_plugin(heath SOURCES plugins/heath.cpp DIRECTORY "${folder}")
spinneret_add_tests(dungeon DEPENDS heath)
target_compile_definitions(dungeon_tests PRIVATE HEATH_DIR="${folder}")
