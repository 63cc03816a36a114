#include "core/circle/edits/values.h"
#include "core/circle/files/flags.h"
#include "core/circle/files/reader.h"
#include "core/circle/rules/rules.h"
#include "core/circle/world/fit.h"
#include "core/circle/world/learning.h"
#include "core/circle/world/naming.h"
#include "core/text/lists.h"

namespace wj::circle {

namespace {

struct Explanation
{
    QStringView rule;
    QString message;
    std::optional<Fix> fix;
};

QString labelOf(const Column *column)
{
    return column && column->label ? Tr::tr(column->label) : Tr::tr("A number");
}

class SlipExplainer
{
public:
    SlipExplainer(const FileFindings &findings, const Slip &slip)
        : m_findings(findings), m_slip(slip), m_kind(findings.file().kind()),
          m_written(slip.range.in(findings.file().bytes()))
    {
    }

    Explanation explain() const
    {
        const bool isOfChoice = m_slip.type == Slip::UnknownChoice || m_slip.type == Slip::OutOfRange;
        if (isOfChoice && m_slip.column && m_findings.habits().vocabulary().isClosed(m_slip.column->list))
            return {u"unknown-name", beyondSource(*m_slip.column, toText(m_written))};
        switch (m_slip.type) {
        case Slip::ByteOrderMark:
            return {
                u"byte-order-mark",
                Tr::tr("The file starts with a byte-order mark, at which the server stops. Remove the mark."),
                m_findings.replacing(Tr::tr("Remove the byte-order mark"), true, m_slip.range, {})};
        case Slip::StrayText:
            return {u"bad-line",
                    Tr::tr("The server expects # and a vnum here, and stops. Start a comment with *.")};
        case Slip::BadVnum:
            return {u"bad-line", Tr::tr("A vnum from 0 up must follow the #, or the server stops.")};
        case Slip::IndentedVnum:
            return {u"bad-line",
                    Tr::tr("The server makes no room for a record whose # is indented, and may crash. Remove "
                           "the indent."),
                    removingSpace()};
        case Slip::NoDollar:
            return {u"missing-end",
                    Tr::tr("The file must end with a line that starts with $, or the server stops."),
                    m_findings.addingLine(true, m_findings.file().bytes().size(),
                                          m_kind == Kind::Listing ? "$" : "$~")};
        case Slip::Unclosed:
            return unclosed();
        case Slip::CutShort:
            return {u"bad-line", Tr::tr("The record before this ends too soon, so the server stops. A line "
                                        "of numbers, or a ~ above, is missing.")};
        case Slip::NoEnd:
            return noEnd();
        case Slip::SpacedEnd:
            return {u"missing-end",
                    Tr::tr("The closing %1 must be alone on its line, with no space, or the server stops.")
                        .arg(letter()),
                    writing(letter().toLatin1(), m_written.trimmed().size() == 1)};
        case Slip::LongDataLine:
            return {u"too-long", Tr::tr("The server reads only %1 bytes of this line, takes the rest for "
                                        "another, and stops. Break it up.")
                                     .arg(dataLineBytes)};
        case Slip::LongString:
            return {u"too-long", Tr::tr("This text is too long for the server, which stops. Keep it under %1 "
                                        "bytes, in lines under %2.")
                                     .arg(stringBytes)
                                     .arg(textLineBytes)};
        case Slip::NoKeywords:
            return {u"bad-line", Tr::tr("An object needs a keyword, or the server stops.")};
        case Slip::EmptyString:
            return {u"bad-line", m_kind == Kind::Trigger
                                     ? Tr::tr("An empty script crashes the server. Give it a line, if only a "
                                              "comment that starts with *.")
                                     : Tr::tr("A lone ~ between shops crashes the server. Remove it.")};
        case Slip::BackwardsRange:
            return {u"bad-line", Tr::tr("The zone’s first vnum is above its last, so the server stops.")};
        case Slip::BadValue:
        case Slip::DoorLetters:
            return badValue();
        case Slip::OddLine:
        case Slip::OtherFormat:
            return {
                u"bad-line",
                Tr::tr("This line is not written like its neighbours’, so its record can be "
                       "changed only in the source. Look for a value, or a ~ above, too many or too few.")};
        case Slip::OddMessage:
            return {u"shop-message", unsoundMessage()};
        case Slip::LooseTilde:
            return {u"tilde",
                    Tr::tr("A ~ ends a text only as the last character of its line, so the server reads on, "
                           "and stops. Remove what follows it."),
                    m_written.trimmed().isEmpty() ? removingSpace() : std::nullopt};
        case Slip::OddShape:
            return {u"bad-line",
                    Tr::tr("The server cannot read this line of flags, which has %n word(s), and stops. "
                           "Compare it with its neighbours, and look for a missing ~ above.",
                           "", m_slip.detail)};
        case Slip::ShortHeader:
            return {u"bad-line", Tr::tr("The server needs four numbers here, or it stops: the first and last "
                                        "vnum, the lifespan and the reset mode.")};
        case Slip::ShortGive:
            return {u"bad-reset",
                    Tr::tr("tbaMUD needs four numbers after G, or it stops. The last can be -1."),
                    writing(m_written.toByteArray() + " -1", true)};
        case Slip::ResetSpacing:
            return {u"bad-reset",
                    Tr::tr("A command must start its line and be followed by a space, or the server "
                           "miscounts and stops."),
                    writing(m_written.trimmed().first(1).toByteArray() + ' '
                                + m_written.trimmed().sliced(1).trimmed().toByteArray(),
                            true)};
        case Slip::AfterEnd:
            return {u"bad-reset", Tr::tr("This command follows the closing S, so the server miscounts and "
                                         "stops. Move it up, or start it with *.")};
        case Slip::MisplacedTrigger:
            return {u"bad-line", Tr::tr("A T line must come straight after the record’s closing line, with "
                                        "no comment between, or the server stops.")};
        case Slip::UnknownBlock:
            return {u"bad-line",
                    m_slip.detail == ' ' ? Tr::tr("The server stops at this blank line. Remove it.")
                                         : Tr::tr("tbaMUD does not expect this line here, and stops. Look "
                                                  "for a ~ too many or too few above."),
                    m_slip.detail == ' ' ? removingLine() : std::nullopt};
        case Slip::UnknownReset:
            return {
                u"bad-reset",
                Tr::tr(
                    "tbaMUD has no such command, and stops. Its commands are M, O, G, E, P, D, R, T and V."),
                m_slip.detail == ' ' ? removingLine() : std::nullopt};
        case Slip::ManyApplies:
            return {u"bad-line", Tr::tr("An object can change at most six things, or the server stops.")};
        case Slip::Diagonal:
            return {u"bad-direction",
                    Tr::tr("tbaMUD stops at a diagonal exit, unless its etc/config has diagonal_dirs = 1.")};
        case Slip::BadDirection:
            return {u"bad-direction",
                    Tr::tr("Directions run from 0 to 9. Any other corrupts the server’s memory.")};
        case Slip::NoBuilders:
            return {u"no-builders",
                    Tr::tr("tbaMUD expects a line of builders before the zone’s name, and logs an error "
                           "without it."),
                    m_findings.addingLine(true, m_slip.range.begin, "None.~")};
        case Slip::LongTextLine:
            return {u"too-long",
                    Tr::tr("The server breaks this line after %1 bytes, even inside a word. Wrap it.")
                        .arg(textLineBytes)};
        case Slip::Ignored:
            return {
                u"ignored-text",
                Tr::tr("The server stops reading here, so the records below never load. Remove this line."),
                removingLine(false)};
        case Slip::Swallowed:
            return {u"tilde",
                    Tr::tr("The server takes this vnum for part of the text above. Look for a missing ~.")};
        case Slip::NoDirection:
            return noDirection();
        case Slip::RepeatedExit:
            return {
                u"ignored-text",
                Tr::tr(
                    "A later exit leads the same way, and replaces this one. Change or remove one of them.")};
        case Slip::BadTrigger:
            return {u"ignored-text",
                    Tr::tr("The server skips this line. It needs T, a space and a trigger’s vnum.")};
        case Slip::UnknownSpec:
            return unknownSpec();
        case Slip::UnknownFlag:
            return {
                u"unknown-name",
                Tr::tr(
                    "%1 has a bit that means nothing to tbaMUD. Clear it, or name it under Zone > Dialect.")
                    .arg(labelOf(m_slip.column))};
        case Slip::UnknownChoice:
            return {
                u"unknown-name",
                Tr::tr("%1 is %2, which means nothing to tbaMUD. Change it, or name it under Zone > Dialect.")
                    .arg(labelOf(m_slip.column))
                    .arg(m_slip.detail)};
        case Slip::FlagJunk:
            return flagJunk();
        case Slip::OutOfRange:
            return {u"misread-value", outOfRange(*m_slip.column, toText(m_written))};
        case Slip::OldLine:
            return {u"old-format", Tr::tr("This line is in CircleMUD’s old form. tbaMUD converts it, and "
                                          "rewrites the whole file as it starts.")};
        case Slip::Surplus:
            return {u"ignored-text", Tr::tr("tbaMUD ignores the numbers at the end of this line.")};
        }
        std::unreachable();
    }

private:
    QString letter() const { return QChar(m_slip.detail); }

    Fix writing(const QByteArray &bytes, bool isSafe) const
    {
        return m_findings.replacing(Tr::tr("Write %1").arg(toText(bytes).simplified()), isSafe, m_slip.range,
                                    bytes);
    }

    std::optional<Fix> removingSpace() const
    {
        return m_findings.replacing(Tr::tr("Remove the space"), true, m_slip.range, {});
    }

    std::optional<Fix> removingLine(bool isSafe = true) const
    {
        const Line line = lineFrom(m_findings.file().bytes(), m_slip.range.begin);
        return m_findings.replacing(Tr::tr("Remove the line"), isSafe, {line.begin, line.next}, {});
    }

    Explanation unclosed() const
    {
        Explanation explanation{
            u"tilde",
            Tr::tr("The text that starts here has no closing ~, so the server reads on, and stops.")};
        const QByteArray &bytes = m_findings.file().bytes();
        if (!m_slip.column) {
            const qsizetype end = lineFrom(bytes, m_slip.range.begin).end;
            if (!m_written.contains('~'))
                explanation.fix = m_findings.replacing(Tr::tr("Write %1").arg(u'~'), true, {end, end}, "~");
        } else if (m_slip.range.end < bytes.size()) {
            // Only the record's last text is known to end where the numbers start.
            const bool isLast = m_slip.column == &column::description || m_slip.column == &object::action
                                || m_slip.column == &way::doorWords || m_slip.column == &script::commands;
            if (isLast)
                explanation.fix = m_findings.addingLine(false, m_slip.range.end, "~");
        }
        return explanation;
    }

    Explanation noEnd() const
    {
        const QByteArray line = m_slip.detail == '-' ? QByteArray("-1") : letter().toLatin1();
        return {u"missing-end",
                Tr::tr("A closing line %1 is missing before this, so the server stops.").arg(toText(line)),
                m_findings.addingLine(false, m_slip.range.begin, line)};
    }

    Explanation badValue() const
    {
        if (m_slip.column->type != Column::Dice)
            return {u"bad-line",
                    Tr::tr("%1 is missing here or cannot be read, so the server stops. Compare the line with "
                           "its neighbours, and look for a ~ too many or too few above.")
                        .arg(labelOf(m_slip.column))};
        const auto dice = diceFrom(toText(m_written));
        return {u"bad-line", Tr::tr("The server stops at dice that are not written like 2d6+0 or 2d6+-1."),
                dice && m_written.toByteArray().toLower().contains('d')
                    ? std::optional(writing(diceBytes(*dice), true))
                    : std::nullopt};
    }

    Explanation noDirection() const
    {
        auto meant = directionFrom(toText(m_written.sliced(1).trimmed()));
        if (meant && m_findings.habits().vocabulary().numberOf(*meant) < 0)
            meant.reset();
        return {u"misread-value", Tr::tr("A direction is a number, so the server takes this for north."),
                meant.transform([this](Direction direction) {
                    return writing(
                        'D' + QByteArray::number(m_findings.habits().vocabulary().numberOf(direction)),
                        false);
                })};
    }

    Explanation unknownSpec() const
    {
        QStringList names;
        for (const mob::Spec &spec : mob::specs)
            names.append(QString::fromLatin1(spec.name));
        const qsizetype colon = m_written.indexOf(':');
        const QString guess =
            colon > 0 ? check::nearest(toText(m_written.first(colon).trimmed()), names) : QString();
        const bool canMend = !guess.isEmpty() && Scanner(m_written.sliced(colon + 1)).number();
        return {u"unknown-name",
                Tr::tr("tbaMUD does not know this line, and skips it.") + check::didYouMean(guess),
                canMend ? std::optional(writing(guess.toLatin1().append(m_written.sliced(colon)), false))
                        : std::nullopt};
    }

    Explanation flagJunk() const
    {
        quint32 sum = 0;
        bool isSum = true;
        for (const QByteArray &part : m_written.toByteArray().replace('+', '|').split('|')) {
            if (isSum)
                sum |= part.toUInt(&isSum);
        }
        return {u"misread-value",
                Tr::tr("Flags are one number, or letters from a to z and A to F. The server misreads "
                       "anything else."),
                isSum ? std::optional(writing(QByteArray::number(sum), false)) : std::nullopt};
    }

    const FileFindings &m_findings;
    const Slip &m_slip;
    Kind m_kind;
    QByteArrayView m_written;
};

QString habitInWords(Slip::Type type)
{
    switch (type) {
    case Slip::Surplus:
        return Tr::tr("more numbers on a line");
    case Slip::UnknownBlock:
    case Slip::UnknownSpec:
    case Slip::MisplacedTrigger:
    case Slip::BadTrigger:
        return Tr::tr("lines of their own");
    case Slip::UnknownReset:
        return Tr::tr("reset commands of their own");
    case Slip::UnknownFlag:
    case Slip::UnknownChoice:
        return Tr::tr("flags or types of their own");
    case Slip::OutOfRange:
    case Slip::ManyApplies:
        return Tr::tr("wider limits");
    case Slip::Diagonal:
    case Slip::BadDirection:
        return Tr::tr("more directions");
    case Slip::NoDollar:
        return Tr::tr("no $ at their end");
    case Slip::OddMessage:
        return Tr::tr("messages with codes of their own");
    case Slip::OtherFormat:
        return Tr::tr("records in another format");
    default:
        return Tr::tr("lines in another shape");
    }
}

void noteGrammar(const World &world, const FindingsOf &findingsOf)
{
    const QList<DocumentId> &files = catalogOf(world).allFiles();
    if (const auto stray = files.isEmpty() ? std::nullopt : unheededLineOf(world))
        findingsOf(files.first())
            .add({u"dialect", Severity::Warning}, ByteRange(),
                 Tr::tr(
                     "Line %1 of .worldjar/dialect.wrj is not followed. Put your names before any empty line "
                     "and the first %%, with no space before the colon.")
                     .arg(*stray));
    QStringList learnt;
    for (const Statement &one : statementsOf(world)) {
        if (!one.isStated && one.field != colourField)
            learnt.append(one.field);
        if (!one.fault.isEmpty() && !files.isEmpty())
            findingsOf(files.first())
                .add({u"dialect", Severity::Warning}, ByteRange(),
                     Tr::tr("%1 in .worldjar/dialect.wrj is not followed.").arg(one.field) + u' ' + one.fault)
                .subject = one.field;
    }
    if (!learnt.isEmpty())
        findingsOf(files.first())
            .add({u"dialect", Severity::Info}, ByteRange(),
                 Tr::tr("This derived game writes its files in its own way, and they are read as they show "
                        "it: %1.")
                     .arg(commaList(learnt)));
}

} // namespace

void checkSlips(FileFindings &findings)
{
    const WorldFile &file = findings.file();
    for (const Slip &slip : file.reading().slips) {
        if (slip.record >= 0 && slip.garbles())
            findings.garble(slip.record);
        auto severity = findings.habits().severityOf(file, slip);
        if (!severity)
            continue;
        Explanation explanation = SlipExplainer(findings, slip).explain();
        if (severity == Severity::Error && file.kind() == Kind::Room
            && loreOf(findings.world()).value_or(Lore()).skipsStrayWords) {
            severity = Severity::Warning;
            explanation.message =
                Tr::tr("This room’s lines are out of order. The game’s loader skips what it does not expect, "
                       "so part of the room may be lost. Compare it with its neighbours.");
        }
        // What tbaMUD would want here could be damage in a game that was not understood.
        if (findings.habits().dialect() == Dialect::Derived && explanation.fix
            && (slip.record < 0 ? unreadFrom(file).has_value()
                                : misfitOf(findings.habits(), file, slip.record) != nullptr))
            explanation.fix.reset();
        const ByteRange firstLine{slip.range.begin,
                                  std::min(slip.range.end, lineFrom(file.bytes(), slip.range.begin).end)};
        findings.report({explanation.rule, *severity}, firstLine, explanation.message).fix = explanation.fix;
    }
}

void noteHabits(const World &world, const FindingsOf &findingsOf)
{
    noteGrammar(world, findingsOf);
    for (const Habits::Habit &habit : catalogOf(world).habits().habits()) {
        const QString folder = folderOf(fileOf(world, habit.file).kind());
        const QString message =
            habit.first.type == Slip::OldLine
                ? Tr::tr("The %1 files have CircleMUD’s old lines, in %n place(s). tbaMUD converts them, and "
                         "rewrites those files as it starts.",
                         "", habit.count)
                      .arg(folder)
                : Tr::tr("This is a derived game’s world: its %1 files have %2, in %n place(s). They are "
                         "kept as written and not checked, and tbaMUD may not load them.",
                         "", habit.count)
                      .arg(folder, habitInWords(habit.first.type));
        findingsOf(habit.file).add({u"dialect", Severity::Info}, habit.first.range, message);
    }
}

} // namespace wj::circle
