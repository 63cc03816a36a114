#include "core/circle/transfer/legend.h"

#include "core/circle/world/learning.h"

#include <QCryptographicHash>

namespace wj::circle {

namespace {

/// The same for two copies of one game, if its source tells them from another that is written alike.
QString signatureOfGame(const World &world)
{
    const Habits &habits = catalogOf(world).habits();
    if (habits.isStock())
        return u"stock"_s;
    QStringList traits = grammarOf(world)->statements().values();
    if (!loreOf(world))
        traits.append(world.root());
    for (const List list : extensibleLists())
        traits += habits.vocabulary().names(list);
    return toText(QCryptographicHash::hash(traits.join(u'\n').toUtf8(), QCryptographicHash::Sha256).toHex());
}

/// By a name such as `Sector_8` or `rent`. A question mark ends a meaning that is not known for sure.
QMap<QString, QString> meaningsIn(const World &world, const QList<ClipSection> &sections)
{
    const Vocabulary &vocabulary = vocabularyOf(world);
    QMap<QString, QString> meanings;
    const auto note = [&](List list, int written, int offset = 0) {
        const Term term = vocabulary.terms(list).value(written - offset);
        const QString name = term.meaning < 0 ? term.name : spellingOf(list, term.meaning);
        if (written >= 0)
            meanings.insert(OwnName{list, written}.field(),
                            name.isEmpty() || term.origin == Term::Guess ? QString(name + u'?') : name);
    };
    for (const ClipSection &section : sections) {
        const WorldFile &file = section.file;
        for (int index = file.kind() == Kind::Zone ? 1 : 0; index < file.size(); ++index) {
            const Record record = file[index];
            for (const Block &exit : record.blocks(Part::Exit))
                note(List::Direction, exit.number);
            for (const Cell &cell : record.cells()) {
                const Column &of = *cell.column;
                const QString key = QString::fromLatin1(of.key);
                meanings.insert(key,
                                of.isOwn || &of == &column::rest || &of == &column::unknown ? u"?"_s : key);
                if (of.type == Column::Choice)
                    note(of.list, cell.value);
                if (of.type != Column::Flags)
                    continue;
                for (const int bit : record.only(cell).flags(of))
                    note(of.list, bit, vocabulary.offsetOf(of, cell.range().in(file.bytes())));
            }
        }
    }
    return meanings;
}

/// Only tbaMUD reads flags both as one word and as four.
bool hasFlagsAsHere(const World &world, const ClipSection &section)
{
    const auto widthOf = [](const Record &record) {
        const std::span<const Cell> cells = record.cells();
        const auto flags =
            std::ranges::find(cells, Column::Flags, [](const Cell &cell) { return cell.column->type; });
        return flags == cells.end() ? 0 : wordsOf(flags->range().in(record.bytes())).size();
    };
    const Catalog &catalog = catalogOf(world);
    const QList<Numbered> &natives = catalog.loaded(section.file.kind());
    if (catalog.habits().isTba() || section.file.kind() == Kind::Zone || natives.isEmpty())
        return true;
    QSet<qsizetype> widths;
    for (const Numbered &native : natives)
        widths.insert(widthOf(recordAt(world, native.address)));
    return std::ranges::all_of(std::views::iota(0, section.file.size()),
                               [&](int index) { return widths.contains(widthOf(section.file[index])); });
}

} // namespace

QByteArray legendOf(const World &world, const QByteArray &clipText)
{
    QStringList lines{signatureOfGame(world)};
    const QMap<QString, QString> meanings = meaningsIn(
        world,
        readClipText(world, QByteArray(clipText).replace("\r\n", "\n")).value_or(QList<ClipSection>()));
    for (const auto &[name, meaning] : meanings.asKeyValueRange())
        lines.append(name + u' ' + meaning);
    return lines.join(u'\n').toUtf8();
}

Result<QList<ClipSection>> readAsMeant(const World &world, const transfer::Clip &clip)
{
    Result<QList<ClipSection>> sections = readClipText(world, clip.text);
    if (clip.legend.isEmpty() || world.find(clip.origin) >= 0)
        return sections;
    const auto refusal = [](const QString &cause) {
        return refuse(
            Tr::tr("These records come from another game. %1 Make new records here, and copy their texts.")
                .arg(cause));
    };
    QStringList lines = toText(clip.legend).split(u'\n');
    const bool isSameGame = lines.takeFirst() == signatureOfGame(world);
    const QString otherLines = Tr::tr("Its lines hold other values than this game’s.");
    if (sections ? !std::ranges::all_of(*sections,
                                        [&](const ClipSection &one) { return hasFlagsAsHere(world, one); })
                 : !isSameGame)
        return refusal(otherLines);
    if (isSameGame)
        return sections;
    const QMap<QString, QString> here = meaningsIn(world, *sections);
    for (const QString &line : std::as_const(lines)) {
        const QString name = line.section(u' ', 0, 0);
        const QString there = line.section(u' ', 1);
        if (here.contains(name) && (there.endsWith(u'?') || here[name].endsWith(u'?')))
            return refusal(Tr::tr("It is not known whether %1 means the same in both.").arg(name));
        if (here.contains(name) && there != here[name])
            return refusal(Tr::tr("%1 is “%2” there, but “%3” here.").arg(name, there, here[name]));
        if (!here.contains(name) || here.size() != lines.size())
            sections = refusal(otherLines);
    }
    return lines.isEmpty() ? refusal(otherLines) : sections;
}

} // namespace wj::circle
