#include "core/changes/rules.h"

#include "core/changes/blend.h"
#include "core/edits/kits.h"
#include "core/edits/marks.h"
#include "core/jar/jar_edits.h"
#include "core/layout/stored_layout.h"
#include "core/text/encoding.h"
#include "core/world/game.h"

namespace wj::changes {
namespace {

enum JarRank { Fields, Gap, FreeText, Separator };

bool lacksLastSeparator(const QByteArray &bytes)
{
    // The reader carries nothing past a separator.
    const Jar tail(bytes.sliced(bytes.lastIndexOf("\n%%\n") + 1));
    return tail.size() > 0 && tail[tail.size() - 1].separatorRange().size() == 0;
}

QByteArray joinJar(const Versions<QByteArray> &files, const QByteArrayList &parts)
{
    QByteArray bytes = parts.join();
    const qsizetype last = lineStart(bytes, std::max<qsizetype>(bytes.size() - 1, 0));
    if (*files.mapped(lacksLastSeparator).agreed() && bytes.sliced(last).trimmed() == "%%")
        bytes.truncate(last);
    return bytes;
}

QString readFreeText(const QByteArray &bytes)
{
    return values::unfold(toText(bytes.sliced(0, trimmedEnd(bytes).size())).remove(u'\r'));
}

std::optional<QByteArray> writeFreeText(const QByteArray &old, const QString &text)
{
    const QByteArray ending = lineEndingNear(old, 0);
    Jar alone("Ref: X" + ending + ending + old + "%%" + ending);
    const Result<Splices> splices = setDescription(alone, 0, values::withSeparatorsIndented(text));
    if (!splices)
        return std::nullopt;
    alone.apply(*splices);
    return alone[0].textRange().in(alone.bytes()).toByteArray();
}

Piece commentPiece(const QByteArray &bytes, const QByteArray &slot, qint64 rank = Fields)
{
    return {.bytes = bytes, .slot = slot, .rank = rank, .blend = blendLines, .label = Tr::tr("Comments")};
}

using ShapeField = std::function<void(Piece &)>;

/// `begin` may lie before the record, at lines that belong to none.
QList<Piece> cutJarRecord(const Jar &jar, int index, qsizetype begin, const ShapeField &shape)
{
    const Record record = jar[index];
    const auto takeUpTo = [&](qsizetype end) {
        return bytesIn(jar.bytes(), {std::exchange(begin, end), end});
    };
    const qsizetype first =
        record.fields().empty() ? record.textRange().begin : record.range(record.fields().front()).begin;
    QList<Piece> parts{commentPiece(takeUpTo(first), "//")};
    for (const FieldSpan &span : record.fields()) {
        const QString name = toText(record.name(span));
        const QByteArray slot = values::keyword(name).toUtf8();
        if (const qsizetype start = record.range(span).begin; start > begin)
            parts.append(commentPiece(takeUpTo(start), "//" + slot));
        parts.append({.bytes = takeUpTo(record.range(span).end),
                      .slot = slot,
                      .field = name,
                      .label = name,
                      .read = textOfField});
        shape(parts.last());
    }
    parts.append(commentPiece(takeUpTo(record.textRange().begin), ": gap", Gap));
    parts.append({.bytes = takeUpTo(record.textRange().end),
                  .slot = ": text",
                  .rank = FreeText,
                  .blend = proseBlend(readFreeText, writeFreeText),
                  .field = textField.toString(),
                  .label = textField.toString(),
                  .read = readFreeText});
    const QByteArray separator = takeUpTo(record.range().end);
    parts.append(commentPiece(separator.isEmpty() ? "%%" + lineEndingNear(jar.bytes(), begin) : separator,
                              "%%", Separator));
    return parts;
}

/// A line a room, in order of its key.
Piece cutLayout(const QByteArray &bytes)
{
    const auto keyOf = [](const QByteArray &line) { return line.simplified().split(' ').last(); };
    const auto rooms = [bytes, keyOf] {
        QList<Piece> lines;
        for (qsizetype at = 0; at < bytes.size(); at = lineFrom(bytes, at).next) {
            const QByteArray line = bytesIn(bytes, {at, lineFrom(bytes, at).next});
            lines.append({.bytes = line, .slot = ':' + keyOf(line), .label = Tr::tr("Place in the graph")});
        }
        return lines;
    };
    const auto join = [keyOf](const Versions<QByteArray> & /*wholes*/, QByteArrayList lines) {
        std::ranges::stable_sort(lines, {}, keyOf);
        return lines.join();
    };
    return {.bytes = bytes, .cut = rooms, .join = join};
}

} // namespace

size_t hashOfWords(QByteArrayView text)
{
    constexpr quint64 prime = 0x100000001b3; // FNV's
    quint64 hash = 0;
    bool isAfterSpace = false;
    for (const char byte : text) {
        if (uchar(byte) <= ' ') {
            isAfterSpace = hash != 0;
            continue;
        }
        if (std::exchange(isAfterSpace, false))
            hash = (hash ^ ' ') * prime;
        hash = (hash ^ uchar(byte)) * prime;
    }
    return hash;
}

bool Rules::isUnderstood(const Document &file) const
{
    return !file.isMap() && !encodingFaultIn(file.bytes()) && !conflictMarkerIn(file.bytes());
}

bool Rules::readsBack(const Versions<World> & /*worlds*/, const QString & /*path*/,
                      const QByteArray & /*merged*/) const
{
    return true;
}

Piece Rules::cut(const World & /*world*/, const Document &file) const
{
    if (file.role() == Document::Settings && isLayout(file.path()))
        return cutLayout(file.bytes());
    const auto records = [this, &file] {
        const Jar &jar = file.jar();
        qsizetype begin = jar.size() > 0 ? jar[0].range().begin : jar.bytes().size();
        QList<Piece> parts{commentPiece(bytesIn(jar.bytes(), {0, begin}), ": head")};
        for (int index = 0; index < jar.size(); ++index) {
            const Record record = jar[index];
            Piece piece{.bytes = bytesIn(jar.bytes(), {begin, record.range().end}),
                        .slot = file.records().key(index).toUtf8(),
                        .kin = "record",
                        .hasSubjects = file.isZone(),
                        .record = index,
                        .records = 1};
            if (record.separatorRange().size() == 0)
                piece.bytes += "%%" + lineEndingNear(jar.bytes(), begin);
            // A mark's Ref is that of a room, and each zone may have such a room. Kits share gear likewise.
            if (file.role() == Document::Settings
                && (file.fileName() == marks::jarName || file.fileName() == kits::jarName)) {
                for (const QString &field : u"Kit Mark File Header Level Cell"_s.split(u' '))
                    piece.slot += ' ' + record.value(field).trimmed().toUtf8();
            }
            // With no Ref, a record goes by its first field, as saved dice do by their name.
            if (piece.slot.isEmpty() && !record.fields().empty())
                piece.clues = {
                    record.range(record.fields().front()).in(jar.bytes()).toByteArray().simplified()};
            piece.cut = [this, &file, index, begin] {
                return cutJarRecord(file.jar(), index, begin,
                                    [&](Piece &field) { shapeField(field, file, index); });
            };
            parts.append(piece);
            begin = record.range().end;
        }
        return parts << commentPiece(bytesIn(jar.bytes(), {begin, jar.bytes().size()}), ": tail", Separator);
    };
    return {.bytes = file.bytes(), .cut = records, .join = joinJar, .hasSubjects = file.isZone()};
}

void Rules::shapeField(Piece &field, const Document &file, int /*record*/) const
{
    if (file.role() == Document::Settings && field.slot == "WORDS")
        makeList(field, {.keyOf = [](const QString &word) { return word; }, .mayBeLeftOut = true});
}

Portrait Rules::portraitOf(const World &world, RecordAddress record) const
{
    const RecordFile &file = world[record.document].records();
    return {.prose = file.proseRange(record.record).in(file.bytes())};
}

QList<Link> Rules::links(const World & /*world*/, const QSet<DocumentId> & /*files*/) const
{
    return {};
}

QList<Mention> Rules::outwardMentions(const World & /*world*/, DocumentId /*file*/) const
{
    return {};
}

QString Rules::familyOf(const Document & /*file*/) const
{
    return {};
}

QStringList Rules::spareKeys(const World & /*world*/, DocumentId /*file*/, const QStringList & /*models*/,
                             const QSet<QString> & /*taken*/) const
{
    return {};
}

Edit Rules::enlist(const World & /*world*/, DocumentId /*file*/) const
{
    return {};
}

World Rules::mergeWith(const Versions<World> &worlds,
                       const std::function<World(const Versions<World> &)> &mergeFiles) const
{
    return mergeFiles(worlds);
}

const Rules &rulesOf(const World &world, DocumentId file)
{
    static const Rules forJars;
    const Rules *own = (file < 0 ? world.game() : world.gameOf(file)).mergeRules();
    return own ? *own : forJars;
}

const Rules &rulesOf(const World &world)
{
    return rulesOf(world, -1);
}

} // namespace wj::changes
