#include "core/proof/exemptions.h"

#include "core/edits/settings.h"
#include "core/jar/jar_edits.h"

namespace wj::proof {
namespace {

const QStringList &identityFields()
{
    static const QStringList fields{u"Rule"_s, u"File"_s, u"Ref"_s, u"About"_s};
    return fields;
}

/// In words that outlast edits elsewhere, one for each of identityFields().
QStringList identityOf(const World &world, const Note &note)
{
    const RecordAddress record = world.locate(note.record);
    if (!record.isValid())
        return {};
    return {ruleName(note.rule), world.relativePath(record.document).simplified(),
            world[record.document].records().key(record.record),
            note.isAboutWholeText() ? note.field : note.words().simplified().toLower()};
}

} // namespace

Exemptions::Exemptions(const World &world) : m_words(world)
{
    const Jar jar = world.settings(ignoredName);
    for (int record = 0; record < jar.size(); ++record) {
        QStringList identity;
        for (const QString &field : identityFields())
            identity.append(jar[record].value(field).simplified());
        m_ignored.insert(identity);
    }
}

bool Exemptions::covers(const World &world, const Note &note) const
{
    return (note.rule == Rule::Spelling && m_words.contains(note.words()))
           || (!m_ignored.isEmpty() && m_ignored.contains(identityOf(world, note)));
}

Result<Edit> ignore(const World &world, DocumentId jar, const Note &note)
{
    const QStringList identity = identityOf(world, note);
    if (identity.isEmpty())
        return refuse(Tr::tr("The text has changed since it was proofread. Proofread it again."));
    QList<NewField> fields;
    for (qsizetype index = 0; index < identity.size(); ++index)
        fields.append({identityFields()[index], identity[index]});
    return editOf(jar, insertRecord(world[jar].jar(), world[jar].jar().size(), fields));
}

Result<Edit> addWorldWord(const World &world, DocumentId jar, const QString &word)
{
    settings::Spelling spelling = settings::spelling(world);
    spelling.words.insert(std::ranges::find_if(std::as_const(spelling.words),
                                               [&](const QString &other) { return other > word; }),
                          word);
    return settings::setSpelling(world, jar, spelling);
}

} // namespace wj::proof
