set(plugins "${CMAKE_CURRENT_BINARY_DIR}/plugins")
spinneret_add_plugin(puppet SOURCES ui/puppet.cpp DIRECTORY "${plugins}")
spinneret_add_plugin(props SOURCES ui/props.cpp DIRECTORY "${plugins}")

spinneret_add_plugin(tint_spy SOURCES ui/tint_spy.cpp DIRECTORY "${plugins}")
spinneret_add_tests(ui FOLDERS ui prose LIBRARIES rapidcheck DEPENDS puppet props tint_spy)
target_compile_definitions(ui_tests PRIVATE FRONT_PLUGIN_DIR="${plugins}")

set(folder "${CMAKE_CURRENT_BINARY_DIR}/omens")
spinneret_add_plugin(omens SOURCES bot/plugins/omens.cpp DIRECTORY "${folder}")
spinneret_add_tests(bot FOLDERS bot DEPENDS omens)
target_compile_definitions(bot_tests PRIVATE OMENS_DIR="${folder}")

spinneret_add_tests(ncurses FOLDERS ncurses LIBRARIES test_terminal nlohmann_json::nlohmann_json)
