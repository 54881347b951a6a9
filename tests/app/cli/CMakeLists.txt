find_package(HDF5 REQUIRED COMPONENTS C)
plumbline_tests(USES core_import HDF5::HDF5 Qt6::Core nlohmann_json::nlohmann_json)
target_compile_definitions(test_app_cli PRIVATE PLUMBLINE_CLI="$<TARGET_FILE:plumbline-cli>")
add_dependencies(test_app_cli plumbline-cli)
