#pragma once

#include "core/check/check.h"
#include "core/store/reload.h"
#include "core/store/save.h"
#include "core/world/rooms.h"

#include <QObject>
#include <QUndoStack>

namespace wj {

/// Somewhere in the world. A view uses the most exact part that it can show.
struct Place
{
    DocumentId document = -1;
    RecordId record = RecordId::None;
    QString field;
    std::optional<int> z;
    std::optional<QPoint> cell;
    std::optional<ByteRange> bytes;
    bool needsSource = false; ///< only the source shows what is meant
    QList<RecordId> several;  ///< all the records that are selected together, if more than `record` is

    static Place of(const World &world, RecordAddress record, const QString &field = {})
    {
        return {record.document, world.idOf(record), field};
    }
    static Place of(DocumentId map, MapPosition position)
    {
        return {.document = map, .z = position.z, .cell = position.cell};
    }
};

/// Runs of cells, by map and z.
using CellRuns = QHash<std::pair<DocumentId, int>, QList<QRect>>;

/// The open world with its history. Views meet only here: they send edits and requests, and hear of changes.
class Workspace : public QObject
{
    Q_OBJECT
public:
    using MakeEdit = std::function<Result<Edit>(const World &)>;

    const World &world() const { return m_world; }
    bool isOpen() const { return !m_world.root().isEmpty(); }
    QUndoStack &history() { return m_history; }
    /// `named` is the one file that was asked for, if a folder was not.
    void replaceWorld(World world, DocumentId named = -1);
    DocumentId named() const { return m_named; }
    DocumentId add(Document document);
    /// Lends the world to code that adds the documents which its edit will need, and changes nothing else.
    template <typename Make>
    auto prepare(Make make)
    {
        return make(m_world);
    }
    /// The jar `.worldjar/NAME`, which need not exist yet.
    DocumentId settingsJar(const QString &name) { return m_world.ensureSettings(name); }

    // Keeping in step with the disk. None of this makes a step of undo.

    /// `written` is the snapshot that was saved.
    void noteSaved(const World &written, const QList<SaveTarget> &targets);
    /// The documents that unsaved edits have changed together with this one, and itself.
    QList<DocumentId> tiedTo(DocumentId id) const;
    /// Notes these changes, and reloads unless there is unsaved work that they could bear on.
    void takeIn(const QList<DiskChange> &changes);
    /// Makes an edit that brings in all that the disk holds. Saving may then replace that.
    void adoptDisk(const Edit &edit);
    void moveWorld(const QString &root);
    /// Makes every document unsaved, for when the disk has lost them all.
    void forgetDisk();

    /// Makes one undo step, or reports the refusal. An empty edit leaves no history.
    bool perform(const QString &title, const Result<Edit> &edit);
    bool perform(const QString &title, DocumentId id, const Result<Splices> &splices)
    {
        return perform(title, editOf(id, splices));
    }
    /// For live typing. While `owner` stays the same, each call replaces the last one's edit, and `make` sees
    /// the world from before them all. So a word typed and then deleted leaves the bytes as they were.
    Result<void> amend(const void *owner, const QString &title, const MakeEdit &make);
    /// Like amend(), but each edit adds to the last.
    void extend(const void *owner, const QString &title, const Edit &edit);
    /// Takes back the step that `owner` is making, if any, and leaves no history of it.
    void abandon(const void *owner);
    /// Ends the step that amend() or extend() began.
    void endTyping() { m_typist = nullptr; }
    bool isTyping(const void *owner) const { return m_typist == owner; }
    /// Has the step that `owner` is making call `follow` after each undo, with false, and each redo.
    void onUndoOrRedo(const void *owner, std::function<void(bool isDone)> follow);

    const Place &selection() const { return m_selection; }
    /// Where the selected record is just now. With none selected, it still names the document.
    RecordAddress selectedRecord() const { return {m_selection.document, m_selectedIndex}; }
    /// Every selected record that still exists, in file order.
    QList<RecordAddress> selectedRecords() const;
    /// Says where the user is, without moving any view there.
    void select(const Place &place);
    void selectRecord(RecordAddress record, const QString &field = {})
    {
        select(Place::of(m_world, record, field));
    }
    /// `current` is the one of them that views of a single record show. If it is not among them, the first
    /// is.
    void selectSeveral(const QList<RecordId> &records, RecordId current);
    void revealRecord(RecordAddress record, const QString &field = {})
    {
        emit reveal(Place::of(m_world, record, field));
    }

    QList<Problem> problems(DocumentId id) const { return m_problems.value(id); }
    const Problems &problems() const { return m_problems; }
    void setProblems(Problems problems);
    Checker &checker() { return m_checker; }
    /// Applies their fixes as one undo step.
    void fix(const QList<Problem> &problems);

signals:
    /// The last chance to look at the old world.
    void closing();
    void worldReplaced();
    /// The one notice of every change of bytes.
    void changed(const wj::Change &change);
    /// A document was added, saved or given another path.
    void documentsChanged();
    /// These documents took in what other programs wrote.
    void reloaded(const wj::World &before, const QList<wj::DocumentId> &ids);
    void selected(const wj::Place &place);
    void problemsChanged();

    // Requests, which any view may emit.
    void reveal(const wj::Place &place);
    void refused(const QString &reason);
    void informed(const QString &news);
    /// An edit to show the user, who decides whether it is made.
    void proposed(const QString &title, const wj::Edit &edit);
    /// Before saving or closing: anything typed and not yet sent must be sent now.
    void flushRequested();
    void usagesRequested(wj::RecordId record);

    void diceTextSeen(const QString &text);
    void playersMoved(const QList<wj::RecordId> &rooms);
    /// For each room that has one, the chance of losing a fight there.
    void dangerChanged(const QHash<wj::RecordId, double> &rooms);
    /// What differs from the version that is being reviewed.
    void differencesChanged(const QSet<wj::RecordId> &rooms, const wj::CellRuns &cells);

private:
    class Step;
    Step *stepAt(int index);
    Step *openStep(const void *owner);
    /// Tells a step, if there is one at `index`, how the world that it was made for differs from this one.
    void passOn(const World &madeFor, const World &world, int index);
    void tie(const QList<DocumentId> &ids);
    void announce(const Change &change);
    void announceUntied(Change change);

    World m_world;
    DocumentId m_named = -1;
    QUndoStack m_history;
    QList<QSet<DocumentId>> m_ties;
    const void *m_typist = nullptr;

    Place m_selection;
    int m_selectedIndex = -1;
    bool m_awaitsFirstRecord = false; ///< the selected file had none to choose
    Problems m_problems;
    Checker m_checker;
};

} // namespace wj
