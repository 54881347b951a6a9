plumbline_tests(USES core_report)
