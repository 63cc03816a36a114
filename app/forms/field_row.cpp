#include "app/forms/field_row.h"

#include "app/forms/value_editors.h"
#include "core/text/limits.h"

#include <QApplication>

namespace wj {
namespace {

bool isTypingIn(const FieldEditor *editor)
{
    return editor && editor->isAncestorOf(QApplication::focusWidget());
}

} // namespace

FieldRow::FieldRow(const Context &context, const page::Item &item)
    : m_context(context), m_field(item.field), m_setup{context.workspace, m_field.name, m_field.title()},
      m_editors(
          context.editors.value(&context.workspace.world().gameOf(context.workspace.selection().document))),
      m_hasSpecialEditor(m_editors && m_editors->hasEditor(m_setup)),
      m_isTile(item.style == page::Item::Tile), m_label(m_isTile ? oneLineLabel() : plainLabel())
{
    m_field.isWide = m_isTile || (m_field.isWide && m_field.type != Field::Flags);
    m_label->setText(label());
    // One that heads other labels must stand out from them.
    const bool isHeading = m_field.isWide && !m_isTile;
    m_label->setForegroundRole(isHeading ? QPalette::WindowText : QPalette::PlaceholderText);
    m_label->setToolTip(plainToolTip(help()));
    m_more = menuButton("overflow-menu", tr("More for %1").arg(label()));
    m_more->setToolTip(tr("More"));
    m_more->setStyleSheet(u"::menu-indicator { image: none }"_s);
    connect(m_more->menu(), &QMenu::aboutToShow, this, [this] { fillMenu(m_more->menu()); });

    // One beside every field would be clutter.
    filterEvents(m_more,
                 [this](const QEvent *event) { return event->type() == QEvent::Paint && !underMouse(); });

    QFont slanted = font();
    slanted.setItalic(!m_isTile);
    m_caption->setFont(slanted);
    m_caption->setForegroundRole(m_label->foregroundRole());
    m_column->addWidget(m_caption);
    m_note = m_editors ? m_editors->makeNote(m_setup) : nullptr;
    if (m_note)
        m_column->addWidget(m_note);
    for (Banner *banner : {m_complaint, m_problem})
        m_isTile ? banner->setParent(this) : m_column->addWidget(banner);
    m_column->setSpacing(2);
    layOutRow(this, m_label, m_column, m_more, m_field.isWide);
    m_more->setFixedSize(14, m_field.isWide ? fontMetrics().height() : m_more->sizeHint().height());
}

bool FieldRow::event(QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        m_more->update();
    return QWidget::event(event);
}

QList<QWidget *> FieldRow::bannersOutside() const
{
    return m_isTile ? QList<QWidget *>{m_complaint, m_problem} : QList<QWidget *>();
}

int FieldRow::labelWidth() const
{
    return m_field.isWide || m_field.type == Field::Unknown
               ? 0
               : m_label->fontMetrics().horizontalAdvance(label() + u"  "_s);
}

void FieldRow::setLabelWidth(int width)
{
    // On the grid, as a label that has once had a larger minimum goes on asking for that.
    auto *grid = static_cast<QGridLayout *>(layout());
    if (!m_field.isWide && grid->columnMinimumWidth(0) != width)
        grid->setColumnMinimumWidth(0, width);
}

void FieldRow::showMenu()
{
    m_more->menu()->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
}

QString FieldRow::help() const
{
    return m_field.help.isEmpty() && m_field.type == Field::Unknown ? tr("Kept as plain text.")
                                                                    : m_field.help;
}

bool FieldRow::hasTypedEditor() const
{
    if (m_prefersText)
        return false;
    return m_hasSpecialEditor ? m_editors->fits(m_setup, isTypingIn(m_typed))
                              : m_field.type == Field::Key || m_field.type == Field::Prose;
}

FieldEditor *FieldRow::makeTypedEditor() const
{
    if (m_hasSpecialEditor)
        return m_editors->makeEditor(m_setup, m_context.preferences);
    return m_field.type == Field::Key ? keyEditor(m_setup) : new ProseEditor(m_setup);
}

FieldEditor *FieldRow::adopt(FieldEditor *editor)
{
    m_column->insertWidget(m_isTile ? 0 : 1, editor); // a sentence comes before the boxes that change it
    connect(editor, &FieldEditor::complained, this, [this](const QString &reason) {
        m_complaint->tell(Severity::Error,
                          m_isTile && !reason.isEmpty() ? label() + u": "_s + reason : reason);
    });
    if (QWidget *box = editor->focusProxy(); m_isTile && box && !qobject_cast<QComboBox *>(box)) {
        QFont bold = box->font();
        bold.setWeight(QFont::DemiBold);
        box->setFont(bold);
        box->setMaximumWidth(QWIDGETSIZE_MAX);
    }
    return editor;
}

FieldEditor *FieldRow::suitableEditor()
{
    const auto made = [this](FieldEditor *&editor, const auto &make) {
        return editor ? editor : editor = adopt(make());
    };
    const RecordAddress record = m_context.workspace.selectedRecord();
    const auto range = m_context.workspace.world()[record.document].records().rangeOf(record.record, name());
    if (range && range->size() > limits::formFieldBytes)
        return made(m_link, [this] { return sourceLink(m_setup); });
    // The editor is not swapped under the hands of someone typing in it.
    if ((m_plain && m_plain->hasFocus()) || !hasTypedEditor())
        return made(m_plain, [this] { return new TextEditor(m_setup); });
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
    if (m_note && editor == m_link)
        m_note->hide();
    else if (m_note)
        m_note->refresh();
    const World &world = m_context.workspace.world();
    const RecordAddress record = m_context.workspace.selectedRecord();
    const page::Rules *rules = world.gameOf(record.document).pageRules();
    m_caption->setText(rules && editor != m_link ? rules->caption(world, record, name()) : QString());
    m_caption->setVisible(!m_caption->text().isEmpty());
}

void FieldRow::startTyping()
{
    // A box selects its text only as the focus arrives.
    if (QWidget *focused = QApplication::focusWidget())
        focused->clearFocus();
    suitableEditor()->startTyping();
}

void FieldRow::fillMenu(QMenu *menu)
{
    menu->clear();
    if (m_hasSpecialEditor ? m_editors->hasTextForm(m_setup) : m_field.type == Field::Key) {
        QAction *asText = menu->addAction(tr("Edit as &Text"), this, [this](bool isOn) {
            m_prefersText = isOn;
            if (m_plain)
                m_plain->clearFocus();
            refresh();
            setFocus();
        });
        showTick(asText, m_prefersText);
    }
    if (m_editors)
        m_editors->addFieldCommands(menu, m_setup);
    menu->addAction(tr("&Remove Field"), this, [this] {
        Workspace &workspace = m_context.workspace;
        const RecordAddress record = workspace.selectedRecord();
        workspace.perform(
            tr("Remove %1").arg(label()),
            workspace.world().gameOf(record.document).set(workspace.world(), record, name(), std::nullopt));
    });
}

void FieldRow::showProblems(const QList<Problem> &problems)
{
    showGravest(m_problem, m_context.workspace, problems);
}

void layOutRow(QWidget *row, QLabel *label, QLayout *editor, QToolButton *button, bool isWide)
{
    label->setContentsMargins(0, isWide ? 0 : 4, 0, 0);
    // Tab goes from one value to the next, or typing on would press this. A field's menu has its own command.
    button->setFocusPolicy(Qt::NoFocus);
    auto *grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(label, 0, 0, 1, isWide ? 2 : 1, Qt::AlignTop);
    if (isWide)
        grid->addLayout(editor, 1, 0, 1, 3);
    else
        grid->addLayout(editor, 0, 1);
    grid->addWidget(button, 0, 2, Qt::AlignTop);
    grid->setColumnStretch(1, 1);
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
