# Its passes over whole maps are worth vectorising.
target_compile_options(plugin_overworld PRIVATE $<$<CONFIG:Release>:-O3>)
# Clang refuses a header that was precompiled at another level.
set_target_properties(plugin_overworld PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
