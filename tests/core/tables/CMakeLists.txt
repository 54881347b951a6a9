plumbline_tests(USES core_import)
