#include "app/grid/picture_dialog.h"

#include "app/forms/players_dialog.h"
#include "app/grid/level_inputs.h"

#include <QCheckBox>

namespace wj {

bool askAboutPicture(QWidget *parent, const MapState &state, MapPicture &picture)
{
    FormDialog dialog(parent, Tr::tr("Export Picture"));
    const QCheckBox *all = dialog.addCheck(Tr::tr("&All levels, on one sheet"), picture.levels.isEmpty());
    const LevelTicks levels(dialog, Tr::tr("Levels to draw"), state.map(), state.pickedLevels());
    levels.list()->setDisabled(all->isChecked());
    QObject::connect(all, &QCheckBox::toggled, levels.list(), &QWidget::setDisabled);
    const auto *scale =
        dialog.add(Tr::tr("Pi&xels to a cell"), numberBox(picture.cellPixels, 1, MapPicture::largestCell));
    const QCheckBox *grid = dialog.addCheck(Tr::tr("&Grid and coordinates"), picture.hasGrid);
    const QCheckBox *key = dialog.addCheck(Tr::tr("&Key to the glyphs"), picture.hasKey);
    QCheckBox *markers = dialog.addCheck(Tr::tr("&Bosses, lairs, artifacts and pins"), picture.hasMarkers);
    const QCheckBox *players = dialog.addCheck(Tr::tr("For &players"), picture.isForPlayers);
    const QCheckBox *plain =
        dialog.addCheck(Tr::tr("Plain &walls and floors, without letters"), picture.isPlain);
    markers->setDisabled(players->isChecked());
    QObject::connect(players, &QCheckBox::toggled, markers, &QWidget::setDisabled);
    dialog.addHint(Tr::tr("A players’ picture disguises secret doors and traps, and leaves out "
                          "spawns and what lies only behind a secret. The next step shows what that is."));
    const bool isAccepted = dialog.run([&] {
        const QList<int> ticked = all->isChecked() ? QList<int>() : levels.ticked();
        if (ticked.isEmpty() && !all->isChecked())
            return Tr::tr("Tick at least one level.");
        picture = {ticked,
                   scale->value(),
                   grid->isChecked(),
                   key->isChecked(),
                   markers->isChecked(),
                   players->isChecked(),
                   {},
                   plain->isChecked()};
        return QString();
    });
    return isAccepted
           && (!picture.isForPlayers
               || reviewForPlayers(state.workspace(), parent, state.document(), PlayersPurpose::Exporting));
}

} // namespace wj
