include(CMakePackageConfigHelpers)
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS worldjar worldjar-cli)
install(FILES worldjar.desktop DESTINATION ${data}/applications)
install(FILES worldjar.xml DESTINATION ${data}/mime/packages)
install(FILES org.worldjar.Worldjar.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${resources}/icons/worldjar.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(DIRECTORY ${resources}/syntax DESTINATION ${data}/org.kde.syntax-highlighting)
install(DIRECTORY ${resources}/manual ${resources}/example DESTINATION ${data}/doc/worldjar)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Worldjar)
install(TARGETS worldjar_records EXPORT WorldjarTargets)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include/worldjar TYPE INCLUDE)
install(EXPORT WorldjarTargets NAMESPACE Worldjar:: DESTINATION ${package})
write_basic_package_version_file(WorldjarConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES WorldjarConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/WorldjarConfigVersion.cmake DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME worldjar)
set(CPACK_PACKAGE_CONTACT "The Worldjar project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for the worlds of text games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Paints Dragon's Spine maps, edits WolfMUD zones in forms and previews dice.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_STRIP_FILES ON)
# Debian 13's names. dpkg-shlibdeps cannot work them out, as the SDK has no package database.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.38), libstdc++6 (>= 14), libqt6core6t64 (>= 6.8), libqt6gui6, libqt6widgets6, \
libqt6network6, libqt6concurrent6, libqt6svg6, qt6-qpa-plugins, libkf6syntaxhighlighting6, libkf6sonnetcore6, libkf6breezeicons6, \
libtelnet2, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "sonnet6-plugins, hunspell-en-gb, qt6-svg-plugins, qt6-translations-l10n, qt6-wayland")
include(CPack)
