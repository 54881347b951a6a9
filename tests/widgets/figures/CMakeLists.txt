plumbline_tests(USES widgets_figures)
