target_link_libraries(plugin_replay PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
