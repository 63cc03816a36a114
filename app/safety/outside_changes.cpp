#include "app/safety/outside_changes.h"

#include "app/clashes/clashes.h"
#include "app/widgets/changes_view.h"
#include "app/widgets/progress.h"
#include "core/text/lists.h"
#include "core/world/clash_jar.h"
#include "core/world/text_fault.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QPlainTextEdit>

#include <ranges>

namespace wj {
namespace {

QWidget *changedFilesPane(const World &world, const QString &title,
                          const std::function<FileState(const Document &)> &version)
{
    QComboBox *files = comboBox(Tr::tr("%1: file").arg(title));
    QBoxLayout *column = columnOf({plainLabel(title), files, new QWidget});
    QObject::connect(files, &QComboBox::currentIndexChanged, files, [=] {
        const Document &document = world[files->currentData().toInt()];
        delete column->itemAt(2)->widget();
        column->addWidget(changesView(title, document.savedBytes().value_or(QByteArray()),
                                      version(document).value_or(QByteArray())));
    });
    QWidget *pane = widgetOf(column);
    for (DocumentId id = 0; id < world.size(); ++id) {
        const Document &document = world[id];
        if (isSameState(version(document), document.savedBytes()) || isClashJar(world, document.path()))
            continue;
        files->addItem(printable(world.relativePath(id)), id);
        if (document.isModified() && document.isBehindDisk())
            files->setCurrentIndex(files->count() - 1);
    }
    return pane;
}

/// Shows the unsaved changes beside those that other programs made, file by file.
void compareWithDisk(QWidget *parent, const World &world)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Compare"));
    QBoxLayout *sides = rowOf({changedFilesPane(world, Tr::tr("Your changes"), &Document::state),
                               changedFilesPane(world, Tr::tr("Changes on disk"), &Document::bytesOnDisk)});
    dialog.setLayout(columnOf({widgetOf(sides), dialogButtons(&dialog, QDialogButtonBox::Close)}));
    dialog.layout()->setContentsMargins(10, 10, 10, 10);
    dialog.resize(1100, 480);
    dialog.exec();
}

} // namespace

OutsideChanges::OutsideChanges(const Context &context) : m_context(context), m_workspace(context.workspace)
{
    setObjectName("outsideChanges");
    connect(&m_workspace, &Workspace::worldReplaced, this, &OutsideChanges::watchWorld);
    connect(&m_workspace, &Workspace::documentsChanged, this, [this] {
        m_watcher->lookAgain();
        tryAfter(0);
        refresh();
    });
    // Trying a merge is too much for every key.
    connect(&m_workspace, &Workspace::changed, this, [this] { tryAfter(200); });
    connect(&m_workspace, &Workspace::reloaded, this, &OutsideChanges::reportReload);
    connect(&m_workspace, &Workspace::selected, this, [this](const Place &place) {
        if (std::exchange(m_shown, place.document) != place.document)
            refresh();
    });
    // Network folders send no notices.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_watcher->lookAgain();
    });
    watchWorld();
}

void OutsideChanges::watchWorld()
{
    m_root = {};
    m_reading = {};
    m_offered.reset();
    m_mustAskGit = m_workspace.isOpen();
    const auto scope =
        m_workspace.named() < 0 ? DiskWatcher::Scope::WholeFolder : DiskWatcher::Scope::OpenFiles;
    m_watcher = std::make_unique<DiskWatcher>(m_workspace.world(), scope,
                                              [this](const DiskWatcher::News &news) { return takeIn(news); });
    // Once every view has the new world, and before any draws a file's markers.
    QTimer::singleShot(0, m_watcher.get(), [this] {
        const World &world = m_workspace.world();
        const auto hasMarkers = [&](DocumentId id) {
            return conflictMarkerIn(world[id].bytes()).has_value();
        };
        if (isMidGesture() || std::ranges::none_of(std::views::iota(0, world.size()), hasMarkers))
            return;
        if (const auto trial = tryNow())
            judge(*trial);
    });
}

bool OutsideChanges::takeIn(const DiskWatcher::News &news)
{
    if (isMidGesture())
        return false;
    emit m_workspace.flushRequested();
    m_root = {{}, news.isRootMissing, news.movedTo};
    m_mustAskGit |= !news.changes.isEmpty();
    m_workspace.takeIn(news.changes);
    return true;
}

void OutsideChanges::reportReload(const World &before, const QList<DocumentId> &ids)
{
    const Document &first = m_workspace.world()[ids.first()];
    QString news;
    if (ids.size() > 1)
        news = tr("Another program changed, added or deleted %n file(s).", "", int(ids.size()));
    else if (!before[ids.first()].exists())
        news = tr("Another program added %1.").arg(first.fileName());
    else if (first.exists())
        news = tr("Another program changed %1, so it was reloaded.").arg(first.fileName());
    else
        news = Tr::tr("Another program deleted %1.").arg(first.fileName());
    if (std::ranges::any_of(ids, [&](DocumentId id) { return before[id].exists(); }))
        news += u' ' + tr("Review can bring back what was there.");
    emit m_workspace.informed(news);
}

void OutsideChanges::tryAfter(int milliseconds)
{
    m_trial.cancel();
    m_trialDelay.start(milliseconds);
}

void OutsideChanges::startTrial()
{
    const World &world = m_workspace.world();
    if (isMidGesture())
        return tryAfter(200);
    if (changes::needsCatchingUp(world) && changes::needsOnlyReloading(world))
        return m_workspace.takeIn({});
    if (!changes::needsCatchingUp(world) && !m_mustAskGit)
        return refresh();
    m_trial.start([world, reading = m_reading, known = m_context.clashes.known()](
                      const std::stop_token &) { return changes::catchUp(world, reading, {}, known); },
                  [this](const Trial &trial) { isMidGesture() ? tryAfter(200) : judge(trial); });
}

std::optional<OutsideChanges::Trial> OutsideChanges::tryNow(std::optional<changes::Side> preferred)
{
    emit m_workspace.flushRequested();
    m_trial.cancel();
    return unlessCancelled(
        window(), tr("Merging…"),
        [&, world = m_workspace.world(), reading = m_reading, known = m_context.clashes.known()](Progress &) {
            return changes::catchUp(world, reading, {.preferred = preferred}, known);
        });
}

void OutsideChanges::judge(const Trial &trial)
{
    m_mustAskGit = false;
    if (trial && (trial->isPlain || !changes::needsCatchingUp(m_workspace.world())))
        adopt(*trial, false);
    else
        m_offered = trial.transform(
            [](const changes::CatchUp &made) { return int(made.outcome.merged.clashes.size()); });
    refresh();
}

void OutsideChanges::adopt(const changes::CatchUp &made, bool wasAsked)
{
    m_reading = made.reading;
    m_mustAskGit = false;
    const Edit edit = m_workspace.prepare([&](World &lent) { return changes::editTo(lent, made.outcome); });
    if (edit.isEmpty() && !changes::needsCatchingUp(m_workspace.world()))
        return;
    const bool isAtWork = m_workspace.history().count() > 0;
    m_workspace.adoptDisk(edit);
    // Someone who is typing must not be taken elsewhere unasked.
    m_context.clashes.follow(made.outcome, wasAsked || !isAtWork);
    if (wasAsked)
        emit m_workspace.informed(tr("Merged with what another program changed."));
}

bool OutsideChanges::merge(std::optional<changes::Side> preferred)
{
    const auto trial = tryNow(preferred);
    if (trial && *trial)
        adopt(**trial, true);
    else if (trial)
        emit m_workspace.refused(trial->error());
    return trial && *trial;
}

void OutsideChanges::loadTheirs()
{
    // In two moves, so that undo brings mine back.
    const auto trial = tryNow();
    if (trial && *trial) {
        adopt(**trial, true);
        if (const changes::Outcome &outcome = (*trial)->outcome; !outcome.merged.clashes.isEmpty())
            m_context.clashes.settle(window(), {outcome.open.last().name}, changes::Side::Theirs);
    } else if (const auto theirs = trial ? tryNow(changes::Side::Theirs) : std::nullopt;
               theirs && merge(changes::Side::Ours) && *theirs) {
        m_workspace.perform(tr("Load Theirs"), m_workspace.prepare([&](World &lent) {
            return changes::editTo(lent, (*theirs)->outcome);
        }));
    }
}

bool OutsideChanges::catchUpBeforeSaving()
{
    emit m_workspace.flushRequested();
    if (m_workspace.world().modifiedDocuments().isEmpty())
        return true;
    // The watcher waits for a lull, and hears nothing from some folders.
    DiskWatcher::News news;
    runWithProgress(window(), tr("Looking for other programs’ changes…"),
                    [&, look = m_watcher->lookAtOnce()](Progress &) { news = look(); });
    if (!news.changes.isEmpty())
        m_workspace.takeIn(news.changes);
    if (!changes::needsCatchingUp(m_workspace.world()))
        return true;
    const auto trial = tryNow();
    if (!trial)
        return false;
    const int oldClashes = int(m_context.clashes.all().size());
    judge(*trial);
    if (!changes::needsCatchingUp(m_workspace.world()))
        return m_context.clashes.all().size() <= oldClashes;

    const QString detail =
        whatMergingDoes() + u"\n\n"_s + tr("Nothing was written, and your changes are still here.");
    if (!*trial) {
        emit m_workspace.refused(detail);
        return false;
    }
    if ((*trial)->outcome.merged.clashes.isEmpty())
        return confirm(window(), whatChanged(), detail, tr("&Merge and Save")) && merge();
    enum Answer { Merge, KeepMine };
    const auto answer = ask<Answer>(window(), whatChanged(), detail,
                                    {{tr("&Merge"), Merge}, {tr("&Keep Mine and Save"), KeepMine}});
    if (answer == Merge)
        merge();
    return answer == KeepMine && merge(changes::Side::Ours);
}

void OutsideChanges::refresh()
{
    if (!changes::needsCatchingUp(m_workspace.world()))
        m_offered.reset();
    if (m_root.isRootMissing)
        tellOfMissingRoot();
    else if (m_offered)
        offerMerge();
    else if (m_reading.unfinished && !m_reading.unfinished->folder.isEmpty()
             && m_workspace.world().settings(clashJarName).size() == 0
             && m_workspace.world().modifiedDocuments().isEmpty())
        tellOfGit();
    else
        tellOfTextFault();
}

void OutsideChanges::tellOfMissingRoot()
{
    const QString root = m_workspace.world().root();
    const auto moveTo = [this](const QString &folder) {
        if (folder.isEmpty())
            return;
        m_root = {};
        m_workspace.moveWorld(QDir::cleanPath(folder));
    };
    const auto recreate = [this, root] {
        if (!QDir().mkpath(root))
            return emit m_workspace.refused(Tr::tr("%1: this folder cannot be written to.").arg(root));
        m_root = {};
        m_workspace.forgetDisk();
        emit m_workspace.informed(tr("Every file now counts as unsaved. Save All writes them."));
    };
    QList<Choice> choices{{tr("Find It…"),
                           [=, this] {
                               moveTo(QFileDialog::getExistingDirectory(this, tr("Find the World’s Folder"),
                                                                        QFileInfo(root).path()));
                           }},
                          {tr("Make It Again"), recreate, tr("From the files that are open here.")}};
    QString text =
        tr("The world’s folder, %1, has been moved or deleted. Your work is still here.").arg(root);
    if (!m_root.movedTo.isEmpty()) {
        text = tr("The world’s folder has been renamed to %1. Your work is still here.")
                   .arg(QFileInfo(m_root.movedTo).fileName());
        choices.first() = {tr("Follow It"), [=, folder = m_root.movedTo] { moveTo(folder); }};
    }
    tell(Severity::Warning, text, choices);
}

void OutsideChanges::tellOfTextFault()
{
    const World &world = m_workspace.world();
    const auto fault = m_shown >= 0 && m_shown < world.size() ? textFault(world[m_shown]) : std::nullopt;
    if (!fault)
        return hide();
    QList<Choice> choices;
    if (!fault->remedy.isEmpty())
        choices.append({fault->remedy, [this, id = m_shown, title = fault->remedy] {
                            m_workspace.perform(title, id, mendEncoding(m_workspace.world()[id].bytes()));
                        }});
    if (!fault->encoding)
        choices.append({tr("Show the Conflict"), [this, id = m_shown] {
                            if (const auto now = textFault(m_workspace.world()[id]))
                                emit m_workspace.reveal(
                                    {.document = id, .bytes = now->range, .needsSource = true});
                        }});
    tell(Severity::Error, fault->message, choices);
}

void OutsideChanges::tellOfGit()
{
    const auto forget = [this] {
        m_reading.unfinished.reset();
        refresh();
    };
    const auto markResolved = [this, forget, unfinished = *m_reading.unfinished] {
        Result<void> told;
        runWithProgress(window(), tr("Telling git…"), [&, world = m_workspace.world()](Progress &) {
            told = git::markResolved(world, unfinished);
        });
        if (!told)
            return emit m_workspace.refused(told.error());
        forget();
        emit m_context.clashes.noted({tr("Git knows that the merge is settled."), unfinished.nextStep});
    };
    tell(Severity::Info, tr("The merge is settled and saved, but git is still waiting for it."),
         {{tr("Tell Git"), markResolved, tr("As “git add” does. Nothing is committed.")},
          {tr("Later"), forget}});
}

QString OutsideChanges::whatChanged() const
{
    constexpr qsizetype mostNames = 3;
    const World &world = m_workspace.world();
    QStringList names;
    for (DocumentId id = 0; id < world.size(); ++id) {
        const Document &document = world[id];
        if (document.isBehindDisk() && document.isModified() && !document.bytesOnDisk())
            return tr("Another program deleted %1, which has unsaved changes here.").arg(document.fileName());
        if (document.isBehindDisk())
            names.insert(document.isModified() ? 0 : names.size(), document.fileName());
    }
    return tr("Another program changed %1, and that bears on your unsaved work.")
        .arg(commaList(names, mostNames));
}

QString OutsideChanges::whatMergingDoes() const
{
    if (!*m_offered)
        return m_offered->error();
    return **m_offered == 0
               ? tr("The two do not clash.")
               : tr("Both changed the same place %n time(s). Merging shows you each.", "", **m_offered);
}

void OutsideChanges::offerMerge()
{
    QList<Choice> choices{{tr("Compare…"), [this] { compareWithDisk(this, m_workspace.world()); }}};
    if (*m_offered)
        choices.prepend({tr("Merge"), [this] { merge(); }});
    if (*m_offered != 0) {
        choices.append({tr("Load Theirs"), [this] { loadTheirs(); },
                        tr("Merges, and takes theirs wherever both changed the same place.")});
        choices.append({tr("Keep Mine"), [this] { merge(changes::Side::Ours); },
                        tr("Merges, and keeps yours wherever both changed the same place.")});
    }
    tell(Severity::Warning, whatChanged() + u' ' + whatMergingDoes(), choices);
}

} // namespace wj
