set(fixtures "${CMAKE_CURRENT_BINARY_DIR}/plugins")
spinneret_add_plugin(fate SOURCES plugins/fate.cpp DIRECTORY "${fixtures}/fate")
configure_file(plugins/fate.json "${fixtures}/fate/fate.json" COPYONLY)
spinneret_add_plugin(idler SOURCES plugins/idler.cpp DIRECTORY "${fixtures}/idler")

# It is loaded before any sanitizer is ready.
add_library(faulty_disk MODULE faulty_disk.c)
target_compile_options(faulty_disk PRIVATE -fno-sanitize=all)
target_link_options(faulty_disk PRIVATE -fno-sanitize=all)

spinneret_add_tests(tools LIBRARIES test_terminal nlohmann_json::nlohmann_json DEPENDS fate idler faulty_disk)
target_compile_definitions(tools_tests PRIVATE FIXTURES_DIR="${fixtures}"
                                               FAULTY_DISK="$<TARGET_FILE:faulty_disk>")
