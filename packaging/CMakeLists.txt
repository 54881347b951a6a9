if(WIN32) # packaging/windows/build gathers its own files.
    return()
endif()

install(FILES linux/plumbline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/plumbline-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME plumbline.xml)
install(FILES ../resources/icons/plumbline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline)
