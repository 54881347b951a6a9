plumbline_tests(GUI USES app_window Qt6::Charts)
