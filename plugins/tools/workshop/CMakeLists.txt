target_link_libraries(plugin_workshop PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
