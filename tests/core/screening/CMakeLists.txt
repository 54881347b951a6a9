plumbline_tests(USES core_screening)
