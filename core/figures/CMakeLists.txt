plumbline_library(USES core_tables)
