plumbline_library(GUI USES core_import widgets_common)
