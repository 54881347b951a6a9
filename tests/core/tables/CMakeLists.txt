plumbline_tests(USES core_import Qt6::Core)
