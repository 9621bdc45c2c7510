find_package(Boost 1.74 REQUIRED)
target_link_libraries(plugin_net PRIVATE Boost::headers fmt::fmt Threads::Threads)
