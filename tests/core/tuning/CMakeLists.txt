plumbline_tests(USES core_tuning)
