plumbline_tests(USES core_factors)
