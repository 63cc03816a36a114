#include "app/review/review_panel.h"

#include "app/forms/transfer_notice.h"
#include "app/review/change_list.h"
#include "app/review/change_text.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/store/history.h"
#include "core/text/lists.h"

#include <QDateTime>
#include <QGuiApplication>
#include <QHeaderView>
#include <QSplitter>

namespace wj {
namespace {

void appendRuns(QList<QRect> &runs, const Cells &cells)
{
    cells.forEach([&](QPoint cell, Glyph) {
        if (!runs.isEmpty() && runs.last().topRight() + QPoint(1, 0) == cell)
            runs.last().setRight(cell.x());
        else
            runs.append({cell, cell});
    });
}

/// The choices that come before the history's.
constexpr int fixedBases = 2;

QMap<qint64, QString> versionsIn(const History &history)
{
    QMap<qint64, std::pair<bool, QStringList>> events;
    for (const auto &[path, writes] : history.writes().asKeyValueRange()) {
        for (const History::Write &write : writes) {
            events[write.time].first = write.isOwn;
            events[write.time].second.append(path.section(u'/', -1));
        }
    }
    QMap<qint64, QString> titles;
    for (const auto &[time, event] : events.asKeyValueRange()) {
        const auto &[isOwn, names] = event;
        const QString files =
            names.size() > 2 ? Tr::tr("%n file(s)", "", int(names.size())) : printable(commaList(names));
        const QString when = QLocale().toString(QDateTime::fromMSecsSinceEpoch(time), QLocale::ShortFormat);
        titles.insert(
            time, (isOwn ? Tr::tr("%1, before you saved %2") : Tr::tr("%1, before another program wrote %2"))
                      .arg(when, files));
    }
    return titles;
}

} // namespace

void ReviewPanel::Outcome::read(bool usesGit, qint64 since, const std::stop_token &stop)
{
    History history(world);
    versions = versionsIn(history);
    if (usesGit) {
        const auto read = git::lastCommit(world, commit.value_or(git::Commit()), stop);
        commit = read ? std::optional(*read) : std::nullopt;
        refusal = read.error_or(QString());
    } else if (since > 0) {
        const auto read = history.filesBefore(since);
        earlier = read.value_or(changes::Files());
        refusal = read.error_or(QString());
    }
}

void ReviewPanel::Outcome::compare(bool usesGit, const std::stop_token &stop)
{
    if (!refusal.isEmpty() || (usesGit && !commit))
        return files.clear();
    changes::Files baseline = usesGit ? git::committedFiles(world, *commit) : review::savedFiles(world);
    baseline.insert(earlier);
    files = review::compare(world, baseline, files, stop);
    for (const review::FileReview &file : review::withoutFollowers(files)) {
        if (stop.stop_requested())
            return;
        rooms += review::changedRooms(world, file);
        for (const review::Difference &difference : file.differences) {
            if (!difference.newCells.isEmpty())
                appendRuns(cells[{world.find(file.path), *difference.z}], difference.newCells);
        }
    }
}

ReviewPanel::ReviewPanel(const Context &context)
    : m_workspace(context.workspace), m_base(comboBox(tr("Compare with"))), m_summary(oneLineLabel()),
      m_empty(plainLabel({}, QPalette::PlaceholderText)), m_changes(new ChangeList(this)),
      m_text(new ChangeText(context.preferences))
{
    m_revert =
        context.actions.add(Menu::Edit, {"review.revert", tr("Revert Change"), "Ctrl+R", "edit-undo", this},
                            [this] { revertCurrent(Extent::Change); });
    m_revertRecord =
        context.actions.add(Menu::Edit, {"review.revertRecord", tr("Revert Record"), "", "edit-undo", this},
                            [this] { revertCurrent(Extent::Record); });
    m_revertFile = context.actions.add(
        Menu::Edit, {"review.revertFile", tr("Revert All in File"), "", "document-revert", this},
        [this] { revertCurrent(Extent::File); });
    m_base->addItems({tr("Since saving"), tr("Since git’s last commit")});
    m_base->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_base->setMinimumContentsLength(16);
    QBoxLayout *top = rowOf({m_base, m_summary});
    top->setStretch(0, 1);
    top->setStretch(1, 1);
    for (QAction *action : {m_revert, m_revertRecord, m_revertFile}) {
        QToolButton *button = toolButton(action);
        // Three captions do not fit a small screen in every language.
        if (action != m_revertFile)
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        top->addWidget(button);
    }
    makeFlat(m_list, tr("Changes"));
    m_list->setAccessibleDescription(tr("Press Enter on a change to go there."));
    m_list->setModel(m_changes);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({m_revert, m_revertRecord, m_revertFile});
    m_list->header()->resizeSection(ChangeList::FileColumn, 160);
    m_list->header()->resizeSection(ChangeList::RecordColumn, 180);
    m_list->header()->resizeSection(ChangeList::FieldColumn, 120);
    m_empty->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(splitterOf({m_list, m_text}, {660, 440}));
    setLayout(columnOf({widgetOf(top), m_pages}));
    layout()->setContentsMargins(4, 4, 4, 2);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ReviewPanel::showCurrent);
    connect(m_list, &QTreeView::activated, this, [this](const QModelIndex &index) { visit(index.row()); });
    connect(m_base, &QComboBox::currentIndexChanged, this, [this] {
        forget();
        reread();
    });
    followWorld();
    forget();
}

void ReviewPanel::followWorld()
{
    connect(&m_workspace, &Workspace::changed, this, [this] {
        if (isVisible())
            m_delay.start();
    });
    connect(&m_workspace, &Workspace::worldReplaced, this, [this] {
        listVersions({});
        forget();
    });
    connect(&m_workspace, &Workspace::documentsChanged, this, &ReviewPanel::reread);
    // Commits are made in other programs.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && usesGit())
            reread();
    });
}

void ReviewPanel::listVersions(const QMap<qint64, QString> &versions)
{
    const qint64 chosen = since();
    const int fixed = chosen > 0 ? 0 : m_base->currentIndex();
    {
        const QSignalBlocker blocker(m_base);
        m_base->model()->removeRows(fixedBases, m_base->count() - fixedBases);
        for (const auto &[time, title] : versions.asKeyValueRange())
            m_base->insertItem(fixedBases, title, time);
        m_base->setCurrentIndex(versions.contains(chosen) ? m_base->findData(chosen) : fixed);
    }
    m_base->view()->setMinimumWidth(m_base->view()->sizeHintForColumn(0));
    if (since() != chosen)
        emit m_base->currentIndexChanged(m_base->currentIndex());
}

void ReviewPanel::compareWith(qint64 time)
{
    // Its title comes with the comparison.
    if (m_base->findData(time) < 0)
        m_base->addItem({}, time);
    m_base->setCurrentIndex(m_base->findData(time));
}

void ReviewPanel::showEvent(QShowEvent * /*event*/)
{
    reread();
}

void ReviewPanel::hideEvent(QHideEvent * /*event*/)
{
    m_comparing.cancel();
    showCurrent();
    if (!m_shown.files.isEmpty())
        emit m_workspace.differencesChanged({}, {});
}

void ReviewPanel::forget()
{
    m_comparing.cancel();
    adopt(Outcome());
    m_empty->setText(m_workspace.isOpen() ? tr("Comparing…") : tr("Open a world to review its changes."));
}

void ReviewPanel::reread()
{
    m_isBaseStale = true;
    refresh();
}

void ReviewPanel::refresh()
{
    m_delay.stop();
    if (!isVisible() || !m_workspace.isOpen())
        return;
    m_comparing.start(
        [start = Outcome{m_workspace.world(), m_shown.refusal, m_shown.commit, m_shown.files,
                         m_shown.versions, m_shown.earlier},
         isGit = usesGit(), time = since(), reads = m_isBaseStale](const std::stop_token &stop) {
            Outcome outcome = start;
            if (reads)
                outcome.read(isGit, time, stop);
            outcome.compare(isGit, stop);
            return outcome;
        },
        [this](const Outcome &outcome) {
            m_isBaseStale = false;
            const bool hasOtherVersions = outcome.versions != m_shown.versions;
            adopt(outcome);
            if (hasOtherVersions)
                listVersions(outcome.versions);
        });
}

void ReviewPanel::adopt(const Outcome &outcome)
{
    const int oldRow = m_list->currentIndex().row();
    const QString path = oldRow < 0 ? QString() : m_changes->fileAt(oldRow).path;
    const review::Difference current = oldRow < 0 ? review::Difference() : m_changes->differenceAt(oldRow);
    const bool hadFocus = m_list->hasFocus() || m_text->hasFocus() || m_empty->hasFocus();
    m_shown = outcome;
    m_changes->set(outcome.world.root(), review::withoutFollowers(outcome.files));
    const int count = m_changes->rowCount();
    const int row = m_changes->rowLike(path, current);
    m_list->setCurrentIndex(m_changes->index(row >= 0 ? row : std::min(std::max(oldRow, 0), count - 1), 0));

    // The message takes the focus in the list's place, so that the list has it once there is one.
    m_pages->setCurrentIndex(count > 0 ? 1 : 0);
    setFocusProxy(count > 0 ? static_cast<QWidget *>(m_list) : m_empty);
    if (hadFocus && !m_text->hasFocus())
        setFocus();
    showSummary();
    showCurrent();
    emit m_workspace.differencesChanged(outcome.rooms, outcome.cells);
}

void ReviewPanel::showSummary()
{
    QStringList parts;
    if (!m_shown.files.isEmpty())
        parts << tr("%n change(s)", "", m_changes->rowCount()) + u", "_s
                     + tr("%n file(s)", "", int(m_shown.files.size()));
    if (m_shown.commit)
        parts << printable(m_shown.commit->title);
    m_summary->setText(parts.join(u"  ·  "_s));
    if (!m_shown.refusal.isEmpty())
        m_empty->setText(printable(m_shown.refusal));
    else if (usesGit())
        m_empty->setText(tr("Nothing differs from the last commit."));
    else
        m_empty->setText(
            since() > 0 ? tr("Nothing differs from that version.")
                        : tr("Nothing is unsaved. To review saved work too, choose an earlier version."));
}

void ReviewPanel::showCurrent()
{
    const int row = m_list->currentIndex().row();
    m_text->setDifference(row < 0 ? review::Difference() : m_changes->differenceAt(row));
    for (QAction *action : m_list->actions())
        action->setEnabled(row >= 0 && isVisible());
}

void ReviewPanel::visit(int row)
{
    const review::FileReview &file = m_changes->fileAt(row);
    const review::Difference &difference = m_changes->differenceAt(row);
    const World &world = m_workspace.world();
    const DocumentId id = world.find(file.path);
    if (id < 0 || !world[id].exists())
        return emit m_workspace.informed(tr("This file is gone. Revert the change to bring it back."));
    Place place{.document = id, .z = difference.z};
    if (difference.record >= 0)
        place.record = m_shown.world.idOf({m_shown.world.find(file.path), difference.record});
    const bool isGone = difference.kind == review::Difference::Removed;
    if (!difference.newCells.isEmpty()) {
        const auto &[y, run] = *difference.newCells.rows().begin();
        place.cell = QPoint(run.x, y);
    } else if (difference.subject == review::Difference::Field && !world[id].isMap()) {
        place.field = isGone ? QString() : difference.field;
    } else if (difference.subject == review::Difference::Text
               || (isGone && difference.subject == review::Difference::Record)) {
        const qsizetype offset = std::min(difference.offset, world[id].bytes().size());
        place = {.document = id,
                 .bytes = ByteRange{offset, offset},
                 .needsSource = !isGone || difference.title.isEmpty()};
    }
    emit m_workspace.reveal(place);
}

bool ReviewPanel::agreesToChain(Extent extent, const review::FileReview &file,
                                const review::Difference &difference)
{
    std::optional<review::Relocation> relocation = difference.relocation;
    for (const review::Difference &other : file.differences) {
        if (extent == Extent::Record && other.relocation && other.record >= 0
            && other.record == difference.record)
            relocation = other.relocation;
    }
    if (extent == Extent::File || !relocation)
        return true;
    const transfer::Plan chain = review::chainOf(m_shown.world, *relocation, file.relocations);
    return chain.notes.isEmpty()
           || agreesToPlan(this, tr("Revert Change"),
                           tr("Give %n record(s) their old keys?", "", int(chain.arrivals.size())),
                           tr("&Revert"), chain);
}

void ReviewPanel::revertCurrent(Extent extent)
{
    emit m_workspace.flushRequested();
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    const review::FileReview file = m_changes->fileAt(row);
    const review::Difference difference = m_changes->differenceAt(row);
    if (!agreesToChain(extent, file, difference))
        return;
    m_workspace.prepare([&](World &world) { review::prepareToRevert(world, file); });
    std::optional<Result<Edit>> edit;
    if (extent == Extent::Record)
        edit = unlessCancelled(
            this, tr("Comparing…"), [&, world = m_workspace.world(), files = m_shown.files](Progress &) {
                return review::revertRecord(world, files, file, difference).transform([&](const Edit &made) {
                    return world.stamped(made);
                });
            });
    else
        edit = extent == Extent::File ? review::revertFile(m_workspace.world(), file)
                                      : review::revert(m_workspace.world(), file, difference);
    if (edit && m_workspace.perform(m_list->actions().at(int(extent))->text(), *edit))
        emit m_workspace.informed(tr("Reverted. Undo brings it back."));
    refresh();
}

} // namespace wj
