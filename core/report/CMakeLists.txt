plumbline_library(USES core_figures)
