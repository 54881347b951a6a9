pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

plumbline_library(USES core_project PRIVATE Qt6::Core fmt::fmt PkgConfig::XlsxWriter PkgConfig::Zip)
