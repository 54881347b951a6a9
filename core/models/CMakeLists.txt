pkg_check_modules(LAPACKE REQUIRED IMPORTED_TARGET lapacke)

plumbline_library(FOLDERS gp USES core_base core_factors PRIVATE PkgConfig::LAPACKE)
