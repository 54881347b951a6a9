plumbline_tests(USES core_watch)
