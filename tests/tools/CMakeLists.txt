set(fixtures "${CMAKE_CURRENT_BINARY_DIR}/plugins")
spinneret_add_plugin(fate SOURCES plugins/fate.cpp DIRECTORY "${fixtures}/fate")
configure_file(plugins/fate.json "${fixtures}/fate/fate.json" COPYONLY)
spinneret_add_plugin(idler SOURCES plugins/idler.cpp DIRECTORY "${fixtures}/idler")

# It is loaded before any sanitizer is ready.
add_library(faulty_disk MODULE faulty_disk.c)
target_compile_options(faulty_disk PRIVATE -fno-sanitize=all)
target_link_options(faulty_disk PRIVATE -fno-sanitize=all)

spinneret_add_tests(tools FOLDERS . play replay sim LIBRARIES test_terminal nlohmann_json::nlohmann_json DEPENDS fate idler faulty_disk)
target_compile_definitions(tools_tests PRIVATE FIXTURES_DIR="${fixtures}"
                                               FAULTY_DISK="$<TARGET_FILE:faulty_disk>")

spinneret_add_plugin(sdk_crasher NAME crasher SOURCES workshop/crasher.c DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
set(folder "${CMAKE_CURRENT_BINARY_DIR}/planted")
foreach(fault sound generous counter cached remembered rand clock address nosy grasping crash loop)
  string(TOUPPER ${fault} constant)
  spinneret_add_plugin(planted_${fault} SOURCES check/planted.c DIRECTORY "${folder}")
  target_compile_definitions(planted_${fault} PRIVATE FAULT=${constant}
    ROLE=SPN_ROLE_$<IF:$<STREQUAL:${fault},nosy>,COSMETIC,RULES>)
  list(APPEND planted planted_${fault})
endforeach()

spinneret_add_plugin(hoarder SOURCES check/hoarder.c DIRECTORY "${folder}")
spinneret_add_plugin(window SOURCES check/window.cpp DIRECTORY "${folder}")

spinneret_add_tests(check FOLDERS check outline scenario workshop LIBRARIES test_terminal PkgConfig::sharing DEPENDS ${planted} sdk_crasher hoarder window)
target_compile_definitions(check_tests PRIVATE PLANTED_DIR="${folder}"
                                               SANITIZED=$<BOOL:${SPINNERET_SANITIZE}>)

add_library(test_lobby STATIC net/lobby.cpp)
target_include_directories(test_lobby PUBLIC "${PROJECT_SOURCE_DIR}/plugins/tools")
target_link_libraries(test_lobby PUBLIC test_support test_terminal fmt::fmt PkgConfig::packing)
target_compile_options(test_lobby PRIVATE -O0)

add_library(test_visitors STATIC web/visitors.cpp)
target_link_libraries(test_visitors PUBLIC test_support test_terminal PRIVATE fmt::fmt)

spinneret_add_tests(net FOLDERS net web LIBRARIES test_lobby test_visitors DEPENDS fate)

if(SPINNERET_SANITIZE)
  # The longest start first, so that no core waits for them at the end.
  set_tests_properties(tools check net PROPERTIES COST 100)
endif()
