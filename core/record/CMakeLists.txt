pkg_check_modules(MuParser REQUIRED IMPORTED_TARGET muparser)

plumbline_library(USES core_base PRIVATE Qt6::Core PkgConfig::MuParser)
