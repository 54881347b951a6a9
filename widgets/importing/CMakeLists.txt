plumbline_library(GUI USES widgets_common)
