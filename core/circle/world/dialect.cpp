#include "core/circle/world/dialect.h"

#include "core/circle/files/flags.h"
#include "core/circle/world/learning.h"
#include "core/jar/jar_edits.h"

namespace wj::circle {

namespace {

constexpr std::array<std::pair<Dialect, QLatin1StringView>, 3> dialectWords{
    {{Dialect::Tba, "tbamud"_L1}, {Dialect::Circle, "circlemud"_L1}, {Dialect::Derived, "derived"_L1}}};
constexpr QLatin1StringView dialectField("Dialect");
constexpr int highestNamed = 999;
/// Fewer than this can be chance, even in a derived game.
constexpr int leastHabit = 3;

QString fieldOf(const OwnName &own)
{
    return nameOfList(own.list) + u'_' + QString::number(own.number);
}

std::optional<OwnName> ownNameIn(const QString &field, const QString &value)
{
    bool isNumber = false;
    const int number = field.section(u'_', 1).toInt(&isNumber);
    for (const List list : extensibleLists()) {
        if (isNumber && number >= 0 && number <= highestNamed
            && nameOfList(list).compare(field.section(u'_', 0, 0), Qt::CaseInsensitive) == 0)
            return OwnName{list, number, value.simplified()};
    }
    return std::nullopt;
}

/// CircleMUD itself writes or accepts these.
bool isCircles(Kind kind, const Slip &slip)
{
    using enum Slip::Type;
    const bool endsZone =
        kind == Kind::Zone && (slip.type == SpacedEnd || (slip.type == NoEnd && slip.range.size() > 0));
    return endsZone
           || std::ranges::contains(
               std::array{OldLine, NoBuilders, ShortGive, LooseTilde, ResetSpacing, AfterEnd}, slip.type);
}

} // namespace

QString dialectLabel(Dialect dialect)
{
    switch (dialect) {
    case Dialect::Tba:
        return u"tbaMUD"_s;
    case Dialect::Circle:
        return u"CircleMUD 3.1"_s;
    case Dialect::Derived:
        return Tr::tr("A derived game");
    case Dialect::Foreign:
        return Tr::tr("Another format");
    }
    std::unreachable();
}

DialectChoice dialectChoice(const World &world)
{
    const Jar jar = world.settings(dialectJarName);
    DialectChoice choice;
    for (const QString &field : jar.size() > 0 ? jar[0].names() : QStringList()) {
        if (const auto own = ownNameIn(field, jar[0].value(field)))
            choice.names.append(*own);
    }
    for (const auto &[dialect, word] : dialectWords) {
        if (jar.size() > 0
            && jar[0].value(QString(dialectField)).trimmed().compare(word, Qt::CaseInsensitive) == 0)
            choice.dialect = dialect;
    }
    return choice;
}

Result<Edit> chooseDialect(const World &world, DocumentId jar, const DialectChoice &choice)
{
    const auto chosen =
        std::ranges::find_if(dialectWords, [&](const auto &pair) { return pair.first == choice.dialect; });
    const QString word = chosen == dialectWords.end() ? u"automatic"_s : QString(chosen->second);
    const DialectChoice old = dialectChoice(world);
    if (old.dialect == choice.dialect && old.names == choice.names)
        return Edit();
    Draft draft(world);
    if (draft.jar(jar).size() == 0)
        draft.apply(jar, insertRecord(draft.jar(jar), 0, {{dialectField, word}}));
    draft.apply(jar, setField(draft.jar(jar), 0, dialectField, word));
    for (const OwnName &own : old.names) {
        if (!std::ranges::contains(choice.names, fieldOf(own), fieldOf))
            draft.apply(jar, removeField(draft.jar(jar), 0, fieldOf(own)));
    }
    for (const OwnName &own : choice.names) {
        if (!ownNameIn(fieldOf(own), own.name) || own.name.trimmed().isEmpty())
            return refuse(Tr::tr("Give each row a name, and a number from 0 to %1.").arg(highestNamed));
        draft.apply(jar, setField(draft.jar(jar), 0, fieldOf(own), own.name.simplified()));
    }
    return draft.result();
}

Habits::Habits(const World &world, const QList<DocumentId> &files, bool allowsDiagonals)
    : m_choice(dialectChoice(world)), m_grammar(grammarOf(world)), m_allowsDiagonals(allowsDiagonals)
{
    for (const DocumentId id : files)
        count(id, fileOf(world, id));
    const auto hasUtf8 = [&](DocumentId id) {
        return fileOf(world, id).reading().isUtf8 && !fileOf(world, id).isAscii();
    };
    if (m_otherEncoded.size() < leastHabit || m_otherEncoded.size() <= std::ranges::count_if(files, hasUtf8))
        m_otherEncoded.clear();
    m_found = judge();
}

Habits::Signature Habits::signatureOf(Kind kind, const Slip &slip)
{
    const bool hasShape = slip.type == Slip::UnknownBlock || slip.type == Slip::UnknownReset
                          || slip.type == Slip::OddShape || slip.type == Slip::OddMessage;
    // One function of the loader finds the end of all these files.
    const bool isShared = slip.type == Slip::NoDollar && kind != Kind::Shop && kind != Kind::Listing;
    return {slip.type, isShared ? Kind::Mob : kind, hasShape ? slip.detail : 0,
            slip.type == Slip::BadValue ? quintptr(slip.column) : 0};
}

void Habits::count(DocumentId id, const WorldFile &file)
{
    const bool hasHeader = file.kind() == Kind::Zone && file.size() > 0;
    m_records[file.kind()] += hasHeader ? 1 : file.size();
    m_records[Kind::Reset] += hasHeader ? file.size() - 1 : 0;
    if (!file.reading().isUtf8)
        m_otherEncoded.append(id);
    for (const Slip &slip : file.reading().slips) {
        if (file.kind() == Kind::Room && slip.derails())
            ++(file.size() > 0 ? m_derailedRooms : m_roomlessFiles);
        if (!slip.mayBeHabit() || (slip.type == Slip::Diagonal && m_allowsDiagonals))
            continue;
        Tally &tally = m_tallies[signatureOf(file.kind(), slip)];
        if (tally.habit.count++ == 0) {
            tally.habit = {id, slip, 1};
            tally.recordKind = slip.record < 0 ? file.kind() : file[slip.record].kind();
        }
        tally.files += tally.last.document == id ? 0 : 1;
        tally.records += tally.last == RecordAddress{id, slip.record} ? 0 : 1;
        tally.last = {id, slip.record};
    }
}

bool Habits::isThroughout(const Tally &tally) const
{
    constexpr int many = 10;
    const bool isWidespread = tally.records >= many && tally.files >= leastHabit;
    const bool isMost = tally.records >= leastHabit && 2 * tally.records > m_records[tally.recordKind];
    return isWidespread || (isMost && tally.habit.first.type != Slip::BadValue);
}

Dialect Habits::judge() const
{
    const int rooms = m_records[Kind::Room];
    if ((rooms >= leastHabit && 2 * m_derailedRooms > rooms) || (rooms == 0 && m_roomlessFiles > 0))
        return Dialect::Foreign;
    int oldLines = 0;
    int withoutBuilders = 0;
    bool isDerived = m_grammar->isDerived();
    bool hasShortGives = false;
    for (const Tally &tally : m_tallies) {
        const Slip &slip = tally.habit.first;
        oldLines += slip.type == Slip::OldLine ? tally.records : 0;
        withoutBuilders += slip.type == Slip::NoBuilders ? tally.records : 0;
        // Stray spaces throughout are a text editor's doing, and not a game's.
        const bool marksGame = slip.isAddition() || slip.type == Slip::OddShape
                               || slip.type == Slip::ShortHeader || slip.type == Slip::BadValue
                               || slip.type == Slip::DoorLetters || slip.type == Slip::OddMessage
                               || (slip.type == Slip::StrayText && tally.recordKind == Kind::Zone);
        isDerived = isDerived || (marksGame && isThroughout(tally));
        hasShortGives = hasShortGives || (slip.type == Slip::ShortGive && isThroughout(tally));
    }
    const bool isOld = 2 * oldLines > rooms + m_records[Kind::Mob] + m_records[Kind::Object];
    if (!isDerived && isOld && (m_records[Kind::Zone] == 0 || 2 * withoutBuilders > m_records[Kind::Zone]))
        return Dialect::Circle;
    return isDerived || (isOld && hasShortGives) ? Dialect::Derived : Dialect::Tba;
}

bool Habits::allowsDiagonals() const
{
    return m_allowsDiagonals
           || (dialect() == Dialect::Derived && m_tallies.contains({Slip::Diagonal, Kind::Room, 0, 0}));
}

bool Habits::isHabit(Kind kind, const Slip &slip) const
{
    const auto tally = m_tallies.constFind(signatureOf(kind, slip));
    if (tally == m_tallies.cend())
        return false;
    if (dialect() == Dialect::Derived)
        return tally->records >= leastHabit || slip.type == Slip::OtherFormat
               || (slip.isAddition() && !slip.stopsServer());
    return isTba() && slip.type == Slip::OldLine && tally->records >= leastHabit;
}

bool Habits::hasMessagesLike(QStringView text) const
{
    return isHabit(Kind::Shop, {Slip::OddMessage, {}, detailOfMessage(text)});
}

QList<Habits::Habit> Habits::habits() const
{
    QMap<std::pair<Slip::Type, Kind>, Habit> merged;
    for (const auto &[signature, tally] : m_tallies.asKeyValueRange()) {
        const Kind kind = std::get<Kind>(signature);
        if (!isHabit(kind, tally.habit.first) || (!isTba() && isCircles(kind, tally.habit.first)))
            continue;
        Habit &habit = merged[{tally.habit.first.type, kind}];
        if (habit.count == 0)
            habit = tally.habit;
        else
            habit.count += tally.habit.count;
    }
    return merged.values();
}

bool Habits::isNamed(const WorldFile &file, const Slip &slip) const
{
    if (m_choice.names.isEmpty() || !slip.column || slip.column->list == List::None)
        return false;
    const QByteArrayView written = slip.range.in(file.bytes());
    const QList<int> numbers =
        slip.column->type == Column::Flags ? readFlags(written) : QList{written.toInt()};
    const QStringList known = names(slip.column->list);
    return std::ranges::all_of(numbers, [&](int number) {
        return (number >= 0 && number < stockNames(slip.column->list).size())
               || !known.value(number).isEmpty();
    });
}

std::optional<Severity> Habits::severityOf(const WorldFile &file, const Slip &slip) const
{
    const bool isOfName =
        slip.type == Slip::UnknownFlag || slip.type == Slip::UnknownChoice || slip.type == Slip::OutOfRange;
    if (slip.type == Slip::Surplus || (slip.type == Slip::Diagonal && m_allowsDiagonals)
        || (isOfName && isNamed(file, slip)) || (!isTba() && isCircles(file.kind(), slip))
        || isHabit(file.kind(), slip))
        return std::nullopt;
    if (slip.type == Slip::OldLine)
        return Severity::Info;
    // A derived game may well know what this world uses only once, such as a type that a shop buys.
    const bool mayBeKnown =
        slip.isAddition() || slip.type == Slip::DoorLetters || slip.type == Slip::OddLine
        || slip.type == Slip::OddShape
        || (slip.type == Slip::BadValue
            && (slip.column == &shop::buys || (file.kind() == Kind::Zone && slip.record > 0)));
    return slip.stopsServer() && (dialect() != Dialect::Derived || !mayBeKnown) ? Severity::Error
                                                                                : Severity::Warning;
}

QStringList Habits::names(List list) const
{
    QStringList names = stockNames(list);
    for (const OwnName &own : m_choice.names) {
        if (own.list != list)
            continue;
        names.resize(std::max<qsizetype>(names.size(), own.number + 1));
        names[own.number] = own.name;
    }
    return names;
}

QString Habits::nameOf(List list, int number) const
{
    const QString name = names(list).value(number);
    return name.isEmpty() ? QString::number(number) : name;
}

bool Habits::keeps(const Column &column, qint64 value) const
{
    if (dialect() == Dialect::Derived && column.type != Column::Vnum)
        return Limits().contains(value);
    return m_grammar->limitsOf(column).contains(value)
           || (column.type == Column::Choice && !names(column.list).value(value).isEmpty());
}

} // namespace wj::circle
