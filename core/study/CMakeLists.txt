plumbline_library(FOLDERS simulation stages survey
                  USES core_record core_factors core_models core_scoring core_modes core_screening core_tuning
                       core_zoning
                  PRIVATE nlohmann_json::nlohmann_json Qt6::Core)

set(recipe_folder ${PROJECT_SOURCE_DIR}/resources/recipes)
file(GLOB recipes CONFIGURE_DEPENDS ${recipe_folder}/*)
qt_add_resources(core_study recipes PREFIX /recipes BASE ${recipe_folder} FILES ${recipes})
