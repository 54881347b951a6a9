plumbline_tests(USES core_base)
