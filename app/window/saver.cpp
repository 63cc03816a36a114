#include "app/window/saver.h"

#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/store/files.h"
#include "core/store/merge.h"
#include "core/text/diff.h"
#include "core/text/limits.h"

#include <QFileDialog>

namespace wj {
namespace {

QString shortList(const QStringList &names)
{
    constexpr qsizetype mostNames = 10;
    return names.mid(0, mostNames).join(u", ") + (names.size() > mostNames ? u", …"_s : QString());
}

} // namespace

QList<Saver::Target> Saver::targetsOf(const QList<DocumentId> &ids) const
{
    QList<Target> targets;
    for (const DocumentId id : ids)
        targets.append({id, m_workspace.world()[id].path()});
    return targets;
}

bool Saver::save(DocumentId id)
{
    emit m_workspace.flushRequested();
    QList<DocumentId> ids = m_workspace.world().modifiedDocuments();
    ids.removeIf([&](DocumentId other) {
        return other != id && m_workspace.world()[other].role() != Document::Settings;
    });
    return write(targetsOf(ids));
}

bool Saver::saveAll()
{
    emit m_workspace.flushRequested();
    return write(targetsOf(m_workspace.world().modifiedDocuments()));
}

bool Saver::saveAs(DocumentId id)
{
    emit m_workspace.flushRequested();
    const Document document = m_workspace.world()[id];
    QFileDialog dialog(m_parent, tr("Save As"), document.path(),
                       document.isMap() ? tr("Maps (*.txt)") : tr("Record jars (*.wrj)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(document.isMap() ? u"txt"_s : u"wrj"_s);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = QDir::cleanPath(dialog.selectedFiles().first());
    if (const DocumentId other = m_workspace.world().find(path); other >= 0 && other != id) {
        emit m_workspace.refused(tr("%1 is another file of this world. Choose a new name.").arg(path));
        return false;
    }
    // The dialog has already asked before replacing a file.
    return write({{id, path, Overwrite::Always}});
}

bool Saver::write(const QList<Target> &targets)
{
    const World world = m_workspace.world();
    QList<Saved> done;
    std::optional<SaveError> failure;
    runWithProgress(m_parent, tr("Saving…"), [&](Progress &progress) {
        progress.total = int(targets.size());
        for (; progress.done < targets.size() && !failure && !progress.isCancelled; ++progress.done) {
            const Target &target = targets[progress.done];
            const auto saved = writeDocument(world, target.id, target.path, target.overwrite);
            saved ? done.append(*saved) : void(failure = saved.error());
        }
    });
    QStringList written;
    QString warning;
    for (qsizetype index = 0; index < done.size(); ++index) {
        m_workspace.setSaved(targets[index].id, targets[index].path, world[targets[index].id].bytes());
        written.append(m_workspace.world()[targets[index].id].fileName());
        warning = done[index].cacheWarning.isEmpty()
                      ? warning
                      : tr("Its cache could not be written, which only makes opening slower.");
    }
    if (!failure) {
        emit m_workspace.informed(targets.isEmpty()
                                      ? tr("There are no changes to save.")
                                      : (tr("Saved %1.").arg(shortList(written)) + u' ' + warning).trimmed());
        return done.size() == targets.size();
    }
    const QList<Target> rest = targets.sliced(done.size() + 1);
    return recover(targets[done.size()], *failure, written, rest.size()) && (rest.isEmpty() || write(rest));
}

bool Saver::recover(const Target &target, const SaveError &error, const QStringList &written, qsizetype left)
{
    QStringList detail{error.message, tr("The file on disk is as it was, and your changes are still here.")};
    if (!written.isEmpty())
        detail.append(tr("Saved so far: %1.").arg(shortList(written)));
    if (left > 0)
        detail.append(tr("Other files still to save: %1.").arg(left));
    const QString question = tr("%1 was not saved.").arg(m_workspace.world()[target.id].fileName());
    // Overwriting is never the default.
    QStringList buttons = error.isConflict ? QStringList{tr("Save &As…"), tr("&Overwrite"), tr("Cancel")}
                                           : QStringList{tr("&Retry"), tr("Save &As…"), tr("Cancel")};
    const Document mine = m_workspace.world()[target.id];
    const auto theirs = error.isConflict && target.path == mine.path()
                            ? readFile(target.path, limits::fileBytes)
                            : refuse({});
    const auto merged =
        theirs.and_then([&](const QByteArray &bytes) { return mergeOutsideChange(mine, bytes); });
    if (merged)
        buttons.prepend(tr("&Merge and Save"));
    const int choice = ask(m_parent, question, detail.join(u"\n\n"), buttons) - (merged ? 1 : 0);
    if (choice < 0) {
        m_workspace.perform(tr("Merge"), target.id, diffLines(mine.bytes(), *merged));
        m_workspace.setSaved(target.id, target.path, *theirs);
        return write({target});
    }
    if (choice == 2)
        return false;
    if ((choice == 0) == error.isConflict)
        return saveAs(target.id);
    return write({{target.id, target.path, error.isConflict ? Overwrite::Always : target.overwrite}});
}

bool Saver::mayClose()
{
    emit m_workspace.flushRequested();
    QStringList names;
    for (const DocumentId id : m_workspace.world().modifiedDocuments())
        names.append(m_workspace.world().relativePath(id));
    if (names.isEmpty())
        return true;
    const int choice =
        ask(m_parent, tr("Save your changes first?"), tr("Not saved yet: %1.").arg(shortList(names)),
            {tr("&Save All"), tr("&Discard"), tr("Cancel")});
    return choice == 1 || (choice == 0 && saveAll());
}

} // namespace wj
