plumbline_tests(USES widgets_state)
