cmake_minimum_required(VERSION 3.22)
project(teletype LANGUAGES CXX)

find_package(Spinneret 1.0 REQUIRED)
spinneret_add_plugin(teletype SOURCES plugin.cpp)
