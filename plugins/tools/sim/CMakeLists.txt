target_link_libraries(plugin_sim PRIVATE fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
