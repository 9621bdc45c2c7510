set(folder "${CMAKE_CURRENT_BINARY_DIR}/omens")
spinneret_add_plugin(omens SOURCES plugins/omens.cpp DIRECTORY "${folder}")
spinneret_add_tests(bot DEPENDS omens)
target_compile_definitions(bot_tests PRIVATE OMENS_DIR="${folder}")
