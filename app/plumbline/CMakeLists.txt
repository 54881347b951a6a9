add_executable(plumbline WIN32 main.cpp)
target_link_libraries(plumbline PRIVATE app_window)
plumbline_share_headers(plumbline gui plumbline_gui)
install(TARGETS plumbline)
