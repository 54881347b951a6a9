if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(plumbline-launcher EXCLUDE_FROM_ALL main.cpp)
    target_link_options(plumbline-launcher PRIVATE -static -Wl,--gc-sections)
endif()
