find_package(TBB REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
pkg_check_modules(XXHash REQUIRED IMPORTED_TARGET libxxhash)

plumbline_library(USES plumbline_common PRIVATE TBB::tbb PkgConfig::XXHash fmt::fmt ${OpenMP_CXX_LIBRARIES})
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS PLUMBLINE_VERSION="${PROJECT_VERSION}")
