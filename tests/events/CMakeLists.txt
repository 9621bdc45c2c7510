spinneret_add_tests(events)
