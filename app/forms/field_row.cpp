#include "app/forms/field_row.h"

#include "app/forms/list_editor.h"
#include "app/forms/prose_editor.h"
#include "app/forms/settings_editor.h"
#include "app/forms/value_editors.h"
#include "core/jar/values.h"
#include "core/text/limits.h"
#include "core/world/record_edits.h"

#include <QApplication>

namespace wj {
namespace {

bool isTypingIn(const FieldEditor *editor)
{
    return editor && editor->isAncestorOf(QApplication::focusWidget());
}

} // namespace

FieldRow::FieldRow(const Context &context, const FieldEditor::Field &field)
    : m_context(context), m_field(field), m_label(plainLabel(field.name))
{
    m_label->setToolTip(plainToolTip(help()));
    m_label->setContentsMargins(0, 4, 0, 0);
    m_more = toolButton("overflow-menu", tr("More for %1").arg(field.name));
    m_more->setToolTip(tr("More"));
    // Tab goes from one value to the next, or typing on would work this menu. It has a command of its own.
    m_more->setFocusPolicy(Qt::NoFocus);
    m_more->setStyleSheet(u"::menu-indicator { image: none }"_s);
    m_more->setPopupMode(QToolButton::InstantPopup);
    m_more->setMenu(new QMenu(m_more));
    connect(m_more->menu(), &QMenu::aboutToShow, this, [this] { fillMenu(m_more->menu()); });

    m_source = toolButton("template", tr("Go to the Prototype"),
                          [this] { emit m_field.workspace.reveal(Place::of(m_prototype, m_field.name)); });
    m_revert = toolButton("edit-undo", tr("Revert"), [this] { revertValue(); });
    QToolButton *takeOver = toolButton("document-edit", tr("Override"), [this] { overrideValue(); });
    for (QToolButton *button : {m_source, takeOver, m_revert})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_inheritance =
        widgetOf(columnOf({m_inherited, widgetOf(rowOf({m_source, takeOver, m_revert, nullptr}))}));
    m_inheritance->layout()->setSpacing(0);
    for (QWidget *note : std::initializer_list<QWidget *>{m_inheritance, m_complaint, m_problem})
        m_column->addWidget(note);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    const bool isWide = field.info && (field.info->type == FieldInfo::Prose || field.info->isStringList());
    grid->addWidget(m_label, 0, 0, Qt::AlignTop);
    isWide ? grid->addLayout(m_column, 1, 0, 1, 3) : grid->addLayout(m_column, 0, 1);
    grid->addWidget(m_more, 0, 2, Qt::AlignTop);
    grid->setColumnStretch(1, 1);
}

void FieldRow::showMenu()
{
    m_more->menu()->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
}

QString FieldRow::help() const
{
    if (m_field.info)
        return m_field.info->helpText();
    if (m_field.name.startsWith(u"Cmd_", Qt::CaseInsensitive))
        return tr("What the playtest answers to this verb. Dice in braces, such as {2d6}, are rolled. The "
                  "game ignores it.");
    return tr("Kept as plain text.");
}

bool FieldRow::fitsTypedEditor() const
{
    constexpr qsizetype mostRows = 60;
    constexpr qsizetype mostBodyParts = 8; // a row for each part of a whole body would fill the form
    if (!m_field.info || m_prefersText)
        return false;
    const QString value =
        m_field.workspace.world()[id().document].jar()[id().record].value(m_field.name).trimmed();
    switch (m_field.info->type) {
    case FieldInfo::Boolean:
        return values::boolean(value).has_value();
    case FieldInfo::Integer:
        return values::integer(value).has_value();
    case FieldInfo::Gender:
        return genders().contains(values::keyword(value));
    case FieldInfo::Prose:
        return true;
    case FieldInfo::Slots:
        return entriesOf(*m_field.info, value).size() <= (isTypingIn(m_typed) ? mostRows : mostBodyParts);
    default:
        return entriesOf(*m_field.info, value).size() <= mostRows;
    }
}

FieldEditor *FieldRow::makeTypedEditor() const
{
    switch (m_field.info->type) {
    case FieldInfo::Ref:
        return refEditor(m_field);
    case FieldInfo::Text:
    case FieldInfo::Aliases:
        return textEditor(m_field);
    case FieldInfo::Prose:
        return new ProseEditor(m_field);
    case FieldInfo::Boolean:
    case FieldInfo::Flag:
        return switchEditor(m_field);
    case FieldInfo::Integer:
        return integerEditor(m_field);
    case FieldInfo::Duration:
    case FieldInfo::Count:
    case FieldInfo::Port:
    case FieldInfo::Address:
        return checkedEditor(m_field);
    case FieldInfo::Damage:
        return damageEditor(m_field);
    case FieldInfo::Gender:
        return genderEditor(m_field);
    case FieldInfo::Settings:
        return new SettingsEditor(m_field);
    case FieldInfo::MapCell:
        return pinEditor(m_field, m_context.preferences.fixedFont());
    default:
        return new ListEditor(m_field);
    }
}

FieldEditor *FieldRow::adopt(FieldEditor *editor)
{
    m_column->insertWidget(0, editor);
    connect(editor, &FieldEditor::complained, this, [this](const QString &reason) {
        reason.isEmpty() ? m_complaint->hide() : m_complaint->tell(Severity::Error, reason);
    });
    return editor;
}

FieldEditor *FieldRow::suitableEditor()
{
    const auto made = [this](FieldEditor *&editor, const auto &make) {
        return editor ? editor : editor = adopt(make());
    };
    if (m_field.workspace.world()[id().document].jar()[id().record].sizeOf(m_field.name)
        > limits::formFieldBytes)
        return made(m_link, [this] { return sourceLink(m_field); });
    // The editor is not swapped under the hands of someone typing in it.
    if ((m_plain && m_plain->hasFocus()) || !fitsTypedEditor())
        return made(m_plain, [this] { return textEditor(m_field); });
    return made(m_typed, [this] { return makeTypedEditor(); });
}

void FieldRow::refresh()
{
    FieldEditor *editor = suitableEditor();
    editor->refresh();
    editor->show();
    setFocusProxy(editor);
    for (FieldEditor *other : {m_typed, m_plain, m_link}) {
        if (other && other != editor)
            other->hide();
    }
    if (editor == m_link)
        m_inheritance->hide();
    else
        showInheritance();
}

void FieldRow::showInheritance()
{
    constexpr qsizetype longestShown = 400;
    const Document &document = m_field.workspace.world()[id().document];
    const QString written = writtenValue(document.jar()[id().record], m_field.name).value_or(QString());
    m_prototype = {};
    for (const QStringView token : document.isZone() ? prototypeTokens(written) : QList<QStringView>()) {
        if (!m_prototype.isValid())
            m_prototype = {id().document, document.zone().find(token.sliced(1))};
    }
    m_inheritance->setVisible(m_prototype.isValid());
    if (!m_prototype.isValid())
        return;
    const Zone &zone = document.zone();
    const QString value = ownCopyOf(m_field.name, zone.value(id().record, m_field.name)).simplified();
    m_inherited->setText(
        tr("In effect: %1").arg(value.size() > longestShown ? value.first(longestShown) + u'…' : value));
    m_source->setText(withoutMnemonic(tr("From %1").arg(zone[m_prototype.record].ref.left(24))));
    m_revert->setVisible(!revertedValue(zone, id().record, m_field.name).isEmpty());
}

void FieldRow::overrideValue()
{
    m_field.workspace.perform(tr("Override %1").arg(m_field.name),
                              overrideField(m_field.workspace.world(), id(), m_field.name));
    setFocus();
}

void FieldRow::revertValue()
{
    m_field.workspace.perform(tr("Revert %1").arg(m_field.name),
                              revertField(m_field.workspace.world(), id(), m_field.name));
    setFocus();
}

void FieldRow::fillMenu(QMenu *menu)
{
    const Document &document = m_field.workspace.world()[id().document];
    menu->clear();
    if (m_field.info && m_field.info->type != FieldInfo::Prose && m_field.info->type != FieldInfo::Text) {
        QAction *asText = menu->addAction(tr("Edit as &Text"), this, [this](bool isOn) {
            m_prefersText = isOn;
            if (m_plain)
                m_plain->clearFocus();
            refresh();
            setFocus();
        });
        asText->setCheckable(true);
        asText->setChecked(m_prefersText);
    }
    if (document.isZone())
        menu->addAction(tr("Revert to the &Prototype"), this, &FieldRow::revertValue)
            ->setEnabled(!revertedValue(document.zone(), id().record, m_field.name).isEmpty());
    menu->addAction(tr("&Remove Field"), this, [this] {
        const World &world = m_field.workspace.world();
        const bool isProse = m_field.info && m_field.info->type == FieldInfo::Prose;
        m_field.workspace.perform(tr("Remove %1").arg(m_field.name),
                                  isProse ? setValue(world, id(), m_field.name, {})
                                          : removeValue(world, id(), m_field.name));
    });
}

void FieldRow::showProblems(const QList<Problem> &problems)
{
    showGravest(m_problem, m_field.workspace, problems);
}

void showGravest(Banner *banner, Workspace &workspace, const QList<Problem> &problems)
{
    if (problems.isEmpty())
        return banner->hide();
    const Problem &problem = *std::ranges::min_element(problems, {}, &Problem::severity);
    QList<Banner::Choice> choices;
    if (problem.fix)
        choices.append(
            {FieldRow::tr("Fix"), [&workspace, problem] { workspace.fix({problem}); }, problem.fix->title});
    banner->tell(problem.severity, problem.message, choices);
}

} // namespace wj
