plumbline_library(USES core_io Qt6::Gui)
set_target_properties(widgets_state PROPERTIES AUTOMOC ON)
