find_package(TBB REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
pkg_check_modules(XXHash REQUIRED IMPORTED_TARGET libxxhash)

plumbline_library(USES plumbline_common PRIVATE TBB::tbb PkgConfig::XXHash fmt::fmt ${OpenMP_CXX_LIBRARIES})
target_compile_definitions(core_base PRIVATE PLUMBLINE_VERSION="${PROJECT_VERSION}")
