#include "core/layout/stored_layout.h"
#include "core/world/rooms.h"
#include "core/world/written_field.h"
#include "tests/support/catalogue.h"

#include <QMap>
#include <QRegularExpression>

namespace wj::test {
namespace {

/// A record's words, and the records that stand in them, each with the word that it is in.
struct Saying
{
    QStringList fields;
    QList<std::pair<QString, RecordAddress>> named;
};

using Mentions =
    QMap<qsizetype, std::pair<qsizetype, RecordAddress>>; ///< their ends and targets, by their starts

QHash<DocumentId, Mentions> mentionsIn(const World &world)
{
    QHash<DocumentId, Mentions> mentions;
    for (const DocumentId file : world.documents(Document::ZoneFile)) {
        for (int record = 0; record < world[file].records().size(); ++record) {
            if (world[file].records().key(record).isEmpty())
                continue;
            for (const Reference &use : world.game().referencesTo(world, file, {record})) {
                if (!use.isGuess)
                    mentions[use.from.document].insert(use.range.begin, {use.range.end, {file, record}});
            }
        }
    }
    return mentions;
}

Saying sayingOf(const World &world, RecordAddress record, const Mentions &mentions)
{
    const RecordFile &file = world[record.document].records();
    Saying saying{{world[record.document].fileName()}};
    for (const WrittenField &field : world.game().writtenFields(world, file, record.record)) {
        if (QStringList{u"Ref"_s, u"vnum"_s, u"comment"_s}.contains(field.name))
            continue;
        const QString name = field.name.startsWith(u"exits.") ? field.name : field.name.section(u'.', 0, 0);
        // Either of these may say what holds what, so the holdings stand in for the records that they name.
        const bool placesThings = name == u"Inventory" || name == u"Location";
        QString text;
        qsizetype at = field.range.begin;
        for (auto use = mentions.lowerBound(at); use != mentions.end() && use.key() < field.range.end;
             ++use) {
            text += toText(ByteRange{at, use.key()}.in(file.bytes()));
            if (!placesThings || text.endsWith(u'@')) {
                saying.named.append({name + text.section(QRegularExpression(u"\\s"_s), -1), use->second});
                text += u'*';
            }
            at = use->first;
        }
        QStringList words =
            (text + toText(ByteRange{at, field.range.end}.in(file.bytes()))).simplified().split(u' ');
        if (QStringList{u"Exits"_s, u"ZoneLinks"_s, u"Inventory"_s, u"Aliases"_s, u"Vetoes"_s, u"Body"_s}
                .contains(name))
            words.sort();
        if (!placesThings || words != QStringList{name + u':'})
            saying.fields.append(name + u'=' + (name == u"flags" ? field.text : words.join(u' ')));
    }
    if (world.game().traits().takesAnyField) {
        for (const Holding &held : world.game().contents(world, record))
            saying.named.append({u"holds "_s + held.note, held.record});
    }
    if (outlineOf(world, record).kind == RecordKind::Command)
        saying.named.append({u"holder"_s, world.game().holderOf(world, record)});
    if (const auto cells = arrangement(world, record.document); cells.contains(file.key(record.record)))
        saying.fields.append(
            u"cell=%1,%2"_s.arg(cells[file.key(record.record)].x()).arg(cells[file.key(record.record)].y()));
    if (sharesKey(world, record) && !file.key(record.record).isEmpty())
        saying.fields.append(u"shares its key"_s);
    saying.fields.sort();
    return saying;
}

} // namespace

QStringList meaningOf(const World &world)
{
    const QHash<DocumentId, Mentions> mentions = mentionsIn(world);
    QHash<RecordAddress, Saying> sayings;
    QHash<RecordAddress, size_t> digests;
    for (const DocumentId file : world.documents(Document::ZoneFile)) {
        for (RecordAddress record{file, 0}; record.record < world[file].records().size(); ++record.record) {
            sayings.insert(record, sayingOf(world, record, mentions.value(file)));
            digests.insert(record, qHash(sayings[record].fields));
        }
    }
    const QHash<RecordAddress, size_t> own = digests;
    constexpr int depth = 6;
    for (int step = 0; step < depth; ++step) {
        const QHash<RecordAddress, size_t> nearer = digests;
        for (const auto &[record, saying] : sayings.asKeyValueRange()) {
            for (const auto &[where, target] : saying.named)
                digests[record] += qHashMulti(0, where, nearer.value(target));
        }
    }
    // The digests of all are one last line, so that a difference shows first in the record that has it.
    QStringList lines;
    size_t whole = 0;
    for (const auto &[record, saying] : sayings.asKeyValueRange()) {
        QStringList named;
        for (const auto &[where, target] : saying.named)
            named.append(where + QString::number(own.value(target) % 9973));
        named.sort();
        lines.append((saying.fields + named).join(u" | "));
        whole += ::qHash(digests[record]);
    }
    for (const DocumentId list : world.documents(Document::OtherFile))
        lines.append(world.relativePath(list) + toText(world[list].bytes().simplified()));
    lines.sort();
    return lines << QString::number(whole);
}

} // namespace wj::test
