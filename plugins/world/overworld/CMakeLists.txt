# Its passes over whole maps are worth vectorising.
target_compile_options(plugin_overworld PRIVATE $<$<CONFIG:Release>:-O3>)
