cmake_minimum_required(VERSION 3.22)
project(numbers LANGUAGES CXX)

find_package(Spinneret 1.0 REQUIRED)
spinneret_add_plugin(numbers SOURCES plugin.cpp)
