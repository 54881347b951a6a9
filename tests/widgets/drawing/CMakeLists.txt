plumbline_tests(GUI USES widgets_drawing Qt6::Svg)
