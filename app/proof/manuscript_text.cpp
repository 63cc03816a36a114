#include "app/proof/manuscript_text.h"

#include "app/widgets/controls.h"
#include "app/widgets/exact_text_edit.h"
#include "core/proof/words.h"
#include "core/table/typed_text.h"
#include "core/text/shared_ends.h"

#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTimer>

namespace wj {

ManuscriptText::ManuscriptText(Workspace &workspace, const proof::Manuscript &manuscript)
    : ManuscriptPage(workspace, manuscript)
{
    setAccessibleName(tr("Manuscript"));
    setTabChangesFocus(true);
    setAcceptRichText(false);
    setAcceptDrops(false);
    useWorldHistory(this);
    // Once the edit is over, as the answer to it may be to fill the document again.
    connect(this, &QTextEdit::textChanged, this, &ManuscriptText::catchUp, Qt::QueuedConnection);
    connect(this, &QTextEdit::cursorPositionChanged, this, &ManuscriptText::catchUp, Qt::QueuedConnection);
    connect(&workspace, &Workspace::flushRequested, this, [this] {
        catchUp();
        repeatComplaint();
    });
}

void ManuscriptText::catchUp()
{
    if (sheet().wasTypedIn()) {
        if (const Sheet::Part *part = sheet().takeTyping(textCursor().position())) {
            send(Sheet::Part(*part));
        } else {
            reload();
            emit workspace().informed(tr("Edit one title or description at a time."));
        }
    }
    const Spot now = caret();
    if (now.record != m_typedIn.record || now.field != m_typedIn.field)
        leavePassage();
    const RecordAddress record = workspace().world().locate(now.record);
    if (std::exchange(m_entered, now.record) != now.record && hasFocus() && record.isValid()
        && workspace().selection().record != now.record)
        workspace().selectRecord(record);
}

void ManuscriptText::leavePassage()
{
    if (workspace().isTyping(this))
        workspace().endTyping();
    sheet().forgetTyping();
    repeatComplaint();
    if (!std::exchange(m_complaint, {}).isEmpty())
        reload();
}

void ManuscriptText::repeatComplaint()
{
    // Later, as a change of selection clears such messages.
    if (!m_complaint.isEmpty())
        QTimer::singleShot(0, this, [this, message = m_complaint] { emit workspace().refused(message); });
}

void ManuscriptText::send(const Sheet::Part &part)
{
    const proof::Passage &passage = part.passage;
    if (workspace().isTyping(this) && (part.record != m_typedIn.record || passage.field != m_typedIn.field))
        workspace().endTyping();
    m_typedIn = {part.record, passage.field};
    const QScopedValueRollback guard(m_isSending, true);
    QString note;
    const Result<void> sent =
        workspace().amend(this, tr("Edit %1").arg(passage.label), [&](const World &world) -> Result<Edit> {
            const RecordAddress record = world.locate(part.record);
            if (!record.isValid())
                return refuse(tr("This record is gone."));
            return table::setTyped(world, record, passage.field,
                                   part.isOneLine() ? passage.text.trimmed() : passage.text, note);
        });
    m_complaint.clear();
    const QString reason = sent.error_or(note);
    if (reason.isEmpty())
        return;
    // The text stays on the page, as the next key may make it right.
    m_complaint = tr("What you typed in %1 was not kept as it stands.").arg(passage.label) + u' ' + reason;
    emit workspace().refused(reason);
}

void ManuscriptText::refresh(const QSet<RecordId> &edited)
{
    const World &world = workspace().world();
    std::optional<Spot> changed;
    bool isStale = false;
    if (!m_isSending && edited.contains(m_typedIn.record)) {
        sheet().forgetTyping();
        m_complaint.clear();
    }
    for (const Sheet::Part &part : sheet().parts()) {
        const bool isOwn =
            m_isSending && part.record == m_typedIn.record && part.passage.field == m_typedIn.field;
        if (!edited.contains(part.record) || isOwn)
            continue;
        const RecordAddress record = world.locate(part.record);
        const QString text = record.isValid()
                                 ? world[record.document].records().text(record.record, part.passage.field)
                                 : QString();
        // A passage may also have come or gone.
        isStale = isStale || !m_isSending || text != part.passage.text;
        if (!changed && !m_isSending && text != part.passage.text)
            changed = {part.record, part.passage.field,
                       text.size() - sharedEnds(part.passage.text, text).tail};
    }
    if (isStale)
        reload();
    if (changed && edited.size() == 1 && hasFocus())
        goTo(*changed);
    viewport()->update();
}

bool ManuscriptText::mayType()
{
    const QTextCursor cursor = textCursor();
    const Sheet::Part *part = sheet().partAt(cursor.selectionStart());
    if (part && part->isTooLong)
        emit workspace().informed(tr("This text is too long to edit here. Edit it in the source."));
    else if (part && cursor.selectionEnd() > part->end())
        emit workspace().informed(tr("Edit one title or description at a time."));
    else
        return part != nullptr;
    return false;
}

bool ManuscriptText::takeKey(const QKeyEvent &key)
{
    const QTextCursor cursor = textCursor();
    const Sheet::Part *part = sheet().partAt(cursor.position());
    if (!part)
        return false;
    if (key.matches(QKeySequence::MoveToStartOfDocument))
        return goTo({manuscript().records.first()});
    if (key.matches(QKeySequence::MoveToEndOfDocument)) {
        goTo({manuscript().records.last()});
        return false;
    }
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        // Only a title leads on, to the text of the same record.
        if (const Spot next = sheet().spotAt(part->end() + 1);
            part->passage.role == proof::Passage::Title && next.record == part->record && next.begin == 0)
            goTo(next);
        else if (mayType())
            insertPlainText(part->lineBreak());
        return true;
    }
    const bool erases = key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete;
    if (erases && !cursor.hasSelection()
        && cursor.position() == (key.key() == Qt::Key_Delete ? part->end() : part->begin))
        return true;
    const bool types = !key.text().isEmpty() && key.text().front().isPrint()
                       && !key.modifiers().testFlag(Qt::ControlModifier);
    return (erases || types || key.matches(QKeySequence::Cut)) && !mayType();
}

void ManuscriptText::keyPressEvent(QKeyEvent *event)
{
    constexpr std::array modifiers{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt, Qt::Key_AltGr, Qt::Key_Meta};
    if (!std::ranges::contains(modifiers, Qt::Key(event->key())))
        returnToCaret();
    if (!takeKey(*event))
        ManuscriptPage::keyPressEvent(event);
    catchUp();
}

void ManuscriptText::inputMethodEvent(QInputMethodEvent *event)
{
    if (!event->commitString().isEmpty() || !event->preeditString().isEmpty())
        returnToCaret();
    ManuscriptPage::inputMethodEvent(event);
    catchUp();
}

void ManuscriptText::contextMenuEvent(QContextMenuEvent *event)
{
    const QPoint point =
        event->reason() == QContextMenuEvent::Keyboard ? cursorRect().center() : event->pos();
    QMenu *menu = withoutOwnHistory(createStandardContextMenu());
    if (const Mark *mark = markAt(point))
        emit correctionsWanted(menu, mark->note);
    menu->addSeparator();
    const World &world = workspace().world();
    if (const RecordAddress room = world.locate(sheet().spotAt(cursorForPosition(point).position()).record);
        isRoom(world, room)) {
        for (const Way &way : world.game().ways(world, room)) {
            const QString name = way.target.isValid() ? titleOf(world, way.target) : way.label;
            menu->addAction(
                    withoutMnemonic(tr("%1 to %2").arg(directionLabel(way.direction), printable(name))), this,
                    [this, place = Place::of(world, way.target)] { emit workspace().reveal(place); })
                ->setEnabled(way.target.isValid());
        }
    }
    menu->popup(viewport()->mapToGlobal(point));
}

bool ManuscriptText::canInsertFromMimeData(const QMimeData *source) const
{
    return source->hasText();
}

void ManuscriptText::insertFromMimeData(const QMimeData *source)
{
    static const QRegularExpression lineBreak(uR"(\s*\R\s*)"_s);
    returnToCaret();
    if (const Sheet::Part *part = sheet().partAt(textCursor().position()); mayType())
        insertPlainText(part->isOneLine() ? source->text().replace(lineBreak, part->lineBreak())
                                          : pastedProse(*source));
}

QMimeData *ManuscriptText::createMimeDataFromSelection() const
{
    return copyOf(textCursor());
}

} // namespace wj
