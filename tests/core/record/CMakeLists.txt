plumbline_tests(USES core_record)
