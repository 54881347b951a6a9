plumbline_library(USES core_project Qt6::Gui)
set_target_properties(widgets_state PROPERTIES AUTOMOC ON)
