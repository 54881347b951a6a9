cmake_minimum_required(VERSION 4.4)
project(Plumbline VERSION 0.2.0 LANGUAGES C CXX
        DESCRIPTION "Workbench for dam-safety monitoring data")

# The cross-compiler for Windows is a release behind, and is pinned in packaging/windows/recipes.sh.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT MINGW)
    message(FATAL_ERROR "Plumbline needs GCC 16, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(BUILD_TESTING "Build the tests" ON)
option(PLUMBLINE_BENCHMARKS "Build the benchmarks" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT MSVC)
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    # One setting for libraries and programs alike, so that they can share precompiled headers.
    # Nothing is interposed, and GCC would otherwise inline no function that has external linkage.
    add_compile_options(-fPIC $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

include(GNUInstallDirs)
include(packaging/targets.cmake)

find_package(PkgConfig REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg Charts PrintSupport)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)

add_library(plumbline_common INTERFACE)
target_include_directories(plumbline_common INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(plumbline_common INTERFACE Eigen3::Eigen Boost::headers PkgConfig::OpenBLAS)
# OpenBLAS picks its kernels at run time, so large products use AVX2 wherever the processor has it.
target_compile_definitions(plumbline_common INTERFACE EIGEN_USE_BLAS EIGEN_DONT_PARALLELIZE)

plumbline_add_folders(core widgets app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(packaging)
if(PLUMBLINE_SANITIZE)
    add_subdirectory(tests/sanitizers)
endif()
plumbline_check_includes()
