find_package(hwy REQUIRED)
find_package(xgboost REQUIRED)
find_library(SVM_LIBRARY svm REQUIRED)
pkg_check_modules(LAPACKE REQUIRED IMPORTED_TARGET lapacke)

plumbline_library(
    FOLDERS gp kernel nets trees
    USES core_base core_factors core_scoring
    PRIVATE PkgConfig::LAPACKE hwy::hwy xgboost::xgboost nlohmann_json::nlohmann_json ${SVM_LIBRARY}
            ${CMAKE_DL_LIBS})
add_subdirectory(nets/torch)
