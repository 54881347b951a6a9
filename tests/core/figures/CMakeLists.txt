plumbline_tests(USES core_figures)
