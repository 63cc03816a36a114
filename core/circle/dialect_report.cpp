#include "core/circle/dialect_report.h"

#include "core/circle/form.h"
#include "core/circle/world/learning.h"

namespace wj::circle {

namespace {

using ReportRow = DialectReport::Row;
using Topic = DialectReport::Topic;

/// Where the world uses each number of each list, and each field of its own.
class Census
{
public:
    explicit Census(const World &world) : m_vocabulary(vocabularyOf(world))
    {
        for (const DocumentId id : catalogOf(world).allFiles()) {
            const WorldFile &file = fileOf(world, id);
            for (int index = 0; index < file.size(); ++index)
                count(file[index], {id, index});
        }
    }

    QMap<List, QMap<int, ReportRow>> numbers;
    QMap<QString, ReportRow> fields;

private:
    static void note(ReportRow &row, RecordAddress address, ByteRange place)
    {
        if (row.uses++ > 0)
            return;
        row.sample = address;
        row.place = place;
    }

    void count(const Record &record, RecordAddress address)
    {
        for (const Block &exit : record.blocks(Part::Exit))
            note(numbers[List::Direction][exit.number], address,
                 {exit.begin, lineFrom(record.bytes(), exit.begin).end});
        for (const Cell &cell : record.cells()) {
            const Column &column = *cell.column;
            const FieldPath path{.column = &column, .cell = &cell};
            if (column.type == Column::Choice) {
                note(numbers[column.list][cell.value], address, cell.range());
            } else if (column.type == Column::Flags) {
                const Values value = record.only(cell);
                for (const int bit : value.flags(column))
                    note(numbers[column.list][bit - m_vocabulary.offsetOf(column, value.written(column))],
                         address, cell.range());
            } else if (const QString key = ownFieldKey(record, path); !key.isEmpty()) {
                ReportRow &row = fields[key];
                note(row, address, cell.range());
                if (row.uses == 1)
                    row.label =
                        u"%1: %2"_s.arg(fieldKeyStart(record.kind()).chopped(1), labelOf(path))
                        + (column.type == Column::Raw && !column.isOwn ? u" (%1)"_s.arg(key.section(u'_', 2))
                                                                       : QString());
            }
        }
    }

    const Vocabulary &m_vocabulary;
};

Topic topicOf(List list, const Terms &terms, QMap<int, ReportRow> rows, const std::optional<Lore> &lore)
{
    Topic topic{.list = list, .title = nameOfList(list)};
    if (lore && std::ranges::contains(terms, Term::Source, &Term::origin))
        topic.from = lore->lists.value(list).from;
    else
        topic.from =
            std::ranges::contains(terms, Term::Guess, &Term::origin) ? Tr::tr("a guess") : u"tbaMUD"_s;
    for (int number = 0; number < terms.size(); ++number) {
        if (!terms[number].name.isEmpty() || rows.contains(number))
            rows[number].term = terms[number];
    }
    for (auto [number, row] : rows.asKeyValueRange()) {
        row.key = OwnName{list, number}.field();
        row.label = QString::number(number);
        if (number >= 0 && number <= highestNamed)
            topic.rows.append(row);
    }
    return topic;
}

QString sourceInWords(const World &world, const std::optional<Lore> &lore)
{
    if (!lore)
        return catalogOf(world).habits().isStock()
                   ? Tr::tr("No source was found. The names are tbaMUD’s.")
                   : Tr::tr("No source was found, so tbaMUD’s names are only guesses.");
    const std::optional<Lore> stored = storedLore(world);
    if (!stored)
        return Tr::tr("The names come from the source in %1, and are not stored.").arg(lore->folder);
    return (stored == lore
                ? Tr::tr("The names come from the source in %1, and are stored with the world.")
                : Tr::tr("The names come from the source in %1, which has changed since they were stored."))
        .arg(lore->folder);
}

} // namespace

DialectReport reportDialect(const World &world)
{
    const Habits &habits = catalogOf(world).habits();
    const std::optional<Lore> lore = loreOf(world);
    Census census(world);
    Topic fields{.subject = Topic::Fields,
                 .title = Tr::tr("Its own texts and numbers"),
                 .from = Tr::tr("the world’s files")};
    for (const auto &[key, name] : habits.choice().fields.asKeyValueRange())
        census.fields[key].term = {name, -1, Term::User};
    for (auto [key, row] : census.fields.asKeyValueRange()) {
        row.key = key;
        row.label = row.label.isEmpty() ? key : row.label;
        fields.rows.append(row);
    }
    Topic writing{.subject = Topic::Writing, .title = Tr::tr("How it is written"), .from = fields.from};
    for (const Statement &statement : statementsOf(world)) {
        ReportRow row{statement.field,
                      statement.field,
                      {(statement.value + u' ' + statement.fault).trimmed(), -1,
                       statement.isStated ? Term::User : Term::Guess}};
        for (const Kind kind : fileKinds) {
            if (statement.field.startsWith(fieldKeyStart(kind).chopped(1)))
                row.sample = catalogOf(world).loaded(kind).value(0).address;
        }
        writing.rows.append(row);
    }
    DialectReport report{sourceInWords(world, lore), {fields, writing}};
    for (const List list : extensibleLists())
        report.topics.append(
            topicOf(list, habits.vocabulary().terms(list), census.numbers.value(list), lore));
    report.topics.removeIf([](const Topic &topic) { return topic.rows.isEmpty(); });
    return report;
}

QString originOf(const Topic &topic, const ReportRow &row)
{
    if (row.term.origin == Term::User)
        return Tr::tr("you");
    if (row.term.name.isEmpty())
        return row.term.meaning < 0 ? Tr::tr("not known") : Tr::tr("the server’s own");
    return row.term.origin == Term::Stock ? u"tbaMUD"_s : topic.from;
}

Result<Edit> nameInDialect(const World &world, DocumentId jar, const QString &key, const QString &name)
{
    DialectChoice choice = dialectChoice(world);
    const bool isGiven = !name.trimmed().isEmpty();
    choice.names.removeIf([&](const OwnName &own) { return own.field() == key; });
    choice.fields.remove(key);
    if (const auto own = ownNameIn(key, name); own && isGiven)
        choice.names.append(*own);
    else if (isGiven)
        choice.fields.insert(key, name.simplified());
    return chooseDialect(world, jar, choice);
}

} // namespace wj::circle
