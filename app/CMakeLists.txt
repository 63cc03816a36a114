add_executable(worldjar-cli)
worldjar_add_unit(worldjar-cli cli)
target_link_libraries(worldjar-cli PRIVATE worldjar_core)
target_precompile_headers(worldjar-cli REUSE_FROM worldjar_core)

# Painting runs for every frame, so it is optimised in full.
add_library(worldjar_drawing OBJECT)
worldjar_add_unit(worldjar_drawing drawing)
target_link_libraries(worldjar_drawing PRIVATE worldjar_core Qt6::Widgets Qt6::Svg)

# All of the editor but main(), so that tests drive the real window.
add_library(worldjar_app STATIC)
worldjar_add_unit(worldjar_app widgets workspace manual)
worldjar_add_unit(worldjar_app grid grid/spawns grid/levels)
worldjar_add_unit(worldjar_app grid/rows)
worldjar_add_unit(worldjar_app forms clashes page)
worldjar_add_unit(worldjar_app graph atlas)
worldjar_add_unit(worldjar_app table proof)
worldjar_add_unit(worldjar_app source review search problems safety)
worldjar_add_unit(worldjar_app dice balance play)
worldjar_add_unit(worldjar_app wolfmud circle)
worldjar_add_unit(worldjar_app window)
set_target_properties(worldjar_app PROPERTIES AUTOMOC ON)
target_link_libraries(worldjar_app PUBLIC worldjar_core Qt6::Widgets Qt6::Svg
    PRIVATE worldjar_drawing KF6::SyntaxHighlighting KF6::BreezeIcons worldjar_translations)
target_precompile_headers(worldjar_app PRIVATE
    <QApplication> <QComboBox> <QDialog> <QFormLayout> <QKeyEvent> <QLabel> <QLineEdit> <QMenuBar> <QMessageBox>
    <QCheckBox> <QDir> <QHeaderView> <QJsonObject> <QPainter> <QPlainTextEdit> <QPushButton> <QSettings> <QTimer>
    <QToolButton> <QTreeWidget> <QUndoStack> <QtConcurrentRun> <expected> <mutex> <ranges> <stop_token>)
# The views spend their time in Qt and in core. Optimising them less saves about two fifths of compiling them.
target_compile_options(worldjar_app PRIVATE $<$<CONFIG:Release>:-O1>)

# Makes a program of one folder and the editor, whose options it needs in order to share its precompiled headers.
function(worldjar_add_editor_program target folder)
    add_executable(${target})
    worldjar_add_unit(${target} ${folder})
    target_link_libraries(${target} PRIVATE worldjar_app)
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:worldjar_app,COMPILE_OPTIONS>)
    target_precompile_headers(${target} REUSE_FROM worldjar_app)
endfunction()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${resources}/atlas/* ${resources}/icons/* ${resources}/manual/* ${resources}/samples/saltmere/*)
list(FILTER bundled EXCLUDE REGEX "/\\.worldjar/")
qt_add_resources(worldjar_app bundled PREFIX / BASE ${resources} FILES ${bundled})
file(GLOB syntax CONFIGURE_DEPENDS ${resources}/syntax/*.xml)
qt_add_resources(worldjar_app syntax PREFIX /org.kde.syntax-highlighting/syntax-addons BASE ${resources}/syntax FILES ${syntax})

worldjar_add_editor_program(worldjar main)
