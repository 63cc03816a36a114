#include "app/dice/saved_dice_menu.h"

#include "app/dice/readings.h"
#include "app/widgets/controls.h"
#include "core/dice/expression.h"
#include "core/edits/settings.h"

#include <QMenu>

namespace wj {
namespace {

void keepDice(Workspace &workspace, QLineEdit *box)
{
    FormDialog dialog(box, Tr::tr("Keep with the World"));
    const auto *name = dialog.addLine(Tr::tr("&Name"));
    dialog.run([&] {
        if (name->text().trimmed().isEmpty())
            return Tr::tr("Give it a name.");
        const DocumentId jar = workspace.settingsJar(settings::diceName);
        const Result<Edit> edit = settings::setNamedDice(
            workspace.world(), jar, {name->text(), diceMeant(workspace.world(), box->text())});
        if (!edit)
            return edit.error();
        workspace.perform(Tr::tr("Keep Dice"), edit);
        emit workspace.informed(
            Tr::tr("Other expressions can now use it as @%1.").arg(dice::nameFor(name->text())));
        return QString();
    });
}

void fillSavedMenu(QMenu *menu, Workspace &workspace, QLineEdit *box)
{
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu *>());
    const QList<settings::NamedDice> named = settings::namedDice(workspace.world());
    for (const settings::NamedDice &dice : named)
        menu->addAction(withoutMnemonic(dice.name) + u'\t' + withoutMnemonic(dice.text), box,
                        [box, dice] { box->setText(dice.text); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Keep with the World…"), box, [&workspace, box] { keepDice(workspace, box); })
        ->setEnabled(workspace.isOpen() && !box->text().trimmed().isEmpty());
    QMenu *forget = menu->addMenu(Tr::tr("&Forget"));
    forget->setEnabled(!named.isEmpty());
    for (const settings::NamedDice &dice : named) {
        forget->addAction(withoutMnemonic(dice.name), box, [&workspace, dice] {
            const DocumentId jar = workspace.settingsJar(settings::diceName);
            workspace.perform(Tr::tr("Forget Dice"),
                              settings::setNamedDice(workspace.world(), jar, {dice.name, {}}));
        });
    }
}

} // namespace

QToolButton *savedDiceButton(Workspace &workspace, const std::function<QLineEdit *()> &currentBox)
{
    QToolButton *button = menuButton("bookmarks", Tr::tr("Saved Expressions"));
    QObject::connect(button->menu(), &QMenu::aboutToShow, button, [button, &workspace, currentBox] {
        fillSavedMenu(button->menu(), workspace, currentBox());
    });
    return button;
}

} // namespace wj
