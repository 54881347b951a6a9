# clang cannot read libtorch 1.13 as C++20, so whatever includes it is C++17.
find_library(TORCH_LIBRARY torch_cpu REQUIRED)
find_library(C10_LIBRARY c10 REQUIRED)
find_path(TORCH_API_INCLUDES torch/torch.h PATH_SUFFIXES torch/csrc/api/include REQUIRED)
add_library(plumbline_libtorch INTERFACE)
target_include_directories(plumbline_libtorch SYSTEM INTERFACE ${TORCH_API_INCLUDES})
target_link_libraries(plumbline_libtorch INTERFACE ${TORCH_LIBRARY} ${C10_LIBRARY} Boost::headers)

add_library(plumbline-torch MODULE autograd.cpp)
target_include_directories(plumbline-torch PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(plumbline-torch PRIVATE plumbline_libtorch)
set_target_properties(plumbline-torch PROPERTIES
    CXX_STANDARD 17 PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
install(TARGETS plumbline-torch LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/plumbline)

file(RELATIVE_PATH folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/plumbline)
set_property(SOURCE ../gradient.cpp TARGET_DIRECTORY core_models PROPERTY COMPILE_DEFINITIONS
    PLUMBLINE_TORCH_MODULE="plumbline-torch${CMAKE_SHARED_MODULE_SUFFIX}" PLUMBLINE_MODULE_FOLDER="${folder}")
if(NOT PLUMBLINE_SANITIZE) # The fuzzers train nothing.
    add_dependencies(core_models plumbline-torch)
endif()
