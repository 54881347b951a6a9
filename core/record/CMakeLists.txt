plumbline_library(USES core_base PRIVATE Qt6::Core)
