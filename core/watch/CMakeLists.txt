plumbline_library(USES core_study PRIVATE fmt::fmt Qt6::Core)
