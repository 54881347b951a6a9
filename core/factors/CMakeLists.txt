plumbline_library(USES core_record)
