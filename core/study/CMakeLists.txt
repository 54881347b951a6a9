plumbline_library(USES core_record core_factors core_models core_scoring core_modes
                  PRIVATE nlohmann_json::nlohmann_json Qt6::Core)
