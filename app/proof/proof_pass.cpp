#include "app/proof/proof_pass.h"

#include "app/forms/spelling.h"

namespace wj {

ProofPass::ProofPass(Workspace &workspace, Notebook &notebook) : m_workspace(workspace), m_notebook(notebook)
{
    connect(&notebook, &Notebook::changed, this, &ProofPass::findAgain);
    connect(&workspace, &Workspace::closing, this, &ProofPass::stop);
}

void ProofPass::start(const QList<DocumentId> &zones)
{
    m_zones = zones;
    m_last.reset();
    step(1);
}

void ProofPass::stop()
{
    m_zones.clear();
    m_last.reset();
    m_note.reset();
    emit changed();
}

void ProofPass::step(int direction)
{
    if (!m_last)
        m_zone = direction > 0 ? 0 : m_zones.size() - 1;
    m_note.reset();
    for (; m_zone >= 0 && m_zone < m_zones.size(); m_zone += direction) {
        QList<proof::Note> notes = m_notebook.notesOf(m_zones[m_zone]);
        if (const auto from = std::exchange(m_last, {}))
            notes.removeIf([&](const proof::Note &note) {
                return direction > 0 ? note.order() <= from->order() : note.order() >= from->order();
            });
        if (!notes.isEmpty()) {
            m_last = m_note = direction > 0 ? notes.constFirst() : notes.constLast();
            break;
        }
    }
    emit changed();
    if (const auto note = m_note)
        emit arrived(*note);
}

void ProofPass::findAgain()
{
    if (m_last) {
        const QList<proof::Note> notes = m_notebook.notesOf(m_zones[m_zone]);
        const auto found = std::ranges::find_if(notes, [this](const proof::Note &note) {
            if (note.record != m_last->record || note.field != m_last->field || note.rule != m_last->rule)
                return false;
            proof::Note moved = *m_last;
            return proof::followText(moved, note.text) && moved.begin == note.begin;
        });
        m_note.reset();
        if (found != notes.end())
            m_last = m_note = *found;
    }
    if (isRunning())
        emit changed();
}

int ProofPass::count() const
{
    qsizetype count = 0;
    for (const DocumentId zone : m_zones)
        count += m_notebook.notesOf(zone).size();
    return int(count);
}

int ProofPass::number() const
{
    qsizetype before = 0;
    for (const DocumentId zone : m_zones.first(m_zone))
        before += m_notebook.notesOf(zone).size();
    return int(before
               + std::ranges::count_if(m_notebook.notesOf(m_zones[m_zone]), [this](const proof::Note &note) {
                     return note.order() <= m_last->order();
                 }));
}

QList<proof::Note> ProofPass::alike() const
{
    QList<proof::Note> alike;
    if (!m_note || m_note->rule != proof::Rule::Spelling)
        return alike;
    const QString word = m_note->words();
    for (const DocumentId zone : m_zones)
        std::ranges::copy_if(m_notebook.notesOf(zone), std::back_inserter(alike),
                             [&](const proof::Note &note) {
                                 return note.rule == proof::Rule::Spelling && note.length == word.size()
                                        && note.words().compare(word, Qt::CaseInsensitive) == 0;
                             });
    return alike;
}

void ProofPass::replace(const QList<proof::Note> &notes, const QString &words)
{
    goOnAfter(tr("Correct “%1”").arg(m_note->words().simplified()),
              proof::replaceWords(m_workspace.world(), notes, words));
}

void ProofPass::ignore()
{
    const DocumentId jar = m_workspace.settingsJar(proof::ignoredName);
    goOnAfter(tr("Ignore Note"), proof::ignore(m_workspace.world(), jar, *m_note));
}

void ProofPass::addWord()
{
    if (addWorldWord(m_workspace, m_note->words()))
        step(1);
}

void ProofPass::goOnAfter(const QString &title, const Result<Edit> &edit)
{
    if (m_workspace.perform(title, edit))
        step(1);
}

} // namespace wj
