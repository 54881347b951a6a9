if(WIN32) # packaging/windows/build gathers its own files.
    return()
endif()

install(FILES linux/plumbline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/plumbline-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME plumbline.xml)
install(FILES ../resources/icons/plumbline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline)

# The system's C++ runtime may be older than the compiler's, so the programs take their own with them.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(folder ${CMAKE_INSTALL_LIBDIR}/plumbline)
    foreach(library libstdc++.so.6 libgcc_s.so.1 libgomp.so.1)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
                        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        file(REAL_PATH ${path} path)
        install(FILES ${path} DESTINATION ${folder} RENAME ${library})
    endforeach()
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR})
    set_target_properties(plumbline plumbline-cli PROPERTIES INSTALL_RPATH $ORIGIN/${folder})
endif()
