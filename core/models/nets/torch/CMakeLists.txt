file(RELATIVE_PATH folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/plumbline)
set_property(SOURCE ../own_network.cpp TARGET_DIRECTORY core_models PROPERTY COMPILE_DEFINITIONS
    PLUMBLINE_TORCH_MODULE="plumbline-torch${CMAKE_SHARED_MODULE_SUFFIX}" PLUMBLINE_MODULE_FOLDER="${folder}")

option(PLUMBLINE_LIBTORCH "Build the regressor own-network, if libtorch is found" ON)
find_library(TORCH_LIBRARY torch_cpu)
find_library(C10_LIBRARY c10)
find_path(TORCH_API_INCLUDES torch/torch.h PATH_SUFFIXES torch/csrc/api/include)
if(NOT (PLUMBLINE_LIBTORCH AND TORCH_LIBRARY AND C10_LIBRARY AND TORCH_API_INCLUDES))
    message(NOTICE "Building without libtorch: the regressor own-network will be missing, and nothing else.")
    return()
endif()

# clang cannot read libtorch 1.13 as C++20, so whatever includes it is C++17.
add_library(plumbline_libtorch INTERFACE)
target_include_directories(plumbline_libtorch SYSTEM INTERFACE ${TORCH_API_INCLUDES})
target_link_libraries(plumbline_libtorch INTERFACE ${TORCH_LIBRARY} ${C10_LIBRARY} Boost::headers)

add_library(plumbline-torch MODULE layered_network.cpp)
target_include_directories(plumbline-torch PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(plumbline-torch PRIVATE plumbline_libtorch)
set_target_properties(plumbline-torch PROPERTIES
    CXX_STANDARD 17 PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
install(TARGETS plumbline-torch LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/plumbline)
if(NOT PLUMBLINE_SANITIZE) # The fuzzers train nothing.
    add_dependencies(core_models plumbline-torch)
endif()
