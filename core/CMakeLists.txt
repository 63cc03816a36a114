add_library(worldjar_core STATIC)
add_library(Worldjar::Core ALIAS worldjar_core)
worldjar_add_folders(worldjar_core include/worldjar text records dice jar map zone world store check play)
target_include_directories(worldjar_core PUBLIC include ${PROJECT_SOURCE_DIR})
target_link_libraries(worldjar_core PUBLIC Qt6::Core Qt6::Concurrent Qt6::Network PRIVATE PkgConfig::xxhash PkgConfig::telnet)
target_precompile_headers(worldjar_core PRIVATE
    <QCoreApplication> <QDir> <QHash> <QMap> <QRect> <QSet> <algorithm> <expected> <ranges>)

file(GLOB legends CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/legends/*.wrj)
qt_add_resources(worldjar_core legends PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${legends})
