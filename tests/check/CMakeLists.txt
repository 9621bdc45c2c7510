set(folder "${CMAKE_CURRENT_BINARY_DIR}/planted")
foreach(fault sound generous counter cached remembered rand clock address nosy grasping crash loop)
  string(TOUPPER ${fault} constant)
  spinneret_add_plugin(planted_${fault} SOURCES planted.c DIRECTORY "${folder}")
  target_compile_definitions(planted_${fault} PRIVATE FAULT=${constant}
    ROLE=SPN_ROLE_$<IF:$<STREQUAL:${fault},nosy>,COSMETIC,RULES>)
  list(APPEND planted planted_${fault})
endforeach()

spinneret_add_plugin(hoarder SOURCES hoarder.c DIRECTORY "${folder}")
spinneret_add_plugin(window SOURCES window.cpp DIRECTORY "${folder}")

spinneret_add_tests(check LIBRARIES test_terminal DEPENDS ${planted} hoarder window)
target_compile_definitions(check_tests PRIVATE PLANTED_DIR="${folder}"
                                               SANITIZED=$<BOOL:${SPINNERET_SANITIZE}>)
