target_link_libraries(plugin_workshop PRIVATE fmt::fmt)
