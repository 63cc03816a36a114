#include "core/circle/world/dialect.h"

#include "core/circle/files/flags.h"
#include "core/circle/world/learning.h"
#include "core/jar/jar_edits.h"

namespace wj::circle {

namespace {

constexpr std::array<std::pair<Dialect, QLatin1StringView>, 3> dialectWords{
    {{Dialect::Tba, "tbamud"_L1}, {Dialect::Circle, "circlemud"_L1}, {Dialect::Derived, "derived"_L1}}};
constexpr QLatin1StringView dialectField("Dialect");
/// Fewer than this can be chance, even in a derived game.
constexpr int leastHabit = 3;

/// In one spelling. Empty for a field of the jar that names no field of a record.
QString fieldKeyIn(const QString &field)
{
    for (const Kind kind : {Kind::Zone, Kind::Trigger, Kind::Room, Kind::Mob, Kind::Object, Kind::Shop,
                            Kind::Quest, Kind::Reset}) {
        if (const QString start = fieldKeyStart(kind); field.startsWith(start, Qt::CaseInsensitive))
            return start + field.sliced(start.size()).toLower();
    }
    return {};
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

QString dialectWord(Dialect dialect)
{
    return dialect == Dialect::Foreign ? u"other"_s : QString(dialectWords[int(dialect)].second);
}

QString fieldKeyStart(Kind kind)
{
    static const QStringList words = u"Zone Trigger Room Mob Object Shop Quest Reset Index"_s.split(u' ');
    return words[int(kind)] + u'_';
}

DialectChoice dialectChoice(const World &world)
{
    const Jar jar = world.settings(dialectJarName);
    if (jar.size() == 0)
        return {};
    DialectChoice choice;
    for (const QString &field : jar[0].names()) {
        if (const auto own = ownNameIn(field, jar[0].value(field)))
            choice.names.append(*own);
        else if (const QString key = fieldKeyIn(field); !key.isEmpty())
            choice.fields.insert(key, jar[0].value(field).simplified());
    }
    for (const auto &[dialect, word] : dialectWords) {
        if (jar[0].value(QString(dialectField)).trimmed().compare(word, Qt::CaseInsensitive) == 0)
            choice.dialect = dialect;
    }
    return choice;
}

Result<Edit> chooseDialect(const World &world, DocumentId jar, const DialectChoice &choice)
{
    const QString word = choice.dialect.transform(dialectWord).value_or(u"automatic"_s);
    const DialectChoice old = dialectChoice(world);
    if (old == choice)
        return Edit();
    Draft draft(world);
    if (draft.jar(jar).size() == 0)
        draft.apply(jar, insertRecord(draft.jar(jar), 0, {{dialectField, word}}));
    draft.apply(jar, setField(draft.jar(jar), 0, dialectField, word));
    for (const OwnName &own : old.names) {
        if (!std::ranges::contains(choice.names, own.field(), &OwnName::field))
            draft.apply(jar, removeField(draft.jar(jar), 0, own.field()));
    }
    for (const OwnName &own : choice.names) {
        if (!ownNameIn(own.field(), own.name) || own.name.trimmed().isEmpty())
            return refuse(Tr::tr("Give each row a name, and a number from 0 to %1.").arg(highestNamed));
        draft.apply(jar, setField(draft.jar(jar), 0, own.field(), own.name.simplified()));
    }
    for (const QString &key : old.fields.keys()) {
        if (!choice.fields.contains(key))
            draft.apply(jar, removeField(draft.jar(jar), 0, key));
    }
    for (const auto &[key, name] : choice.fields.asKeyValueRange())
        draft.apply(jar, setField(draft.jar(jar), 0, key, name.simplified()));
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
    m_vocabulary = vocabularyFrom(world, files, dialect() == Dialect::Derived, m_choice.names);
    if (!isTba())
        m_vocabulary.lowerMasks();
    // Only the versions of tbaMUD that have zone flags can switch diagonals off.
    const Term::Origin diagonal = m_vocabulary.terms(List::Direction).value(firstDiagonal).origin;
    m_allowsDiagonals =
        m_allowsDiagonals || (diagonal == Term::User && !isTba())
        || (diagonal == Term::Source && m_vocabulary.terms(List::ZoneFlag).first().origin == Term::Guess);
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
    return isWidespread
           || (isMost && tally.habit.first.type != Slip::BadValue
               && tally.habit.first.type != Slip::OutOfRange);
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
        const bool isProse = slip.type == Slip::UnknownReset && QChar::isLower(uchar(slip.detail));
        isDerived = isDerived || (marksGame && !isProse && isThroughout(tally));
        hasShortGives = hasShortGives || (slip.type == Slip::ShortGive && isThroughout(tally));
    }
    const bool isOld = 2 * oldLines > rooms + m_records[Kind::Mob] + m_records[Kind::Object];
    if (!isDerived && isOld && (m_records[Kind::Zone] == 0 || 2 * withoutBuilders > m_records[Kind::Zone]))
        return Dialect::Circle;
    return isDerived || (isOld && hasShortGives) ? Dialect::Derived : Dialect::Tba;
}

bool Habits::isStock() const
{
    return dialect() != Dialect::Derived && std::ranges::none_of(extensibleLists(), [this](List list) {
               return std::ranges::contains(m_vocabulary.terms(list), Term::Source, &Term::origin);
           });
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
    const QByteArrayView written = slip.range.in(file.bytes());
    if (slip.type == Slip::BadDirection)
        return !m_vocabulary.names(List::Direction).value(written.mid(1).toInt()).isEmpty();
    if (!slip.column || slip.column->list == List::None)
        return false;
    const List list = slip.column->list;
    const QList<int> numbers =
        slip.column->type == Column::Flags ? readFlags(written) : QList{written.toInt()};
    return std::ranges::all_of(numbers, [&](int number) {
        const Term term = m_vocabulary.terms(list).value(number);
        const bool isStock = slip.column->type == Column::Flags && number < stockNames(list).size();
        return isStock || term.origin == Term::Source || term.origin == Term::User
               || m_vocabulary.isClosed(list);
    });
}

std::optional<Severity> Habits::severityOf(const WorldFile &file, const Slip &slip) const
{
    const bool isOfName = slip.type == Slip::UnknownFlag || slip.type == Slip::UnknownChoice
                          || slip.type == Slip::OutOfRange || slip.type == Slip::BadDirection;
    if (isOfName && slip.column && slip.column->type == Column::Choice
        && m_vocabulary.isClosed(slip.column->list)
        && !keeps(*slip.column, slip.range.in(file.bytes()).toInt()))
        return Severity::Warning;
    if (slip.type == Slip::Surplus || slip.type == Slip::OtherFormat
        || (slip.type == Slip::Diagonal && m_allowsDiagonals) || (isOfName && isNamed(file, slip))
        || (!isTba() && isCircles(file.kind(), slip)) || isHabit(file.kind(), slip))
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

bool Habits::keeps(const Column &column, qint64 value) const
{
    if (column.type == Column::Choice && m_vocabulary.isClosed(column.list))
        return value >= 0 && value < m_vocabulary.terms(column.list).size();
    if (dialect() == Dialect::Derived && column.type != Column::Vnum)
        return Limits().contains(value);
    return m_grammar->limitsOf(column).contains(value)
           || (column.type == Column::Choice && !m_vocabulary.names(column.list).value(value).isEmpty());
}

} // namespace wj::circle
