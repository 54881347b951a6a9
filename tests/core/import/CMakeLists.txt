pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
plumbline_tests(USES core_import fmt::fmt PkgConfig::XlsxWriter PkgConfig::Zip)
