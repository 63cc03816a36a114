#include "app/cli/command.h"
#include "core/search/search.h"
#include "core/text/lists.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wj::cli {
namespace {

struct FoundText
{
    DocumentId document = -1;
    qsizetype offset = 0;
    QJsonObject facts;
};

Result<RecordKinds> kindsCalled(const QStringList &names)
{
    using enum RecordKind;
    const QMap<QString, RecordKind> known{
        {u"rooms"_s, Location},       {u"mobiles"_s, Mobile},     {u"items"_s, Item},
        {u"narratives"_s, Narrative}, {u"templates"_s, Template}, {u"shops"_s, Shop},
        {u"triggers"_s, Trigger},     {u"quests"_s, Quest},       {u"headers"_s, Header}};
    RecordKinds kinds;
    for (const QString &name : names) {
        if (!known.contains(name))
            return refuse(
                Tr::tr("There is no kind “%1”. Choose one of: %2.").arg(name, commaList(known.keys())));
        kinds |= known.value(name);
    }
    return kinds;
}

/// In order of path, and then of place.
QList<FoundText> placesOfMatches(const World &world, const Matches &matches)
{
    QList<FoundText> found;
    for (const Hit &hit : matches.records) {
        const Document &document = world[hit.document];
        found.append({hit.document,
                      offsetOf(world, hit),
                      {{u"ref"_s, document.records().key(document.ids().indexOf(hit.record))},
                       {u"field"_s, hit.field},
                       {u"match"_s, hit.value.sliced(hit.begin, hit.length)}}});
    }
    for (const MapHit &hit : matches.maps) {
        QJsonObject facts{{u"z"_s, hit.position.z}, {u"match"_s, hit.text.sliced(hit.begin, hit.length)}};
        if (hit.kind == MapHit::Terrain) {
            facts[u"x"] = hit.position.cell.x();
            facts[u"y"] = hit.position.cell.y();
            facts[u"glyph"] = hit.text;
            facts[u"cells"] = hit.cells;
        }
        found.append({hit.document, hit.offset, facts});
    }
    std::ranges::stable_sort(found, {}, [&](const FoundText &one) {
        return std::pair(QStringView(world[one.document].path()), one.offset);
    });
    return found;
}

void printMatches(const Call &call, const OpenedWorld &opened, const Matches &matches)
{
    QJsonArray results;
    FoundText last;
    QString file;
    qsizetype line = 1;
    for (FoundText found : placesOfMatches(opened.world, matches)) {
        const Document &document = opened.world[found.document];
        const QByteArray &bytes = document.bytes();
        if (found.document != last.document) {
            last = {found.document};
            line = 1;
            file = shownPath(opened, found.document, call.arguments[0]);
        }
        line += ByteRange{std::exchange(last.offset, found.offset), found.offset}.in(bytes).count('\n');
        const qsizetype start = std::max(lineStart(bytes, found.offset), contentStart(bytes));
        const qsizetype column = codePointCount(ByteRange{start, found.offset}.in(bytes)) + 1;
        if (call.options.isSet(u"json"_s)) {
            found.facts[u"file"] = file;
            found.facts[u"line"] = line;
            found.facts[u"column"] = column;
            results.append(found.facts);
        } else {
            const QString text =
                found.facts.value(u"glyph").toString(toText(lineFrom(bytes, start).in(bytes)));
            print(
                u"%1:%2:%3: %4"_s.arg(file, QString::number(line), QString::number(column), text.trimmed()));
        }
    }
    if (call.options.isSet(u"json"_s))
        print(QJsonDocument(results));
}

Status searchPath(const Call &call)
{
    const Result<RecordKinds> kinds = kindsCalled(call.options.values(u"kind"_s));
    if (!kinds)
        return fail(kinds.error(), WrongUsage);
    Query query{.text = call.arguments[1],
                .matchesCase = call.options.isSet(u"match-case"_s),
                .wholeWords = call.options.isSet(u"whole-words"_s),
                .isRegex = call.options.isSet(u"regex"_s),
                .kinds = *kinds,
                .field = call.options.value(u"field"_s)};
    if (query.text.isEmpty())
        return fail(Tr::tr("Give some text to search for."), WrongUsage);
    if (const Result<void> checked = checkPattern(query); !checked)
        return fail(checked.error(), WrongUsage);
    const auto opened = openPath(call.arguments[0], false);
    if (!opened)
        return fail(opened.error());
    if (opened->named >= 0)
        query.files = {opened->named};
    const Result<Matches> matches = searchWorld(opened->world, query, std::numeric_limits<int>::max());
    if (!matches)
        return fail(matches.error());
    printMatches(call, *opened, *matches);
    return Done;
}

} // namespace

QList<Command> searchCommands()
{
    return {
        {u"search"_s,
         u"PATH TEXT"_s,
         Tr::tr("Finds text in the records and maps of a world or a file, also across wrapped lines."),
         {{u"regex"_s, Tr::tr("TEXT is a regular expression.")},
          {u"match-case"_s, Tr::tr("Tells capitals from small letters.")},
          {u"whole-words"_s, Tr::tr("Finds only whole words.")},
          {u"kind"_s, Tr::tr("Only in records of this kind, such as rooms, mobiles or items."), u"KIND"_s},
          {u"field"_s, Tr::tr("Only in this field."), u"NAME"_s},
          {u"json"_s, Tr::tr("Prints JSON.")}},
         searchPath}};
}

} // namespace wj::cli
