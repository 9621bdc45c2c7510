spinneret_add_tests(lua LIBRARIES fmt::fmt test_terminal)
