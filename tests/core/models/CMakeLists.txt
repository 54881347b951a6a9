plumbline_tests(USES core_models)
