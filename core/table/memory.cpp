#include "core/table/memory.h"

#include <QCborArray>
#include <worldjar/records.h>

namespace wj::table {

namespace {

/// Windows-1252 has the first letter, and lacks the second.
constexpr QStringView memoryMark(u"ø→");
constexpr QStringView westernMark(u"ø?");
constexpr int memoryVersion = 1;
/// With no vowels or digits, a spreadsheet's Replace All finds no word or number here.
constexpr QStringView consonants(u"bcdfghjklmnpqrstvwxzBCDFGHJKLMNP");

/// Cuts a stream of `from` bits at a time into one of `to` bits, and drops what is left over.
QByteArray regrouped(const QByteArray &groups, int from, int to)
{
    QByteArray result;
    quint32 bits = 0;
    for (int count = 0; const char group : groups) {
        bits = bits << from | quint8(group);
        for (count += from; count >= to; count -= to)
            result += char(bits >> (count - to) & ((1U << to) - 1));
    }
    return result;
}

QByteArray sealOf(QByteArrayView bytes)
{
    return QByteArray::number(records::checksum(bytes), 16).rightJustified(16, '0').right(6);
}

quint32 digestOfField(const QString &field)
{
    return quint32(records::checksum(field.toLower().toUtf8()));
}

/// The one order in which the numbers are written and read.
template <typename AnyTrace, typename Visit>
void visitNumbers(AnyTrace &trace, Visit visit)
{
    for (int likeness = 0; likeness < Trace::LikenessCount; ++likeness) {
        visit(trace.digests[likeness]);
        visit(trace.alike[likeness].count);
        visit(trace.alike[likeness].keys);
    }
    visit(trace.file.count);
    visit(trace.file.keys);
    visit(trace.rest);
    visit(trace.ways);
}

} // namespace

void Memory::keep(const QString &field, const QString &text)
{
    texts.insert(digestOfField(field), text);
}

std::optional<QString> Memory::textOf(const QString &field) const
{
    const auto found = texts.constFind(digestOfField(field));
    return found == texts.cend() ? std::nullopt : std::optional(*found);
}

QString cellOf(const Memory &memory)
{
    QCborArray numbers;
    visitNumbers(memory.trace, [&](qint64 number) { numbers.append(number); });
    QCborArray routes;
    for (const Trace::Route &route : memory.trace.routes)
        routes << qint64(route.start) << route.steps;
    QCborArray texts;
    for (const auto &[field, text] : memory.texts.asKeyValueRange())
        texts << qint64(field) << text;
    const QByteArray body =
        QCborArray{memoryVersion, memory.trace.path, memory.trace.ref, numbers, routes, texts}
            .toCborValue()
            .toCbor();
    const QByteArray sealed = sealOf(body) + body;
    QString cell = memoryMark.toString() + u' ';
    for (const char group : regrouped(sealed + '\0', 8, 5).left((sealed.size() * 8 + 4) / 5))
        cell += consonants[quint8(group)];
    return cell;
}

std::optional<Memory> memoryIn(const QString &cell)
{
    QByteArray groups;
    for (const QChar letter : cell.section(u' ', -1))
        groups += char(consonants.indexOf(letter));
    const QByteArray sealed = regrouped(groups, 5, 8);
    const QByteArray body = sealed.mid(sealOf({}).size());
    if (!sealed.startsWith(sealOf(body)))
        return std::nullopt;
    const QCborArray parts = QCborValue::fromCbor(body).toArray();
    if (parts[0].toInteger() != memoryVersion)
        return std::nullopt;
    Memory memory{{parts[1].toString(), parts[2].toString()}};
    visitNumbers(memory.trace, [numbers = parts[3].toArray(), at = 0](auto &number) mutable {
        number = quint32(numbers.at(at++).toInteger());
    });
    const QCborArray routes = parts[4].toArray();
    for (qsizetype at = 0; at < routes.size(); at += 2)
        memory.trace.routes.append({quint32(routes[at].toInteger()), routes[at + 1].toByteArray()});
    const QCborArray texts = parts[5].toArray();
    for (qsizetype at = 0; at < texts.size(); at += 2)
        memory.texts.insert(quint32(texts[at].toInteger()), texts[at + 1].toString());
    return memory;
}

Letters lettersIn(const QString &cell)
{
    if (cell.startsWith(memoryMark))
        return Letters::Intact;
    return cell.startsWith(westernMark) ? Letters::Western : Letters::Garbled;
}

} // namespace wj::table
