find_package(hwy REQUIRED)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3)

plumbline_library(USES core_base PRIVATE hwy::hwy PkgConfig::FFTW)
