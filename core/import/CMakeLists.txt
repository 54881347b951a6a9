pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
find_library(CSV_LIBRARY csv REQUIRED)

plumbline_library(USES core_project core_tables FOLDERS guessing notation reading sheets
                  PRIVATE Qt6::Core fmt::fmt PkgConfig::Zip ${CSV_LIBRARY})
