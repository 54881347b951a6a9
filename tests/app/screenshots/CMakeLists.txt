add_executable(screenshots main.cpp)
target_link_libraries(screenshots PRIVATE app_window)
plumbline_share_headers(screenshots gui plumbline_gui)
