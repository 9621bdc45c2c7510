target_link_libraries(plugin_check PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
# Its signal handlers stay in place until the process ends.
target_link_options(plugin_check PRIVATE "LINKER:-z,nodelete")
