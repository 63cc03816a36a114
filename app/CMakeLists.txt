add_executable(worldjar-cli)
worldjar_add_folders(worldjar-cli cli)
target_link_libraries(worldjar-cli PRIVATE worldjar_core)

# All of the editor but main(), so that tests drive the real window.
add_library(worldjar_app STATIC)
worldjar_add_folders(worldjar_app workspace widgets drawing source grid grid/spawns grid/levels forms graph table
    proof review atlas search dice balance problems play safety clashes manual wolfmud circle window)
set_target_properties(worldjar_app PROPERTIES AUTOMOC ON)
target_link_libraries(worldjar_app PUBLIC worldjar_core Qt6::Widgets
    PRIVATE Qt6::Svg KF6::SyntaxHighlighting KF6::BreezeIcons worldjar_translations)
target_precompile_headers(worldjar_app PRIVATE
    <QApplication> <QComboBox> <QDialog> <QFormLayout> <QKeyEvent> <QLabel> <QLineEdit> <QMenuBar> <QMessageBox>
    <QPainter> <QPlainTextEdit> <QSettings> <QTimer> <QToolButton> <QTreeWidget> <QUndoStack> <QtConcurrentRun>
    <expected> <mutex> <ranges> <stop_token>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${resources}/atlas/* ${resources}/icons/* ${resources}/manual/* ${resources}/samples/saltmere/*)
list(FILTER bundled EXCLUDE REGEX "/\\.worldjar/")
qt_add_resources(worldjar_app bundled PREFIX / BASE ${resources} FILES ${bundled})
file(GLOB syntax CONFIGURE_DEPENDS ${resources}/syntax/*.xml)
qt_add_resources(worldjar_app syntax PREFIX /org.kde.syntax-highlighting/syntax-addons BASE ${resources}/syntax FILES ${syntax})

add_executable(worldjar)
worldjar_add_folders(worldjar main)
target_link_libraries(worldjar PRIVATE worldjar_app)
