#include "app/proof/notebook.h"

#include "app/widgets/progress.h"
#include "core/edits/settings.h"

namespace wj {

Notebook::Notebook(Workspace &workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::worldReplaced, this, &Notebook::forget);
    connect(&workspace, &Workspace::changed, this, &Notebook::follow);
    connect(&workspace, &Workspace::documentsChanged, this, &Notebook::followSettings);
    forget();
}

void Notebook::forget()
{
    m_job.cancel();
    m_watched = -1;
    m_notes.clear();
    m_fresh.clear();
    m_dictionary = std::make_shared<const proof::Dictionary>(proof::languagesOf(m_workspace.world()));
}

void Notebook::watch(DocumentId zone)
{
    if (std::exchange(m_watched, zone) != zone)
        readWatched();
}

void Notebook::readWatched()
{
    m_job.cancel();
    if (m_watched < 0 || m_fresh.contains(m_watched))
        return;
    m_job.start(
        [world = m_workspace.world(), zone = m_watched,
         dictionary = m_dictionary](const std::stop_token &stop) {
            return proof::proofread(world, {zone}, *dictionary,
                                    [&](int, int) { return !stop.stop_requested(); });
        },
        [this](const proof::Notes &notes) { take(notes); });
}

bool Notebook::read(const QList<DocumentId> &zones, QWidget *parent)
{
    QList<DocumentId> stale = zones;
    stale.removeIf([this](DocumentId zone) { return m_fresh.contains(zone); });
    if (stale.isEmpty())
        return true;
    m_job.cancel();
    m_pause.stop();
    proof::Notes notes;
    runWithProgress(parent, tr("Proofreading…"),
                    [&, world = m_workspace.world(), dictionary = m_dictionary](Progress &progress) {
                        notes = proof::proofread(world, stale, *dictionary, reporterTo(progress));
                    });
    take(notes);
    readWatched();
    return notes.size() == stale.size();
}

void Notebook::take(const proof::Notes &notes)
{
    m_notes.insert(notes);
    m_fresh.unite({notes.keyBegin(), notes.keyEnd()});
    emit changed();
}

QList<proof::Note> Notebook::notesOf(DocumentId zone) const
{
    QList<proof::Note> notes = m_notes.value(zone);
    if (!m_hidden.isEmpty())
        notes.removeIf([this](const proof::Note &note) { return m_hidden.contains(note.rule); });
    return notes;
}

void Notebook::setShown(proof::Rule rule, bool isShown)
{
    m_hidden.removeAll(rule);
    if (!isShown)
        m_hidden.append(rule);
    emit changed();
}

void Notebook::followSettings()
{
    const QStringList languages = proof::languagesOf(m_workspace.world());
    if (languages == m_dictionary->languages())
        return;
    m_dictionary = std::make_shared<const proof::Dictionary>(languages);
    m_fresh.clear();
    for (QList<proof::Note> &notes : m_notes)
        notes.removeIf([](const proof::Note &note) { return note.rule == proof::Rule::Spelling; });
    readWatched();
}

void Notebook::follow(const Change &change)
{
    const World &world = m_workspace.world();
    m_job.cancel();
    if (m_watched >= 0)
        m_pause.start();
    if (change.touches(world.find(world.settingsPath(settings::spellingName)))
        || change.touches(world.find(world.settingsPath(proof::ignoredName)))) {
        m_fresh.clear();
        followSettings();
        const proof::Exemptions exemptions(world);
        for (QList<proof::Note> &notes : m_notes)
            notes.removeIf([&](const proof::Note &note) { return exemptions.covers(world, note); });
    }
    if (m_notes.isEmpty())
        return;
    for (const DocumentId file : documentsOf(change.edit)) {
        const DocumentId zone = zoneAround(world, file).lead;
        m_fresh.remove(zone);
        if (!m_notes.contains(zone))
            continue;
        for (proof::Note &note : m_notes[zone]) {
            if (!change.records.edited.contains(note.record) && !change.records.removed.contains(note.record))
                continue;
            const RecordAddress record = world.locate(note.record);
            if (!record.isValid()
                || !proof::followText(note, world[record.document].records().text(record.record, note.field)))
                note.record = RecordId::None;
        }
        m_notes[zone].removeIf([](const proof::Note &note) { return note.record == RecordId::None; });
    }
    emit changed();
}

} // namespace wj
