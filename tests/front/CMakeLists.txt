set(plugins "${CMAKE_CURRENT_BINARY_DIR}/plugins")
spinneret_add_plugin(puppet SOURCES puppet.cpp DIRECTORY "${plugins}")
spinneret_add_plugin(props SOURCES props.cpp DIRECTORY "${plugins}")

spinneret_add_tests(front LIBRARIES rapidcheck DEPENDS puppet props)
target_compile_definitions(front_tests PRIVATE FRONT_PLUGIN_DIR="${plugins}")
