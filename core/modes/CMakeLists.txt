find_package(hwy REQUIRED)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3)

plumbline_library(USES core_base PRIVATE hwy::hwy PkgConfig::FFTW)
# Highway can serve one file in each translation unit.
set_source_files_properties(gain_update.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
