plumbline_library(GUI USES core_figures widgets_state plumbline_gui PRIVATE Qt6::Svg)
