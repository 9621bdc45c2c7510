find_package(benchmark REQUIRED)

add_executable(bench EXCLUDE_FROM_ALL building.cpp headless.cpp keys.cpp main.cpp particles.cpp seeking.cpp sharing.cpp worlds.cpp)
target_link_libraries(bench PRIVATE test_lobby benchmark::benchmark fmt::fmt)
set_target_properties(bench PROPERTIES UNITY_BUILD ON)
add_dependencies(bench spinneret plugins)
# So that it cannot rot unnoticed.
add_dependencies(tests bench)
