plumbline_tests(USES core_scoring)
