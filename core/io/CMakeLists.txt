find_package(HDF5 REQUIRED COMPONENTS C)
pkg_check_modules(XXHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
find_library(CSV_LIBRARY csv REQUIRED)

plumbline_library(USES core_study core_watch FOLDERS importer notation sheets storage
                  PRIVATE Qt6::Core fmt::fmt nlohmann_json::nlohmann_json HDF5::HDF5 PkgConfig::XXHash
                          PkgConfig::XlsxWriter PkgConfig::Zip ${CSV_LIBRARY})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
qt_add_translations(core_io TS_FILES ${PROJECT_SOURCE_DIR}/translations/plumbline_zh_CN.ts
                    RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)
