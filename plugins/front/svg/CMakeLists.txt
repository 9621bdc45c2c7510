target_link_libraries(plugin_svg PRIVATE fmt::fmt)
