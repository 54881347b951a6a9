# Each rows/NAME.cpp becomes the program bench_NAME, whose peer is rows/NAME.py.
add_library(bench_main OBJECT main.cpp row.cpp)
target_link_libraries(bench_main PUBLIC core_study)
plumbline_share_headers(bench_main core)

file(GLOB rows CONFIGURE_DEPENDS rows/*.cpp)
foreach(source ${rows})
    cmake_path(GET source STEM row)
    add_executable(bench_${row} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(bench_${row} PRIVATE bench_main)
    plumbline_share_headers(bench_${row} core)
endforeach()
