spinneret_add_tests(magic)
