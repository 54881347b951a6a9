find_package(TBB REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
pkg_check_modules(XXHash REQUIRED IMPORTED_TARGET libxxhash)

plumbline_library(USES plumbline_common PRIVATE TBB::tbb PkgConfig::XXHash fmt::fmt Qt6::Core)
target_compile_definitions(core_base PRIVATE PLUMBLINE_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
if(NOT WIN32)
    find_package(OpenMP REQUIRED COMPONENTS CXX)
    pkg_check_modules(Acl REQUIRED IMPORTED_TARGET libacl)
    target_link_libraries(core_base PRIVATE PkgConfig::Acl ${OpenMP_CXX_LIBRARIES})
endif()
qt_add_translations(core_base TS_FILES ${PROJECT_SOURCE_DIR}/translations/plumbline_zh_CN.ts
                    RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)
