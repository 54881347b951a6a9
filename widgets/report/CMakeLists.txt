plumbline_library(GUI USES core_report widgets_drawing)
