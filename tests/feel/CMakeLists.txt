set(plugins "${CMAKE_CURRENT_BINARY_DIR}/plugins")
spinneret_add_plugin(beacon SOURCES plugins/beacon.c DIRECTORY "${plugins}")

spinneret_add_tests(feel LIBRARIES test_terminal fmt::fmt DEPENDS beacon props puppet tint_spy)
target_compile_definitions(feel_tests PRIVATE FEEL_PLUGIN_DIR="${plugins}"
                                              PUPPET_DIR="$<TARGET_FILE_DIR:puppet>")
