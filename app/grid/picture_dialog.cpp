#include "app/grid/picture_dialog.h"

#include "app/forms/players_dialog.h"
#include "app/grid/level_inputs.h"

#include <QCheckBox>
#include <QListWidget>

namespace wj {

bool askAboutPicture(QWidget *parent, const MapState &state, MapPicture &picture)
{
    FormDialog dialog(parent, Tr::tr("Export Picture"));
    const QCheckBox *all = dialog.addCheck(Tr::tr("&All levels, on one sheet"), picture.levels.isEmpty());
    auto *levels = dialog.add({}, new QListWidget);
    levels->setAccessibleName(Tr::tr("Levels to draw"));
    levels->setDisabled(all->isChecked());
    QObject::connect(all, &QCheckBox::toggled, levels, &QWidget::setDisabled);
    const QList<int> heights = state.map().heights();
    for (const int z : heights) {
        auto *item = new QListWidgetItem(
            printable(u"%1  %2"_s.arg(z).arg(state.map().level(z).header().name.value_or(QString()))),
            levels);
        item->setCheckState(z == state.z() ? Qt::Checked : Qt::Unchecked);
    }
    levels->setCurrentRow(int(heights.indexOf(state.z())));
    const auto *scale =
        dialog.add(Tr::tr("Pi&xels to a cell"), numberBox(picture.cellPixels, 1, MapPicture::largestCell));
    const QCheckBox *grid = dialog.addCheck(Tr::tr("&Grid and coordinates"), picture.hasGrid);
    const QCheckBox *key = dialog.addCheck(Tr::tr("&Key to the glyphs"), picture.hasKey);
    QCheckBox *markers = dialog.addCheck(Tr::tr("&Bosses, lairs, artifacts and pins"), picture.hasMarkers);
    const QCheckBox *players = dialog.addCheck(Tr::tr("For &players"), picture.isForPlayers);
    markers->setDisabled(players->isChecked());
    QObject::connect(players, &QCheckBox::toggled, markers, &QWidget::setDisabled);
    dialog.addHint(Tr::tr("A players’ picture disguises secret doors and traps, and leaves out "
                          "spawns and what lies only behind a secret. The next step shows what that is."));
    const bool isAccepted = dialog.run([&] {
        QList<int> ticked;
        for (int row = 0; !all->isChecked() && row < levels->count(); ++row) {
            if (levels->item(row)->checkState() == Qt::Checked)
                ticked.append(heights[row]);
        }
        if (ticked.isEmpty() && !all->isChecked())
            return Tr::tr("Tick at least one level.");
        picture = {ticked,           scale->value(),       grid->isChecked(),
                   key->isChecked(), markers->isChecked(), players->isChecked()};
        return QString();
    });
    return isAccepted
           && (!picture.isForPlayers
               || reviewForPlayers(state.workspace(), parent, state.document(), PlayersPurpose::Exporting));
}

} // namespace wj
