#include "app/grid/levels/level_form.h"

#include "app/grid/level_inputs.h"
#include "app/widgets/controls.h"
#include "core/map/header_edits.h"

namespace wj {
namespace {

std::optional<QString> unlessEmpty(const QString &text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

void showChoice(QComboBox *box, const QString &value)
{
    if (!value.isEmpty() && box->findText(value) < 0)
        box->addItem(value);
    box->setCurrentIndex(value.isEmpty() ? 0 : box->findText(value));
}

} // namespace

LevelForm::LevelForm(MapState &state, const Actions &actions)
    : m_state(state), m_name(lineEdit(tr("Level name"), tr("Unnamed"))), m_place(plainLabel())
{
    setAccessibleName(tr("Level properties"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_parts->setToolTip(
        tr("Several headers share this z. The game takes the name and flags from the first."));
    m_form->addRow(tr("Header"), m_parts);
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("Place"), widgetOf(rowOf({m_place, toolButton(actions["level.move"])})));
    m_forest = addChoice(tr("Forest"), forestValues(),
                         [](Header &header, const QString &value) { header.forest = unlessEmpty(value); });
    m_light = addChoice(tr("Light"), lightValues(),
                        [](Header &header, const QString &value) { header.light = unlessEmpty(value); });
    m_alignment = addChoice(tr("Alignment"), alignmentValues(),
                            [](Header &header, const QString &value) { header.alignment = value.toUtf8(); });
    for (const HeaderFlag &flag : headerFlags()) {
        m_flags.append(new QCheckBox(Tr::tr(flag.label)));
        m_form->addRow(m_flags.last());
        connect(m_flags.last(), &QCheckBox::clicked, this, [this, &flag](bool isOn) {
            change([&](Header &header) {
                const Header old = header;
                header.flags.clear();
                for (const HeaderFlag &other : headerFlags()) {
                    if (&other == &flag ? isOn : old.has(other.name))
                        header.flags.append(other.name);
                }
            });
        });
    }
    m_form->addRow(pushButton(actions["level.comments"]));
    scrolling(widgetOf(m_form), this);

    useWorldHistory(m_name);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString &name) {
        const auto done = m_state.workspace().amend(m_name, tr("Rename Level"), [&](const World &world) {
            return editFor(world, [&](Header &header) {
                header.name = header.name || !name.isEmpty() ? std::optional(name) : std::nullopt;
            });
        });
        if (!done) {
            emit m_state.workspace().refused(done.error());
            refresh();
        }
    });
    connect(m_name, &QLineEdit::editingFinished, &state.workspace(), &Workspace::endTyping);
    connect(m_parts, &QComboBox::activated, this, &LevelForm::refresh);
    connect(&state, &MapState::leavingLevel, &state.workspace(), &Workspace::endTyping);
    connect(&state, &MapState::levelChanged, m_parts, &QComboBox::clear);
    connect(&state, &MapState::cellsChanged, this, &LevelForm::refresh);
}

int LevelForm::part() const
{
    const QList<int> parts = m_state.level().parts();
    return parts.value(m_parts->currentIndex(), parts.value(0, -1));
}

QComboBox *LevelForm::addChoice(const QString &label, const QList<QByteArrayView> &values,
                                const std::function<void(Header &, const QString &)> &set)
{
    QComboBox *box = comboBox(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem(tr("Not set"));
    for (const QByteArrayView value : values)
        box->addItem(toText(value));
    connect(box, &QComboBox::activated, this, [this, box, set](int index) {
        change([&](Header &header) { set(header, index == 0 ? QString() : box->currentText()); });
    });
    m_form->addRow(label, box);
    return box;
}

Result<Edit> LevelForm::editFor(const World &world, const std::function<void(Header &)> &change) const
{
    const MapFile &map = world[m_state.document()].map();
    Header header = map.parts()[part()].header;
    change(header);
    return editOf(m_state.document(), setHeader(map, part(), header));
}

void LevelForm::change(const std::function<void(Header &)> &change)
{
    m_state.workspace().perform(tr("Change Level Properties"), editFor(m_state.workspace().world(), change));
    refresh();
}

void LevelForm::refresh()
{
    const Level level = m_state.level();
    widget()->setEnabled(level.exists());
    const int shown = std::clamp(m_parts->currentIndex(), 0, std::max(int(level.parts().size()) - 1, 0));
    m_parts->clear();
    for (const int part : level.parts())
        m_parts->addItem(tr("Line %1").arg(m_state.map().parts()[part].line + 1));
    m_parts->setCurrentIndex(shown);
    m_form->setRowVisible(m_parts, level.parts().size() > 1);
    const MapPart current = level.exists() ? m_state.map().parts()[part()] : MapPart();
    const Header &header = current.header;
    if (m_name->text() != header.name.value_or(QString()))
        m_name->setText(header.name.value_or(QString()));
    m_place->setText(tr("x %1, y %2, z %3\n%4 × %5 cells")
                         .arg(header.x)
                         .arg(header.y)
                         .arg(header.z)
                         .arg(current.width)
                         .arg(current.rows.size()));
    showChoice(m_forest, header.forest.value_or(QString()));
    showChoice(m_light, header.light.value_or(QString()));
    showChoice(m_alignment, toText(header.alignment));
    for (qsizetype index = 0; index < m_flags.size(); ++index)
        m_flags[index]->setChecked(header.has(headerFlags()[index].name));
}

} // namespace wj
