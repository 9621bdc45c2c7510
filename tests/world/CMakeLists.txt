spinneret_add_tests(world)
