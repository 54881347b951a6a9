plumbline_library(USES core_base)
