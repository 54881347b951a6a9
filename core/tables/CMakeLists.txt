find_package(HDF5 REQUIRED COMPONENTS C)
pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

plumbline_library(USES core_project PRIVATE Qt6::Core fmt::fmt HDF5::HDF5 PkgConfig::XlsxWriter PkgConfig::Zip)
