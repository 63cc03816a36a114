#include "app/balance/fighter_pane.h"

#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/widgets/progress.h"

#include <QMenu>
#include <QWhatsThis>

namespace wj {
namespace {

constexpr int mostNumbers = 6; ///< that any game's player has

QString pickerTextOf(const balance::Listed &listed)
{
    return printable(u"%1 %2 (%3)"_s.arg(listed.ref, listed.name, listed.zone));
}

} // namespace

FighterPane::FighterPane(Workspace &workspace) : m_workspace(workspace)
{
    QPushButton *add = pushButton(tr("Add Gear…"), [this] { chooseGear(); });
    add->setIcon(icon("list-add"));
    m_button->setAccessibleName(tr("Fighter"));
    m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_level->setAccessibleName(tr("The fighter’s level"));
    m_gearList->setAccessibleName(tr("The fighter’s gear"));
    m_gearList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_gearList->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_figures->setAccessibleName(tr("The fighter’s figures"));
    m_numbers->setContentsMargins({});
    m_numbers->setVerticalSpacing(2);
    m_numbers->addRow(plainLabel(tr("Before abilities and gear count:"), QPalette::PlaceholderText));
    for (int row = 0; row < mostNumbers; ++row) {
        QLineEdit *box = m_boxes.emplace_back(lineEdit({}));
        m_numbers->addRow(new QLabel, box);
        connect(box, &QLineEdit::textEdited, this, [this, row, box](const QString &text) {
            m_question.typed[m_keys[row]] = text;
            if (text.trimmed().isEmpty() || text.trimmed() == box->placeholderText())
                m_question.typed.remove(m_keys[row]);
            announce();
        });
    }
    QBoxLayout *who = rowOf({m_button, m_level, m_kits});
    who->setStretch(0, 1);
    setLayout(columnOf({m_doubt, widgetOf(who), m_figures, widgetOf(rowOf({add, m_remove, m_assumptions})),
                        m_gearList, widgetOf(m_numbers), nullptr}));
    layout()->setContentsMargins(0, 0, 4, 0);
    setFocusProxy(m_button);

    connect(m_level, &QSpinBox::valueChanged, this, [this](int level) {
        m_question.player.level = level;
        announce();
    });
    connect(m_assumptions, &QToolButton::clicked, this, [button = m_assumptions] {
        QWhatsThis::showText(button->mapToGlobal(button->rect().bottomLeft()), button->toolTip(), button);
    });
    connect(m_kits->menu(), &QMenu::aboutToShow, this, [this] { fillKitMenu(m_kits->menu()); });
    refresh();
}

void FighterPane::chooseFighter()
{
    const auto rules = world().game().makeCombatRules(world());
    QList<balance::Mobile> mobiles;
    runWithProgress(this, tr("Finding the mobiles…"), [&](Progress &) { mobiles = rules->mobiles(); });
    const auto take = [this](RecordId mobile, const QString &role) {
        return [this, mobile, role] {
            m_question.mobile = mobile;
            m_question.player.role = role;
            announce();
        };
    };
    QList<Picker::Item> items;
    for (const auto &[role, label] : rules->careers().classes)
        items.append({{}, label, tr("a typical player"), take(RecordId::None, role)});
    if (items.isEmpty())
        items.append({{}, rules->careers().titleOf({}), {}, take(RecordId::None, {})});
    for (const balance::Mobile &mobile : std::as_const(mobiles))
        items.append({icon(RecordKind::Mobile), pickerTextOf(mobile),
                      mobile.level ? tr("level %1").arg(*mobile.level) : QString(),
                      take(world().idOf(mobile.record), m_question.player.role)});
    new Picker(this, tr("Who fights?"), Picker::among(items));
}

void FighterPane::chooseGear()
{
    const auto rules = world().game().makeCombatRules(world());
    QList<balance::Gear> all;
    runWithProgress(this, tr("Finding the gear…"), [&](Progress &) { all = rules->gear(); });
    QList<Picker::Item> items;
    for (const balance::Gear &gear : std::as_const(all))
        items.append({icon(RecordKind::Item), pickerTextOf(gear), printable(gear.figures.left(36)),
                      [this, id = world().idOf(gear.record)] { give(id); }});
    new Picker(this, tr("Weapon or armour"), Picker::among(items));
}

void FighterPane::fillKitMenu(QMenu *menu)
{
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu *>());
    auto *forget = new QMenu(tr("&Forget"), menu);
    for (const kits::Kit &kit : kits::read(world())) {
        menu->addAction(withoutMnemonic(kit.name), this, [this, kit] {
            const Result<balance::Question> question = balance::questionFor(world(), kit);
            if (!question)
                return emit m_workspace.refused(question.error());
            m_question = *question;
            m_kitName = kit.name;
            announce();
            if (!kit.lost.isEmpty())
                emit m_workspace.refused(balance::lostGearText(kit));
        });
        forget->addAction(withoutMnemonic(kit.name), this, [this, kit] {
            m_workspace.perform(tr("Forget Kit"),
                                kits::forget(world(), m_workspace.settingsJar(kits::jarName), kit.name));
        });
    }
    menu->addSeparator();
    menu->addAction(tr("&Keep as a Kit…"), this, &FighterPane::saveKit)
        ->setEnabled(m_question.mobile == RecordId::None);
    menu->addMenu(forget)->setEnabled(!forget->isEmpty());
}

void FighterPane::saveKit()
{
    FormDialog dialog(this, tr("Keep as a Kit"));
    QLineEdit *name = dialog.addLine(tr("&Name"));
    name->setText(m_kitName);
    name->selectAll();
    dialog.addHint(
        tr("This player and its gear are saved with the world, in place of any kit of that name."));
    Result<Edit> edit;
    const DocumentId jar = m_workspace.settingsJar(kits::jarName);
    const QString player = world().game().makeCombatRules(world())->careers().textOf(m_question.player);
    if (dialog.run([&] {
            edit = kits::save(world(), jar, {name->text(), player, m_question.typed, m_question.gear});
            return edit.error_or(QString());
        })) {
        m_kitName = name->text();
        m_workspace.perform(tr("Keep Kit"), edit);
    }
}

void FighterPane::give(RecordId gear)
{
    m_question.gear.append(gear);
    announce();
}

void FighterPane::takeAway()
{
    m_question.gear.removeAt(m_gearList->currentRow() < 0 ? m_question.gear.size() - 1
                                                          : m_gearList->currentRow());
    announce();
}

void FighterPane::announce()
{
    refresh();
    emit changed();
}

void FighterPane::reset()
{
    m_question = {};
    m_kitName.clear();
    m_figures->clear();
    refresh();
}

void FighterPane::showNumbers(const QList<balance::Number> &numbers)
{
    m_keys = mapped(numbers, &balance::Number::key);
    m_numbers->setRowVisible(0, !numbers.isEmpty());
    for (int row = 0; row < m_boxes.size(); ++row) {
        const auto [key, label, text] = numbers.value(row);
        QLineEdit *box = m_boxes[row];
        m_numbers->setRowVisible(box, row < numbers.size());
        static_cast<QLabel *>(m_numbers->labelForField(box))->setText(label);
        box->setAccessibleName(tr("Fighter: %1").arg(label));
        box->setPlaceholderText(text);
        if (!box->hasFocus())
            box->setText(m_question.typed.value(key, text));
        QFont face = font();
        face.setBold(m_question.typed.contains(key));
        box->setFont(face);
    }
}

void FighterPane::refresh()
{
    const auto rules = world().game().makeCombatRules(world());
    const balance::Careers careers = rules ? rules->careers() : balance::Careers();
    const RecordAddress mobile = world().locate(m_question.mobile);
    if (!mobile.isValid())
        m_question.mobile = RecordId::None;
    const QString title =
        mobile.isValid() ? printable(titleOf(world(), mobile)) : careers.classOf(m_question.player);
    constexpr int roomForTitle = 130;
    m_button->setText(withoutMnemonic(fontMetrics().elidedText(title, Qt::ElideRight, roomForTitle)));
    m_button->setAccessibleDescription(title);
    m_button->setToolTip(plainToolTip(title + u'\n' + tr("Press to choose another fighter.")));
    const QSignalBlocker quiet(m_level);
    m_level->setPrefix(tr("Level "));
    m_level->setMaximum(careers.highestLevel);
    if (m_level->value() != m_question.player.level)
        m_level->setValue(m_question.player.level);
    m_level->setVisible(!mobile.isValid() && careers.highestLevel > 1);
    showNumbers(rules && !mobile.isValid() ? rules->playerNumbers(m_question.player)
                                           : QList<balance::Number>());
    m_assumptions->setAccessibleDescription(rules ? rules->assumptions() : QString());
    m_assumptions->setToolTip(plainToolTip(m_assumptions->accessibleDescription()));
    m_doubt->tell(Severity::Warning, rules ? rules->doubt() : QString());
    setEnabled(rules != nullptr);

    m_question.gear.removeIf([this](RecordId gear) { return !world().locate(gear).isValid(); });
    m_gearList->clear();
    for (const RecordId gear : std::as_const(m_question.gear))
        m_gearList->addItem(printable(titleOf(world(), world().locate(gear))));
    m_gearList->setFixedHeight(m_gearList->count() * std::max(0, m_gearList->sizeHintForRow(0))
                               + 2 * m_gearList->frameWidth());
    m_gearList->setVisible(!m_question.gear.isEmpty());
    m_remove->setVisible(!m_question.gear.isEmpty());
}

void FighterPane::describe(const balance::Survey &survey)
{
    QStringList lines{survey.champion().figures};
    for (const RecordAddress gear : survey.champion().unusedGear)
        lines.append(tr("There is no room for %1.").arg(printable(titleOf(survey.world(), gear))));
    m_figures->setText(lines.join(u'\n'));
}

} // namespace wj
