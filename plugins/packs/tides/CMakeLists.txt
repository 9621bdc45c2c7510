cmake_minimum_required(VERSION 3.22)
project(tides LANGUAGES C)

find_package(Spinneret 1.0 REQUIRED)
spinneret_add_plugin(tides SOURCES tides.c)
