plumbline_library(USES core_study)
