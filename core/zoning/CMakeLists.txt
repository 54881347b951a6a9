find_package(hwy REQUIRED)

plumbline_library(USES core_base PRIVATE hwy::hwy)
