target_link_libraries(plugin_outline PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
