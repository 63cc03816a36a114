#include "core/circle/edits/values.h"

#include "core/circle/files/flags.h"
#include "core/circle/files/prose.h"
#include "core/circle/files/reader.h"
#include "core/text/lists.h"

#include <QRegularExpression>

namespace wj::circle {

namespace {

/// These are parts of data lines, and not strings with a tilde.
bool isOnDataLine(const WorldFile &file, const Column &column)
{
    return file.kind() == Kind::Zone || file.kind() == Kind::Listing || &column == &shop::buyWords;
}

class Encoder
{
public:
    Encoder(const World &world, DocumentId file, const Column &column, const Cell *cell)
        : m_world(world), m_habits(catalogOf(world).habits()), m_file(fileOf(world, file)), m_column(column),
          m_cell(cell), m_old(cell ? cell->range().in(m_file.bytes()) : QByteArrayView())
    {
    }

    Result<QByteArray> encode(const QString &text) const
    {
        switch (m_column.type) {
        case Column::Line:
        case Column::Prose:
        case Column::Script:
            return string(text);
        case Column::Raw:
            return m_column.isOwn ? ownWord(text.trimmed().toUtf8()) : string(text);
        case Column::Decimal:
            return decimal(text.trimmed());
        case Column::Dice:
            return dice(text);
        case Column::Flags:
            return flags(text);
        default:
            return number(text.trimmed());
        }
    }

private:
    QString label() const
    {
        return m_column.label ? Tr::tr(m_column.label) : QString::fromLatin1(m_column.key);
    }

    /// Its meaning is not known, so only what the game is seen to write there is safe.
    Result<QByteArray> ownWord(const QByteArray &word) const
    {
        const auto isLike = [&](const Cell &cell) {
            const WordSort sort =
                cell.column == &m_column ? sortOf(cell.range().in(m_file.bytes())) : WordSort::Dice;
            const bool takesNumbers = sort == WordSort::Letters || sort == WordSort::Decimal;
            return cell.column == &m_column
                   && (sort == sortOf(word) || (takesNumbers && sortOf(word) == WordSort::Number));
        };
        const auto pattern = [](QByteArrayView one) {
            return toText(one).replace(QRegularExpression(u"[0-9]+"_s), u"0"_s);
        };
        if (wordsOf(word).size() != 1 || std::ranges::none_of(m_file.reading().cells, isLike)
            || (sortOf(word) == WordSort::Odd && pattern(word) != pattern(m_old)))
            return refuse(Tr::tr("%1 must be written like %2.").arg(label(), toText(m_old)));
        return word;
    }

    QString linesFor(const QString &old, const QString &text) const
    {
        if (m_column.type == Column::Line || m_column.type == Column::Raw || text.endsWith(u'\n'))
            return text;
        // An empty line stands for a room's description, which the server cannot do without.
        const bool needsLine = &m_column == &column::description && m_file.kind() == Kind::Room;
        if (text.isEmpty())
            return withoutFinalBreaks(old).isEmpty() ? old : QString(needsLine ? 1 : 0, u'\n');
        const QString ending = old.isEmpty() ? u"\n"_s : old.sliced(withoutFinalBreaks(old).size());
        return (m_column.type == Column::Prose ? rewrapped(old, text) : text) + ending;
    }

    Result<void> checkLine(const QString &line) const
    {
        const bool isData = isOnDataLine(m_file, m_column);
        const bool endsAtAnyTilde =
            m_file.kind() == Kind::Zone
                ? &m_column == &column::name || &m_column == &zone::builders || m_column.isOwn
                : !m_habits.isTba();
        if (m_column.type != Column::Raw && !m_old.contains(line.toUtf8())
            && (endsAtAnyTilde ? line.contains(u'~') : !isData && line.trimmed().endsWith(u'~')))
            return refuse(Tr::tr("A ~ there would end the text early, and the server would misread what "
                                 "follows. Leave it out."));
        if (line.toUtf8().size() + 1 >= textLineBytes)
            return refuse(
                Tr::tr("The server breaks a line after %1 bytes, even inside a word. Make it shorter.")
                    .arg(textLineBytes));
        if (line.contains(QChar(0)) || line.contains(u'\r'))
            return refuse(
                Tr::tr("The server would misread the control character in this text. Leave it out."));
        return {};
    }

    Result<QByteArray> string(QString text) const
    {
        const QString old = m_file.grammar().decode(m_old).replace(u"\r\n"_s, u"\n"_s);
        const QString lines = linesFor(old, text.replace(u"\r\n"_s, u"\n"_s));
        if (lines == old)
            return m_old.toByteArray();
        if (const QString crash = crashIfEmpty(m_column, m_file.kind());
            lines.isEmpty() && !crash.isEmpty() && m_habits.dialect() != Dialect::Derived)
            return refuse(crash);
        if (isOnDataLine(m_file, m_column) && m_column.type != Column::Raw
            && (lines.contains(u'\n') || lines.startsWith(u'*')))
            return refuse(Tr::tr("%1 must be one line, which does not start with *.").arg(label()));
        if ((&m_column == &reset::variable || &m_column == &column::fileName)
            && (lines.isEmpty() || lines.contains(u' ')))
            return refuse(Tr::tr("%1 must be one word.").arg(label()));
        if (m_file.kind() == Kind::Shop && m_column.array && !isSoundMessage(m_column, lines)
            && !m_habits.hasMessagesLike(lines))
            return refuse(unsoundMessage());
        for (const QString &line : lines.split(u'\n')) {
            if (const auto checked = checkLine(line); !checked)
                return refuse(checked.error());
        }
        const QByteArray ending = lineEndingNear(m_file.bytes(), m_cell ? m_cell->begin : 0);
        return m_file.grammar().encode(QString(lines).replace(u'\n', toText(ending)), m_old);
    }

    std::optional<qint64> named(const QString &word) const
    {
        return m_habits.vocabulary().numberNamed(m_column, m_old, word);
    }

    Result<QByteArray> number(const QString &text) const
    {
        const bool isNone = m_column.type == Column::Vnum
                            && (text.isEmpty() || text.compare(u"none", Qt::CaseInsensitive) == 0);
        const QStringList names = m_habits.vocabulary().names(m_column.list);
        const auto value = isNone ? -1 : named(text);
        if (!value)
            return refuse(m_column.list == List::None ? Tr::tr("%1 must be a whole number.").arg(label())
                                                      : unknownName(names, text));
        if (m_cell
            && (*value == m_cell->value
                || (m_column.type == Column::Vnum && *value == -1
                    && m_file.grammar().loaded(m_cell->value) == -1)))
            return m_old.toByteArray();
        if (!m_habits.keeps(m_column, *value))
            return refuse(m_habits.vocabulary().isClosed(m_column.list) ? beyondSource(m_column, text)
                                                                        : outOfRange(m_column, text));
        if (&m_column == &way::to && *value == 0)
            return refuse(Tr::tr("The server takes room 0 for nowhere, so this exit cannot be used. Name "
                                 "another room, or write -1."));
        return &m_column == &shop::buys ? trade(*value) : QByteArray::number(*value);
    }

    /// By name, where the file's shops go by names.
    QByteArray trade(qint64 type) const
    {
        const bool usesNames = std::ranges::any_of(m_file.reading().cells, [this](const Cell &cell) {
            return cell.column == &shop::buys && QChar::isLetter(uchar(m_file.bytes()[cell.begin]));
        });
        // The server reads FREE2 as FREE. Any game reads a number, but has its own spelling of a name.
        const auto hasName = [this](qint64 one) {
            const Term term = m_habits.vocabulary().terms(List::ObjectType).value(one);
            return term.meaning == one && term.origin != Term::Source
                   && !tradeNames().value(one).endsWith('2');
        };
        const bool choseNumber = !m_old.isEmpty() && isDigit(m_old.front()) && hasName(m_cell->value);
        return usesNames && !choseNumber && hasName(type) ? tradeNames().value(type)
                                                          : QByteArray::number(type);
    }

    QString unknownName(QStringList names, const QString &word) const
    {
        const bool isGuessed =
            std::ranges::contains(m_habits.vocabulary().terms(m_column.list), Term::Guess, &Term::origin);
        if (isGuessed && meaningOfName(m_column.list, word) >= 0)
            return Tr::tr("This world does not number %1 as tbaMUD does, so “%2” is not known. Give a "
                          "number, or point to "
                          "the game’s source under Zone > Dialect.")
                .arg(label(), word);
        names.removeAll(QString());
        return Tr::tr("%1 has no “%2”. Give a number, or one of: %3.").arg(label(), word, commaList(names));
    }

    Result<QByteArray> decimal(const QString &text) const
    {
        static const QRegularExpression plain(uR"(^[0-9]{1,6}(\.[0-9]{0,6})?$)"_s);
        if (!text.contains(plain))
            return refuse(Tr::tr("%1 must be a number such as 1.25.").arg(label()));
        if (text.toDouble() == m_old.toDouble())
            return m_old.toByteArray();
        const auto placesOf = [](QByteArrayView number) {
            return number.contains('.') ? int(number.size() - number.indexOf('.') - 1) : 0;
        };
        int places = 2;
        for (const Cell &cell : m_file.reading().cells) {
            if (cell.column->type == Column::Decimal)
                places = std::min(places, placesOf(cell.range().in(m_file.bytes())));
        }
        return QByteArray::number(text.toDouble(), 'f', std::max(places, placesOf(text.toLatin1())));
    }

    Result<QByteArray> dice(const QString &text) const
    {
        const auto parts = diceFrom(text);
        if (!parts)
            return refuse(
                Tr::tr("The server takes only one kind of dice and a bonus, such as 2d6+3 or 2d6-1."));
        DiceParts old;
        Scanner(m_old).dice(&old);
        if (diceBytes(old) == diceBytes(*parts))
            return m_old.toByteArray();
        if (m_habits.dialect() != Dialect::Derived && !fitsDice(m_column, *parts))
            return refuse(outOfRange(m_column, text));
        return diceBytes(*parts);
    }

    /// What most of the file's records do, or else what the server's own editor does.
    bool prefersLetters() const
    {
        int lead = 0;
        for (const Cell &cell : m_file.reading().cells) {
            if (cell.column->type == Column::Flags && cell.column->list == m_column.list && cell.value != 0)
                lead += readFlagWord(Scanner(m_file.bytes(), cell.range()).words()->range.in(m_file.bytes()))
                                .hasLetters
                            ? 1
                            : -1;
        }
        const bool isUsuallyDecimal =
            m_habits.isTba() && (m_file.kind() == Kind::Room || m_file.kind() == Kind::Mob);
        return lead == 0 ? !isUsuallyDecimal : lead > 0;
    }

    Result<QByteArray> flags(const QString &text) const
    {
        const int shift = flagShift(m_column, m_old);
        QList<int> bits;
        static const QRegularExpression guess(uR"((?<=\d) ?\([^()]*\?\))"_s);
        const QStringList words = itemsOf(QString(text).remove(guess));
        for (qsizetype at = 0; at < words.size();) {
            // A name may have several words, so the longest is tried first.
            constexpr qsizetype mostWords = 5;
            const auto wordsOfName = [&](qsizetype count) { return words.mid(at, count).join(u' '); };
            qsizetype count = words[at].front().isDigit() ? 1 : std::min(mostWords, words.size() - at);
            while (count > 1 && !named(wordsOfName(count)))
                --count;
            const auto bit = named(wordsOfName(count));
            if (!bit)
                return refuse(unknownName(numberNames(m_world, m_column, m_old), words[at]));
            at += count;
            if (!bits.contains(*bit))
                bits.append(int(std::clamp<qint64>(*bit, -1, 1000)));
        }
        // The server sets this one whatever is written.
        if (const int npc = m_habits.vocabulary().numberFor(List::MobFlag, npcBit); &m_column == &mob::bits) {
            bits.removeOne(npc);
            if (readFlags(m_old).contains(npc))
                bits.append(npc);
        }
        const bool isInDoubt = m_habits.vocabulary().doubtsLetters(m_column, m_old);
        const bool usesLetters = !isMaskOnly(m_column) && !isInDoubt && (shift > 0 || prefersLetters());
        const bool isWide = std::ranges::any_of(m_file.reading().cells, [this](const Cell &cell) {
            return cell.column == &m_column
                   && readFlagWord(cell.range().in(m_file.bytes())).wideMask >> 32 != 0;
        });
        const auto written =
            writeFlags(m_cell ? m_old : QByteArrayView("0 0 0 0"), bits, usesLetters, shift, isWide);
        if (!written)
            return refuse(Tr::tr("This record’s line has no place for one of those flags."));
        if (isInDoubt && readFlagWord(m_old).hasLetters && *written != m_old)
            return refuse(Tr::tr("It is not known which affects this game reads these letters as. Under Zone "
                                 "> Dialect, learn from a source that has its db.c."));
        return *written;
    }

    const World &m_world;
    const Habits &m_habits;
    const WorldFile &m_file;
    const Column &m_column;
    const Cell *m_cell;
    QByteArrayView m_old;
};

} // namespace

std::optional<DiceParts> diceFrom(const QString &text)
{
    static const QRegularExpression rolled(
        uR"(^([0-9]{0,9})d([0-9]{1,9})(?:\+?(-[0-9]{1,9})|\+([0-9]{1,9}))?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (const auto match = rolled.match(text.simplified().remove(u' ')); match.hasMatch())
        return DiceParts{match.capturedLength(1) == 0 ? 1 : match.captured(1).toInt(),
                         match.captured(2).toInt(), (match.captured(3) + match.captured(4)).toInt()};
    QList<int> numbers;
    for (const QString &item : itemsOf(text)) {
        bool isNumber = false;
        numbers.append(item.toInt(&isNumber));
        if (!isNumber)
            return std::nullopt;
    }
    if (numbers.size() == 1)
        return DiceParts{1, 1, qint64(numbers[0]) - 1};
    return numbers.size() == 3 ? std::optional(DiceParts{numbers[0], numbers[1], numbers[2]}) : std::nullopt;
}

QByteArray diceBytes(DiceParts dice)
{
    return QByteArray::number(dice.count) + 'd' + QByteArray::number(dice.sides) + '+'
           + QByteArray::number(dice.bonus);
}

QStringList itemsOf(const QString &text)
{
    static const QRegularExpression gap(uR"([\s,\[\]"]+)"_s);
    return text.split(gap, Qt::SkipEmptyParts);
}

QString outOfRange(const Column &column, const QString &value)
{
    return Tr::tr("%1 must stay between %2 and %3. The server would turn %4 into another value.")
        .arg(column.label ? Tr::tr(column.label) : Tr::tr("A number"), QString::number(column.limits.least),
             QString::number(column.limits.most), value);
}

QString beyondSource(const Column &column, const QString &value)
{
    return Tr::tr(
               "%1 is %2, which the game’s source does not have. Change it, or name it under Zone > Dialect.")
        .arg(Tr::tr(column.label), value);
}

QString crashIfEmpty(const Column &column, Kind kind)
{
    if (&column == &column::shortName)
        return Tr::tr("With no name, this crashes tbaMUD as soon as it is mentioned. Give it one.");
    if (&column == &object::longName)
        return Tr::tr("With no sentence for a room, this crashes tbaMUD when it is seen on the floor. To "
                      "hide it there, write a full stop.");
    if (&column == &extra::words)
        return Tr::tr("With no keywords, this crashes tbaMUD when a player looks at something. Give it one.");
    if (kind == Kind::Shop && column.isString() && column.array)
        return Tr::tr("Without this message, tbaMUD crashes on newer systems when the keeper needs it.");
    if (&column == &column::description && kind == Kind::Room)
        return Tr::tr("With no description, this room crashes tbaMUD for whoever has the automap on.");
    return {};
}

QString unsoundMessage()
{
    return Tr::tr("The server drops this message. It may have one %s, then one %d if it is about a sale, and "
                  "no other %.");
}

Result<QByteArray> encodeValue(const World &world, DocumentId file, const Column &column, const Cell *cell,
                               const QString &text)
{
    return Encoder(world, file, column, cell).encode(text);
}

QStringList numberNames(const World &world, const Column &column, QByteArrayView written)
{
    return vocabularyOf(world).names(column, written);
}

bool isSetByServer(const World &world, const Column &column, int bit)
{
    return &column == &mob::bits && vocabularyOf(world).meaningOf(List::MobFlag, bit) == npcBit;
}

QStringList namesOfSetFlags(const World &world, const Values &values, const Column &column)
{
    const QStringList names = numberNames(world, column, values.written(column));
    QStringList set;
    for (const int bit : values.flags(column))
        set.append(names.value(bit).isEmpty() ? Tr::tr("bit %1").arg(bit) : names[bit]);
    return set;
}

} // namespace wj::circle
