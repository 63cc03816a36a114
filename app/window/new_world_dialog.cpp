#include "app/window/new_world_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/path_input.h"
#include "core/games/games.h"
#include "core/store/new_world.h"

#include <QDir>
#include <QStandardPaths>

namespace wj {
QString unusedFolderFor(const QString &title)
{
    const QString stem =
        QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath(title);
    QString folder = stem;
    for (int number = 2; QFileInfo::exists(folder); ++number)
        folder = stem + u" %1"_s.arg(number);
    return folder;
}

std::optional<QString> createWorldAfterAsking(QWidget *parent, Document::Role firstFile)
{
    const QList<GameInfo> known = games();
    FormDialog dialog(parent, Tr::tr("New World"));
    QComboBox *game = dialog.add(Tr::tr("&Game"), comboBox(Tr::tr("Game")));
    auto *folder = dialog.add(Tr::tr("&Folder"), new PathInput(PathInput::Folder, Tr::tr("Folder")));
    folder->setPath(unusedFolderFor(Tr::tr("My World")));
    QLabel *summary = dialog.add({}, plainLabel({}, QPalette::PlaceholderText));
    QObject::connect(game, &QComboBox::currentIndexChanged, summary, [&known, summary](int index) {
        summary->setText(known[index].summary + u' ' + Tr::tr("The folder is created if it does not exist."));
    });
    for (const GameInfo &one : known)
        game->addItem(one.title);
    if (const auto fitting = std::ranges::find(known, firstFile, &GameInfo::firstFile);
        fitting != known.end())
        game->setCurrentIndex(int(fitting - known.begin()));

    const bool isMade = dialog.run([&] {
        if (!QDir::isAbsolutePath(folder->path()))
            return Tr::tr("Give the whole path of the folder, starting with /.");
        return known[game->currentIndex()]
            .newWorld()
            .and_then([&](const WorldFiles &files) { return writeNewWorld(folder->path(), files); })
            .error_or(QString());
    });
    return isMade ? std::optional(folder->path()) : std::nullopt;
}

} // namespace wj
