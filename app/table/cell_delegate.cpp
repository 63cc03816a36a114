#include "app/table/cell_delegate.h"

#include "app/forms/spelling.h"
#include "app/widgets/controls.h"
#include "app/widgets/exact_text_edit.h"
#include "app/widgets/icons.h"
#include "core/table/arithmetic.h"
#include "core/table/typed_text.h"

#include <QKeyEvent>
#include <QMenu>

namespace wj {

namespace {

QString textInEditor(const QWidget *editor)
{
    if (const auto *box = qobject_cast<const QComboBox *>(editor))
        return box->currentText();
    if (const auto *line = qobject_cast<const QLineEdit *>(editor))
        return line->text().trimmed();
    return static_cast<const ExactTextEdit *>(editor)->text();
}

void addFlagMenu(QLineEdit *edit, const QStringList &flags)
{
    QAction *choose = edit->addAction(icon("arrow-down"), QLineEdit::TrailingPosition);
    choose->setText(Tr::tr("Choose Flags"));
    choose->setShortcut(Qt::Key_Down);
    choose->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(choose, &QAction::triggered, edit, [edit, flags] {
        auto *menu = new QMenu(edit);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const QStringList set = edit->text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
        for (const QString &flag : flags) {
            QAction *item = menu->addAction(flag, edit, [edit, set, flag](bool isOn) {
                QStringList words = set;
                words.removeAll(flag);
                edit->setText((isOn ? words << flag : words).join(u' '));
            });
            showTick(item, set.contains(flag));
        }
        menu->popup(edit->mapToGlobal(edit->rect().bottomLeft()));
    });
}

QWidget *editorOfCell(Workspace &workspace, const Field &column, const QString &text)
{
    if (column.type == Field::Choice) {
        QComboBox *box = comboBox(column.title());
        box->addItems(column.choices);
        if (box->findText(text, Qt::MatchFixedString) < 0)
            box->insertItem(0, text);
        box->setCurrentIndex(box->findText(text, Qt::MatchFixedString));
        return box;
    }
    if (column.type == Field::Prose || text.contains(u'\n')) {
        auto *prose = new ExactTextEdit;
        prose->setAccessibleName(column.title());
        prose->setHoldsProse(column.type == Field::Prose);
        prose->setPlainText(text);
        prose->selectAll();
        new SpellingMarker(workspace, prose);
        return prose;
    }
    QLineEdit *line = lineEdit(column.title());
    line->setText(text);
    if (column.type == Field::Flags)
        addFlagMenu(line, column.choices);
    return line;
}

} // namespace

CellDelegate::CellDelegate(Workspace &workspace, const TableModel &model, Commit commit, QObject *parent)
    : QStyledItemDelegate(parent), m_workspace(workspace), m_model(model), m_commit(std::move(commit))
{
    connect(&workspace, &Workspace::flushRequested, this, &CellDelegate::flush);
    connect(this, &CellDelegate::closeEditor, this, [this](const QWidget *editor) {
        if (editor != m_editor)
            return;
        m_editor = nullptr;
        m_workspace.abandon(this);
    });
}

QWidget *CellDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                                    const QModelIndex &index) const
{
    const auto column = m_model.cellAt(index);
    if (!column)
        return nullptr;
    m_editor = editorOfCell(m_workspace, *column, index.data(Qt::EditRole).toString());
    m_editor->setParent(parent);
    m_index = index;
    m_taken = m_sent = textInEditor(m_editor);
    if (m_workspace.isTyping(this))
        m_workspace.endTyping();
    if (const auto *line = qobject_cast<QLineEdit *>(m_editor))
        connect(line, &QLineEdit::textChanged, this, &CellDelegate::sendTyping);
    else if (const auto *prose = qobject_cast<QPlainTextEdit *>(m_editor))
        connect(prose, &QPlainTextEdit::textChanged, this, &CellDelegate::sendTyping);
    return m_editor;
}

void CellDelegate::sendTyping() const
{
    // A highlighter also signals changes of text.
    if (!m_editor || !m_index.isValid()
        || std::exchange(m_sent, textInEditor(m_editor)) == textInEditor(m_editor))
        return;
    const NewText cell{m_model.recordAt(m_index.row()), m_model.fieldAt(m_index.column()), m_sent};
    const Field &heading = m_model.heading(m_index.column());
    QString note; // told when the cell is finished
    const auto sent = m_workspace.amend(this, tr("Edit %1").arg(heading.title()), [&](const World &world) {
        return table::setTyped(world, {cell}, note).transform([&](const Edit &edit) {
            // A record of another kind would leave the table, and take the editor with it.
            World after = world;
            after.apply(edit);
            return outlineOf(after, cell.record).kind == outlineOf(world, cell.record).kind ? edit : Edit();
        });
    });
    // The `1` of a refused `1,000` was never meant, but most of a refused paragraph was.
    if (!sent && heading.type != Field::Prose)
        m_workspace.abandon(this);
}

// An editor is filled once, so that no later change overwrites what is being typed.
void CellDelegate::setEditorData(QWidget * /*editor*/, const QModelIndex & /*index*/) const {}

void CellDelegate::setModelData(QWidget * /*editor*/, QAbstractItemModel * /*model*/,
                                const QModelIndex & /*index*/) const
{
    commit(false);
}

void CellDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                        const QModelIndex & /*index*/) const
{
    const bool isProse = qobject_cast<QPlainTextEdit *>(editor) != nullptr;
    const QFontMetrics &metrics = option.fontMetrics;
    const QSize wanted = isProse
                             ? QSize(metrics.averageCharWidth() * 76, metrics.lineSpacing() * 10)
                             : QSize(metrics.horizontalAdvance(m_taken) + metrics.averageCharWidth() * 10, 0);
    const QRect room = editor->parentWidget()->contentsRect();
    const QSize size = option.rect.size().expandedTo(wanted).boundedTo(room.size());
    editor->setGeometry({QPoint(std::clamp(option.rect.x(), room.x(), room.x() + room.width() - size.width()),
                                std::clamp(option.rect.y(), 0, room.height() - size.height())),
                         size});
}

void CellDelegate::prepareToAmend()
{
    if (auto *prose = qobject_cast<QPlainTextEdit *>(m_editor)) {
        prose->moveCursor(QTextCursor::End);
    } else if (auto *box = qobject_cast<QComboBox *>(m_editor)) {
        connect(box, &QComboBox::activated, this, [this] { finish(NoHint); });
        box->showPopup();
    }
}

bool CellDelegate::commit(bool isForAll) const
{
    if (!m_editor || !m_index.isValid())
        return true;
    const QString text = textInEditor(m_editor);
    m_workspace.abandon(this);
    const QString before = std::exchange(m_taken, text);
    if ((text == before && !isForAll) || m_commit(m_index, text, isForAll))
        return true;
    m_taken = before;
    return false;
}

bool CellDelegate::finish(EndEditHint hint, bool isForAll)
{
    if (!commit(isForAll))
        return false;
    // The edit may have taken its row out of the table, and the editor with it.
    if (m_editor && m_index.isValid())
        emit closeEditor(m_editor, hint);
    return true;
}

// The editor stays open, or the next key typed after a save would replace the whole cell.
void CellDelegate::flush()
{
    auto *line = qobject_cast<QLineEdit *>(m_editor);
    if (!commit(false) || !line || !m_index.isValid() || !table::isArithmetic(m_taken))
        return;
    // The sum is done, and must not be done again.
    m_taken = m_sent = m_index.data(Qt::EditRole).toString();
    line->setText(m_taken);
}

bool CellDelegate::eventFilter(QObject *watched, QEvent *event)
{
    const auto *press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    const int key = press ? press->key() : 0;
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        finish(key == Qt::Key_Tab ? EditNextItem : EditPreviousItem);
        return true;
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return QStyledItemDelegate::eventFilter(watched, event);
    auto *prose = qobject_cast<QPlainTextEdit *>(watched);
    const bool isForAll = press->modifiers().testFlag(Qt::ControlModifier);
    if (prose && press->modifiers().testFlag(Qt::ShiftModifier))
        prose->insertPlainText(u"\n"_s);
    else if (finish(NoHint, isForAll) && !isForAll)
        emit entered();
    return true;
}

} // namespace wj
