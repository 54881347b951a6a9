find_package(CLI11 REQUIRED)

plumbline_library(GUI USES core_import widgets_report nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11 fmt::fmt)

add_executable(plumbline-cli program/main.cpp)
target_link_libraries(plumbline-cli PRIVATE app_cli)
plumbline_describe_program(plumbline-cli)
install(TARGETS plumbline-cli)
