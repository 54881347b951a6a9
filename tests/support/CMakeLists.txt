file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "gui_main")
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC core_record plumbline_testing)
target_compile_definitions(test_support PRIVATE PLUMBLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(test_gui_main STATIC gui_main.cpp)
target_link_libraries(test_gui_main PRIVATE plumbline_common plumbline_testing widgets_drawing)
