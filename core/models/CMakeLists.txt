plumbline_library(USES core_base core_factors FOLDERS gp)
