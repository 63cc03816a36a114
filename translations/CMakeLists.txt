find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# The English file holds only plural forms. `translations/update` refreshes them all from the source.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_lrelease(TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
add_library(worldjar_translations STATIC)
qt_add_resources(worldjar_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
