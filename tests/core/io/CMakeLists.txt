plumbline_tests(USES core_io fmt::fmt)
