plumbline_tests(USES core_zoning)
