plumbline_tests(USES core_modes)
