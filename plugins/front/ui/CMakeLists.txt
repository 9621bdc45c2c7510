target_include_directories(plugin_ui PRIVATE .)
