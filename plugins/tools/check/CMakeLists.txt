target_link_libraries(plugin_check PRIVATE fmt::fmt)
