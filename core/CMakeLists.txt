# The public part, which is installed as Worldjar::Core. It needs nothing but Qt Core.
add_library(worldjar_records STATIC)
add_library(Worldjar::Core ALIAS worldjar_records)
worldjar_add_unit(worldjar_records text records system include/worldjar)
set_target_properties(worldjar_records PROPERTIES EXPORT_NAME Core OUTPUT_NAME WorldjarCore POSITION_INDEPENDENT_CODE ON)
target_compile_features(worldjar_records PUBLIC cxx_std_23)
target_compile_definitions(worldjar_records PRIVATE XXH_INLINE_ALL)
target_include_directories(worldjar_records PRIVATE ${PROJECT_SOURCE_DIR} ${xxhash_INCLUDE_DIRS}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(worldjar_records PUBLIC Qt6::Core)

add_library(worldjar_core STATIC)
worldjar_add_unit(worldjar_core dice balance making)
worldjar_add_unit(worldjar_core world jar edits)
worldjar_add_unit(worldjar_core map map/spawns map/reach map/reshape)
worldjar_add_unit(worldjar_core map/generate map/rows)
worldjar_add_unit(worldjar_core layout search atlas play)
worldjar_add_unit(worldjar_core store check)
worldjar_add_unit(worldjar_core table proof page)
worldjar_add_unit(worldjar_core changes changes/records changes/merge changes/disk)
worldjar_add_unit(worldjar_core changes/maps)
worldjar_add_unit(worldjar_core changes/review changes/git)
worldjar_add_unit(worldjar_core wolfmud wolfmud/zone)
worldjar_add_unit(worldjar_core wolfmud/edits wolfmud/transfer wolfmud/play)
worldjar_add_unit(worldjar_core wolfmud/rules)
worldjar_add_unit(worldjar_core circle circle/world)
worldjar_add_unit(worldjar_core circle/files circle/rules)
worldjar_add_unit(worldjar_core circle/scripts circle/scripts/checks)
worldjar_add_unit(worldjar_core circle/edits circle/transfer)
worldjar_add_unit(worldjar_core circle/source circle/play circle/combat games)
# On their own, so that a program which serves nothing need not load the network libraries.
set_source_files_properties(play/server.cpp play/telnet_stream.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(worldjar_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(worldjar_core PUBLIC Worldjar::Core Qt6::Concurrent Qt6::Network PRIVATE PkgConfig::telnet KF6::SonnetCore)
target_precompile_headers(worldjar_core PRIVATE
    <QCoreApplication> <QDir> <QHash> <QJsonObject> <QMap> <QRect> <QRegularExpression> <QSet>
    <algorithm> <expected> <functional> <mutex> <ranges> <stop_token>)

file(GLOB legends CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/legends/*.wrj ${PROJECT_SOURCE_DIR}/resources/scripts/*.wrj
    ${PROJECT_SOURCE_DIR}/resources/pages/*.wrj ${PROJECT_SOURCE_DIR}/resources/recipes/*.wrj)
qt_add_resources(worldjar_core legends PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${legends})
file(GLOB_RECURSE new_world CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/tollgate/*)
list(FILTER new_world EXCLUDE REGEX "/\\.worldjar/")
qt_add_resources(worldjar_core new_world PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${new_world})
