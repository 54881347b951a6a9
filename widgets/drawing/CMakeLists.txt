plumbline_library(GUI USES widgets_figures widgets_state plumbline_gui PRIVATE Qt6::Svg)
