spinneret_add_tests(items)
