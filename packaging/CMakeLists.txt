install(FILES plumbline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES plumbline-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME plumbline.xml)
install(FILES ../resources/icons/plumbline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../README.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME plumbline)
set(CPACK_PACKAGE_CONTACT "The Plumbline developers")
set(CPACK_PACKAGE_DESCRIPTION
    "Plumbline imports a dam's readings, models them, compares the models honestly,\nwatches new readings and prints the report.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, where dpkg-shlibdeps cannot see it. Of OpenBLAS's builds, the OpenMP one is tested.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-wqy-microhei, libopenblas0-openmp")
include(CPack)
