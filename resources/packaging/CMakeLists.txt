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
install(FILES copyright DESTINATION ${data}/doc/worldjar)

# The manual pages and completions come from the programs' own help. Sanitized programs are never installed.
if(NOT WORLDJAR_SANITIZE)
    find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
    set(help ${CMAKE_CURRENT_BINARY_DIR}/help)
    add_custom_command(OUTPUT ${help}/man/worldjar.1
        COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/from_help.py $<TARGET_FILE_DIR:worldjar> ${help}
        DEPENDS worldjar worldjar-cli from_help.py help_items.py manual_pages.py completions.py VERBATIM)
    add_custom_target(worldjar_help ALL DEPENDS ${help}/man/worldjar.1)
    install(DIRECTORY ${help}/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(DIRECTORY ${help}/bash/ DESTINATION ${data}/bash-completion/completions)
    install(DIRECTORY ${help}/zsh/ DESTINATION ${data}/zsh/site-functions)
endif()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Worldjar)
install(TARGETS worldjar_records EXPORT WorldjarTargets)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include/worldjar TYPE INCLUDE)
install(EXPORT WorldjarTargets NAMESPACE Worldjar:: DESTINATION ${package})
write_basic_package_version_file(WorldjarConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES WorldjarConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/WorldjarConfigVersion.cmake DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME worldjar)
set(CPACK_PACKAGE_CONTACT "The Worldjar project <>") # the owner has given no address yet
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for the worlds of text games")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Worldjar edits WolfMUD zones and CircleMUD and tbaMUD worlds as a graph and
forms, paints Dragon's Spine maps, and works out the odds of dice. It checks a
world as you type, and lets you walk it. It saves the games' own text files,
and leaves every byte that you did not change as it was.

This package has the editor, the worldjar-cli command, and a static C++
library that reads Worldjar's binary records.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGING_INSTALL_PREFIX /usr)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: plugins, a font and a dictionary.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-svg-plugins, qt6-qpa-plugins, sonnet6-plugins, fonts-dejavu-core, hunspell-en-gb")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-wqy-microhei, qt6-base-dev")
include(CPack)
