plumbline_library(USES core_io)
