if(NOT TARGET plumbline_libtorch)
    return()
endif()
find_package(hwy REQUIRED)

# The fused networks against libtorch's own. Like the module, this is C++17 and has no precompiled headers.
add_executable(test_core_autograd autograd_test.cpp)
target_link_libraries(test_core_autograd PRIVATE core_models plumbline_libtorch plumbline_light GTest::gtest_main hwy::hwy)
set_target_properties(test_core_autograd PROPERTIES CXX_STANDARD 17)
add_test(NAME test_core_autograd COMMAND test_core_autograd)
