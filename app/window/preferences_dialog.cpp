#include "app/window/preferences_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/path_input.h"
#include "core/games/games.h"
#include "core/store/guarded_process.h"

#include <QCheckBox>
#include <QDir>
#include <QFontComboBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace wj {

void editPreferences(QWidget *parent, Preferences &preferences)
{
    const Preferences::Values old = preferences.values();
    FormDialog dialog(parent, Tr::tr("Preferences"));
    QComboBox *theme = dialog.add(Tr::tr("&Theme"), comboBox(Tr::tr("Theme")));
    theme->addItems(
        {Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")}); // in the order of Qt::ColorScheme
    theme->setCurrentIndex(int(old.theme));
    auto *family = dialog.add(Tr::tr("Fixed-width &font"), new QFontComboBox);
    family->setFontFilters(QFontComboBox::MonospacedFonts);
    family->setCurrentFont(preferences.fixedFont());
    const QString shownFamily = family->currentFont().family();
    auto *size = dialog.add(Tr::tr("Its &size"), numberBox(old.fontSize, 6, 48));
    QComboBox *language = dialog.add(Tr::tr("&Language, from the next start"), comboBox(Tr::tr("Language")));
    language->addItem(Tr::tr("As the system"));

    for (const QFileInfo &file : QDir(u":/i18n"_s).entryInfoList({u"worldjar_*.qm"_s})) {
        const QString code = file.baseName().section(u'_', 1);
        language->addItem(code == u"en" ? u"English"_s : QLocale(code).nativeLanguageName(), code);
    }
    language->setCurrentIndex(std::max(language->findData(old.language), 0));
    auto *wheel = dialog.addCheck(Tr::tr("The &wheel zooms, and scrolls with Ctrl"), old.wheelZooms);
    QMap<QString, PathInput *> servers;
    for (const GameInfo &game : games()) {
        if (!game.server)
            continue;
        const QString name = Tr::tr("%1 server").arg(game.title);
        servers[game.id] = dialog.add(name, new PathInput(PathInput::File, name));
        servers[game.id]->setPath(preferences.serverProgram(game.id));
    }
    dialog.run([&] {
        for (const auto &[game, input] : servers.asKeyValueRange()) {
            // A program that has since gone missing must not hold up the other choices.
            const bool isNew = !input->path().isEmpty() && input->path() != preferences.serverProgram(game);
            if (const auto checked = checkProgram(input->path()); isNew && !checked)
                return checked.error();
        }
        for (const auto &[game, input] : servers.asKeyValueRange())
            preferences.setServerProgram(game, input->path());
        const QString chosenFamily = family->currentFont().family();
        preferences.setValues({Qt::ColorScheme(theme->currentIndex()),
                               chosenFamily == shownFamily ? old.fontFamily : chosenFamily, size->value(),
                               language->currentData().toString(), wheel->isChecked()});
        return QString();
    });
}

void editShortcuts(QWidget *parent, Actions &actions)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Shortcuts"));
    dialog.resize(600, 520);
    QLineEdit *filter = lineEdit(Tr::tr("Filter commands"), Tr::tr("Filter commands"));
    auto *list = new QTreeWidget;
    list->setAccessibleName(Tr::tr("Commands"));
    list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys")});
    list->setRootIsDecorated(false);
    list->header()->resizeSection(0, 340);
    for (const QAction *action : actions.all())
        new QTreeWidgetItem(list,
                            {Actions::title(action),
                             QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
    auto *keys = new QKeySequenceEdit;
    keys->setAccessibleName(Tr::tr("New keys"));
    keys->setMaximumSequenceLength(1);
    auto *none = new QPushButton(Tr::tr("&No Keys"));
    auto *reset = new QPushButton(Tr::tr("&Default"));
    QLabel *note = plainLabel(Tr::tr("Choose a command, then press its new keys in the box."));
    auto *buttons = dialogButtons(&dialog, QDialogButtonBox::Close);
    dialog.setLayout(columnOf({filter, list, widgetOf(rowOf({keys, none, reset})), note, buttons}));
    dialog.layout()->setContentsMargins(10, 10, 10, 10);
    list->setCurrentItem(list->topLevelItem(0));
    // Enter goes on to the key box, and presses no button.
    for (QPushButton *button : dialog.findChildren<QPushButton *>())
        button->setAutoDefault(false);
    QObject::connect(filter, &QLineEdit::returnPressed, keys, qOverload<>(&QWidget::setFocus));
    QObject::connect(list, &QTreeWidget::itemActivated, keys, qOverload<>(&QWidget::setFocus));

    const auto chosen = [&] {
        return actions.all().value(list->currentIndex().row(), actions.all().first());
    };
    const auto assign = [&](const QList<QKeySequence> &wanted) {
        for (const QKeySequence &one : wanted) {
            if (const QAction *other = actions.clash(chosen(), one))
                return note->setText(
                    Tr::tr("“%1” has those keys. Take them from it first.").arg(Actions::title(other)));
        }
        actions.setKeys(chosen(), wanted);
        list->topLevelItem(int(actions.all().indexOf(chosen())))
            ->setText(1, QKeySequence::listToString(wanted, QKeySequence::NativeText));
        note->clear();
    };
    QObject::connect(keys, &QKeySequenceEdit::editingFinished, &dialog, [&] {
        const QKeySequence pressed = keys->keySequence();
        keys->clear();
        // Every view and dialog needs these two, so they only leave the box.
        if (QList<QKeySequence>{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter}.contains(pressed))
            list->setFocus();
        else if (!pressed.isEmpty())
            assign({pressed});
    });
    QObject::connect(none, &QPushButton::clicked, &dialog, [&] { assign({}); });
    QObject::connect(reset, &QPushButton::clicked, &dialog, [&] { assign(Actions::defaultKeys(chosen())); });
    QObject::connect(filter, &QLineEdit::textChanged, &dialog, [&](const QString &text) {
        for (QTreeWidgetItemIterator item(list); *item; ++item)
            (*item)->setHidden(
                !((*item)->text(0) + u' ' + (*item)->text(1)).contains(text, Qt::CaseInsensitive));
        QTreeWidgetItem *first = *QTreeWidgetItemIterator(list, QTreeWidgetItemIterator::NotHidden);
        list->setCurrentItem(first);
        keys->parentWidget()->setEnabled(first);
    });
    dialog.exec();
    QObject::disconnect(keys, nullptr, &dialog, nullptr);
}

} // namespace wj
