#include "core/edits/settings.h"

#include "core/dice/expression.h"
#include "core/jar/jar_edits.h"

#include <QMap>

namespace wj::settings {

Spelling spelling(const World &world)
{
    const Jar jar = world.settings(spellingName);
    if (jar.size() == 0)
        return {};
    return {jar[0].value(u"Language").trimmed(),
            jar[0].value(u"Words").simplified().split(u' ', Qt::SkipEmptyParts)};
}

Result<Edit> setSpelling(const World &world, DocumentId jar, const Spelling &wanted)
{
    const QList<NewField> fields{{u"Language"_s, wanted.language}, {u"Words"_s, wanted.words.join(u' ')}};
    if (world[jar].jar().size() == 0)
        return editOf(jar, insertRecord(world[jar].jar(), 0, fields));
    Draft draft(world);
    for (const NewField &field : fields)
        draft.apply(jar, setField(draft.jar(jar), 0, field.name, field.value));
    return draft.result();
}

QList<NamedDice> namedDice(const World &world)
{
    const Jar jar = world.settings(diceName);
    QList<NamedDice> named;
    for (int record = 0; record < jar.size(); ++record)
        named.append({jar[record].value(u"Name").trimmed(), jar[record].value(u"Dice").trimmed()});
    return named;
}

QMap<QString, QString> savedDice(const World &world)
{
    QMap<QString, QString> saved;
    for (const auto &[name, text] : namedDice(world))
        saved.insert(dice::nameFor(name), text);
    return saved;
}

Result<Edit> setNamedDice(const World &world, DocumentId jar, const NamedDice &dice)
{
    const QList<NamedDice> named = namedDice(world);
    const Jar &records = world[jar].jar();
    const int record = int(std::ranges::find(named, dice.name.trimmed(), &NamedDice::name) - named.begin());
    if (dice.text.isEmpty())
        return record < named.size() ? editOf(jar, removeRecord(records, record)) : Edit();
    if (record < named.size())
        return editOf(jar, setField(records, record, u"Dice"_s, dice.text.trimmed()));
    return editOf(jar, insertRecord(records, record,
                                    {{u"Name"_s, dice.name.trimmed()}, {u"Dice"_s, dice.text.trimmed()}}));
}

} // namespace wj::settings
