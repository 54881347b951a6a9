plumbline_tests(GUI USES widgets_pages)
