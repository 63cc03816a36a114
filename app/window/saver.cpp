#include "app/window/saver.h"

#include "app/widgets/controls.h"
#include "app/widgets/path_input.h"
#include "app/widgets/progress.h"
#include "core/store/save_journal.h"
#include "core/text/limits.h"
#include "core/text/lists.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QtConcurrentRun>

namespace wj {
namespace {

constexpr qsizetype mostSavedNames = 10;

/// Several files of a zone go by its title, and files that share a name by that and their number.
QStringList namesOfFiles(const World &world, const QList<DocumentId> &ids)
{
    QList<std::pair<QString, QString>> groups;
    QHash<QString, int> counts;
    for (const DocumentId id : ids) {
        const QString title = world[id].exists() ? zoneTitle(world, id) : world[id].fileName();
        if (++counts[title] == 1)
            groups.append({title, world[id].fileName()});
    }
    return mapped(groups, [&](const auto &group) {
        const int count = counts[group.first];
        return count == 1 ? group.second : Tr::tr("%1 (%n files)", "", count).arg(group.first);
    });
}

} // namespace

Saver::Saver(Workspace &workspace, QWidget *parent) : m_workspace(workspace), m_parent(parent)
{
    const auto startAfresh = [this] {
        m_allowedPlaces.clear();
        m_laterAttributes.clear();
        QList<DocumentId> ids(m_workspace.world().size());
        std::iota(ids.begin(), ids.end(), 0);
        m_attributesAtOpening = QtConcurrent::run(attributesOnDisk, m_workspace.world(), ids);
    };
    connect(&workspace, &Workspace::worldReplaced, this, startAfresh);
    startAfresh();
}

bool Saver::save(DocumentId id)
{
    if (!m_catchUp())
        return false;
    QList<DocumentId> ids = m_workspace.world().modifiedDocuments();
    const QList<DocumentId> zone = zoneAround(m_workspace.world(), id).files;
    QSet<DocumentId> wanted;
    for (const DocumentId other : std::as_const(ids)) {
        // A deleted file has no tab either.
        const Document &document = m_workspace.world()[other];
        const bool isSavedNow =
            zone.contains(other) || document.role() == Document::Settings || !document.exists();
        if (isSavedNow && !wanted.contains(other)) {
            const QList<DocumentId> tied = m_workspace.tiedTo(other);
            wanted.unite({tied.begin(), tied.end()});
        }
    }
    ids.removeIf([&](DocumentId other) { return !wanted.contains(other); });
    return write(ownTargets(m_workspace.world(), ids), [this, id] { return save(id); });
}

bool Saver::saveAll()
{
    const World &world = m_workspace.world();
    return m_catchUp() && write(ownTargets(world, world.modifiedDocuments()), [this] { return saveAll(); });
}

bool Saver::saveAs(DocumentId id)
{
    emit m_workspace.flushRequested();
    const auto target = askForPath(id);
    return target && write({*target}, [] { return false; });
}

std::optional<SaveTarget> Saver::askForPath(DocumentId id)
{
    const Document document = m_workspace.world()[id];
    const QString suffix = QFileInfo(document.path()).suffix();
    const QString path = QDir::cleanPath(askSavePath(m_parent, tr("Save As"), document.path(),
                                                     tr("Files of this kind (*.%1)").arg(suffix), suffix));
    if (path.isEmpty())
        return std::nullopt;
    if (const DocumentId other = m_workspace.world().find(path); other >= 0 && other != id) {
        emit m_workspace.refused(tr("%1 is another file of this world. Choose a new name.").arg(path));
        return std::nullopt;
    }
    // The dialog has already asked before replacing a file.
    return SaveTarget{id, path, Overwrite::Always, true};
}

bool Saver::mayFollowLinks(QList<SaveTarget> &targets)
{
    constexpr qsizetype mostLines = 12;
    const World &world = m_workspace.world();
    QSet<QString> places;
    QStringList lines;
    for (SaveTarget &target : targets) {
        const QString place = placeOutside(world, target);
        if (place.isEmpty() || std::exchange(target.mayLeaveWorld, true) || m_allowedPlaces.contains(place))
            continue;
        places.insert(place);
        lines.append(u"%1 → %2"_s.arg(world.relativePath(target.id), place));
    }
    if (lines.isEmpty())
        return true;
    QMessageBox box(QMessageBox::Warning, tr("Change files outside this world?"),
                    tr("Saving would change what these links lead to, outside this world:") + u"\n\n"_s
                        + printable(lines.mid(0, mostLines).join(u'\n')),
                    QMessageBox::Cancel, m_parent);
    box.setTextFormat(Qt::PlainText);
    if (lines.size() > mostLines) {
        box.setInformativeText(tr("The details list all %1.").arg(lines.size()));
        box.setDetailedText(printable(lines.join(u'\n')));
    }
    const QAbstractButton *go = box.addButton(tr("&Save There"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() != go)
        return false;
    m_allowedPlaces += places;
    return true;
}

SaveReport Saver::writeWithProgress(const QList<SaveTarget> &targets)
{
    const World world = m_workspace.world();
    const QList<DocumentId> ids = mapped(targets, &SaveTarget::id);
    SaveReport report;
    runWithProgress(m_parent, tr("Saving…"), [&](Progress &progress) {
        SaveOptions options{.progress = reporterTo(progress), .former = m_attributesAtOpening.result()};
        m_laterAttributes.insert(attributesOnDisk(world, ids));
        options.former.insert(m_laterAttributes);
        report = saveFiles(world, targets, options);
        interruptedSaves(options.journalFolder); // forgets any that this one has completed
    });
    m_workspace.noteSaved(world, report.saved);
    return report;
}

bool Saver::write(QList<SaveTarget> targets, const std::function<bool()> &again)
{
    const World &world = m_workspace.world();
    QList<DocumentId> written;
    QList<DocumentId> deleted;
    QStringList notes;
    bool isWhole = true;
    if (!mayFollowLinks(targets))
        return false;
    while (!targets.isEmpty()) {
        const SaveReport report = writeWithProgress(targets);
        QSet<DocumentId> done;
        for (const SaveTarget &target : report.saved) {
            (world[target.id].exists() ? written : deleted).append(target.id);
            done.insert(target.id);
        }
        targets.removeIf([&](const SaveTarget &target) { return done.contains(target.id); });
        notes += report.notes;
        if (!report.error && !targets.isEmpty())
            return false; // cancelled
        if (report.error && report.error->isConflict) {
            const QString &path = report.error->target.path;
            const auto theirs = readFile(path, limits::fileBytes);
            m_workspace.takeIn({{path, theirs ? FileState(*theirs) : std::nullopt}});
            return again();
        }
        if (!report.error)
            break;
        const auto failed = std::ranges::find(targets, report.error->target.id, &SaveTarget::id);
        const std::optional<Answer> answer =
            askAbout(*report.error, namesOfFiles(world, written), targets.size() - 1);
        if (!answer)
            return false;
        if (answer == Answer::SaveAs) {
            const auto other = askForPath(failed->id);
            if (!other)
                return false;
            *failed = *other;
        } else if (answer == Answer::Skip) {
            targets.erase(failed);
            isWhole = false;
        }
    }
    QStringList news;
    if (!written.isEmpty())
        news.append(tr("Saved %1.").arg(commaList(namesOfFiles(world, written), mostSavedNames)));
    if (!deleted.isEmpty())
        news.append(tr("Deleted %1.").arg(commaList(namesOfFiles(world, deleted), mostSavedNames)));
    emit m_workspace.informed(news.isEmpty() ? tr("There are no changes to save.")
                                             : (news + notes.mid(0, 1)).join(u' '));
    return isWhole;
}

std::optional<Saver::Answer> Saver::askAbout(const SaveError &error, const QStringList &written,
                                             qsizetype left)
{
    const Document &document = m_workspace.world()[error.target.id];
    QStringList detail{error.message};
    if (written.isEmpty())
        detail.append(tr("Nothing was written, and your changes are still here."));
    else
        detail.append(tr("Saved so far: %1. Your other changes are still here.")
                          .arg(commaList(written, mostSavedNames)));
    if (left > 0)
        detail.append(tr("Other files still to save: %1.").arg(left));

    QList<std::pair<QString, Answer>> choices{{tr("&Retry"), Answer::Retry}};
    if (document.exists())
        choices.append({tr("Save &As…"), Answer::SaveAs});
    // The game's files need none of Worldjar's own.
    if (document.role() == Document::Settings && left > 0)
        choices.append({tr("Save the O&thers"), Answer::Skip});
    return ask(m_parent, tr("%1 was not saved.").arg(document.fileName()), detail.join(u"\n\n"), choices);
}

bool Saver::mayClose()
{
    emit m_workspace.flushRequested();
    const QStringList names = mapped(m_workspace.world().modifiedDocuments(),
                                     [&](DocumentId id) { return m_workspace.world().relativePath(id); });
    if (names.isEmpty())
        return true;
    enum Unsaved { Save, Discard };
    const auto answer = ask<Unsaved>(m_parent, tr("Save your changes first?"),
                                     tr("Not saved yet: %1.").arg(commaList(names, mostSavedNames)),
                                     {{tr("&Save All"), Save}, {tr("&Discard"), Discard}});
    return answer == Discard || (answer == Save && saveAll());
}

} // namespace wj
