pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

plumbline_library(GUI USES core_report widgets_drawing PRIVATE PkgConfig::Zip)
file(GLOB blanks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/report/*)
qt_add_resources(widgets_report blanks PREFIX /report BASE ${PROJECT_SOURCE_DIR}/resources/report FILES ${blanks})
