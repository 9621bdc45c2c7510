spinneret_add_tests(lua LIBRARIES fmt::fmt nlohmann_json::nlohmann_json)
