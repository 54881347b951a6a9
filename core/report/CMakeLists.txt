plumbline_library(USES core_figures PRIVATE fmt::fmt)
