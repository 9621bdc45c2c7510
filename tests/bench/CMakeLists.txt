find_package(benchmark REQUIRED)

add_executable(bench EXCLUDE_FROM_ALL browsers.cpp building.cpp fields.cpp headless.cpp keys.cpp main.cpp particles.cpp scripts.cpp seeking.cpp sharing.cpp slowest.cpp worlds.cpp)
target_link_libraries(bench PRIVATE test_lobby test_visitors benchmark::benchmark GTest::gmock fmt::fmt)
set_target_properties(bench PROPERTIES UNITY_BUILD ON)
spinneret_add_plugin(bench_sample SOURCES sample.c)
set_target_properties(bench_sample PROPERTIES EXCLUDE_FROM_ALL ON)
target_compile_definitions(bench PRIVATE BENCH_SAMPLE="$<TARGET_FILE:bench_sample>")
add_dependencies(bench spinneret plugins bench_sample)
# So that it cannot rot unnoticed.
add_dependencies(tests bench)
