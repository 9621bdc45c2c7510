add_library(test_lobby STATIC lobby.cpp)
target_include_directories(test_lobby PUBLIC "${PROJECT_SOURCE_DIR}/plugins/tools")
target_link_libraries(test_lobby PUBLIC test_support test_terminal fmt::fmt PkgConfig::packing)
target_compile_options(test_lobby PRIVATE -O0)

spinneret_add_tests(net LIBRARIES test_lobby DEPENDS fate)
