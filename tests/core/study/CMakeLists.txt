plumbline_tests(USES core_study)
