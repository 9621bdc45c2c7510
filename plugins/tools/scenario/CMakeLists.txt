target_link_libraries(plugin_scenario PRIVATE fmt::fmt)
