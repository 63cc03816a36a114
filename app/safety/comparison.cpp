#include "app/safety/comparison.h"

#include "app/widgets/changes_view.h"
#include "app/widgets/controls.h"
#include "core/world/clash_jar.h"

#include <QPlainTextEdit>

namespace wj {
namespace {

QWidget *changedFilesPane(const World &world, const QString &title,
                          const std::function<FileState(const Document &)> &version)
{
    QComboBox *files = comboBox(Tr::tr("%1: file").arg(title));
    QBoxLayout *column = columnOf({plainLabel(title), files, new QWidget});
    QObject::connect(files, &QComboBox::currentIndexChanged, files, [=] {
        const Document &document = world[files->currentData().toInt()];
        delete column->itemAt(2)->widget();
        column->addWidget(changesView(title, document.savedBytes().value_or(QByteArray()),
                                      version(document).value_or(QByteArray())));
    });
    QWidget *pane = widgetOf(column);
    for (DocumentId id = 0; id < world.size(); ++id) {
        const Document &document = world[id];
        if (isSameState(version(document), document.savedBytes()) || isClashJar(world, document.path()))
            continue;
        files->addItem(printable(world.relativePath(id)), id);
        if (document.isModified() && document.isBehindDisk())
            files->setCurrentIndex(files->count() - 1);
    }
    return pane;
}

} // namespace

void compareWithDisk(QWidget *parent, const World &world)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Compare"));
    QBoxLayout *sides = rowOf({changedFilesPane(world, Tr::tr("Your changes"), &Document::state),
                               changedFilesPane(world, Tr::tr("Changes on disk"), &Document::bytesOnDisk)});
    dialog.setLayout(columnOf({widgetOf(sides), dialogButtons(&dialog, QDialogButtonBox::Close)}));
    dialog.layout()->setContentsMargins(10, 10, 10, 10);
    dialog.resize(1100, 480);
    dialog.exec();
}

} // namespace wj
