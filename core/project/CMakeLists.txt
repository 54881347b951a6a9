find_package(HDF5 REQUIRED COMPONENTS C)
pkg_check_modules(XXHash REQUIRED IMPORTED_TARGET libxxhash)

plumbline_library(USES core_study core_watch FOLDERS migrations storage
                  PRIVATE Qt6::Core fmt::fmt nlohmann_json::nlohmann_json HDF5::HDF5 PkgConfig::XXHash)
