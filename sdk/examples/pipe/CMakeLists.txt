cmake_minimum_required(VERSION 3.22)
project(pipe LANGUAGES CXX)

find_package(Spinneret 1.0 REQUIRED)
find_package(nlohmann_json REQUIRED)
spinneret_add_plugin(pipe SOURCES plugin.cpp LIBRARIES nlohmann_json::nlohmann_json)
