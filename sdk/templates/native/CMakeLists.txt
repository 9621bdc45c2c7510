cmake_minimum_required(VERSION 3.22)
project(@ID@ LANGUAGES @LANGUAGE@)

# The hint is the game that made this pack. -DCMAKE_PREFIX_PATH=... chooses another.
find_package(Spinneret 1.0 REQUIRED HINTS [==[@PREFIX@]==])
spinneret_add_plugin(plugin NAME @ID@ SOURCES plugin.@LANG@)
