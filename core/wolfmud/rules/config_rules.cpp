#include "core/jar/syntax.h"
#include "core/system/posix.h"
#include "core/wolfmud/rules/zone_rules.h"
#include "core/wolfmud/zone/config.h"

#include <QDir>
#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

constexpr Rule fatalSetting{u"fatal-setting", Severity::Error};

/// The values of a setting with which the server works.
struct Limit
{
    QStringView setting;
    qint64 least; ///< in seconds for a duration
    qint64 most;
    const char *outside; ///< what the server does with any other value
};

const Limit *limitOf(const FieldInfo &setting)
{
    constexpr qint64 any = std::numeric_limits<qint64>::max();
    constexpr qint64 longestLine = 78; // the server reads 80 bytes, the line ending included
    const char *noAccounts =
        QT_TRANSLATE_NOOP("wj::Tr", "Nobody can type so long a line, so nobody can make an account.");
    static const QList<Limit> limits{
        {u"Server.IdleTimeout", 1, any,
         QT_TRANSLATE_NOOP("wj::Tr", "Everyone is dropped on entering the world.")},
        {u"Server.MaxPlayers", 1, any, QT_TRANSLATE_NOOP("wj::Tr", "Everyone is turned away.")},
        {u"Quota.Slots", 0, any, QT_TRANSLATE_NOOP("wj::Tr", "With a Quota.Window, the server will crash.")},
        {u"Stats.Rate", 0, any, QT_TRANSLATE_NOOP("wj::Tr", "The server will crash as it loads.")},
        {u"Inventory.CrowdSize", 2, any, QT_TRANSLATE_NOOP("wj::Tr", "Every room is too crowded to see.")},
        {u"Login.AccountLength", -any, longestLine, noAccounts},
        {u"Login.PasswordLength", -any, longestLine, noAccounts},
        {u"Login.SaltLength", 0, any,
         QT_TRANSLATE_NOOP("wj::Tr", "The server will crash when someone makes an account.")},
        {u"Login.Timeout", 1, any, QT_TRANSLATE_NOOP("wj::Tr", "Everyone is dropped at the first prompt.")},
    };
    const auto found = std::ranges::find(limits, setting.name, &Limit::setting);
    return found == limits.end() ? nullptr : &*found;
}

/// The greeting has a row in the table for its form, but is no field.
const FieldInfo *settingCalled(QByteArrayView name)
{
    const FieldInfo *setting = configField(toText(name));
    return setting && setting->type != FieldInfo::Prose ? setting : nullptr;
}

/// No name is looked up: checking must not touch the network.
bool isHost(const QString &text)
{
    static const QRegularExpression numeric(uR"(^[\d.]+$)"_s);
    static const QRegularExpression name(uR"(^\w[\w-]*(?:\.\w[\w-]*)*\.?$)"_s);
    return numeric.match(text).hasMatch() || text.contains(u':') ? posix::isIpAddress(text)
                                                                 : name.match(text).hasMatch();
}

bool isPort(const QString &text)
{
    const qint64 port = values::integer(text).value_or(0);
    return port >= 1 && port <= 65535;
}

/// One setting, as written.
class SettingCheck
{
public:
    SettingCheck(Findings &findings, int record, const FieldInfo &setting)
        : m_findings(findings), m_record(record), m_setting(setting),
          m_written(findings.jar()[record].value(setting.name)), m_text(m_written.trimmed())
    {
    }

    void run()
    {
        switch (m_setting.type) {
        case FieldInfo::Address:
            return checkHost();
        case FieldInfo::Port:
            return checkPort();
        case FieldInfo::Duration:
            return checkDuration();
        case FieldInfo::Count:
            return checkInteger();
        default:
            return checkBoolean();
        }
    }

private:
    bool isReadable(const QString &text) const
    {
        switch (m_setting.type) {
        case FieldInfo::Address:
            return isHost(text);
        case FieldInfo::Port:
            return isPort(text);
        case FieldInfo::Duration:
            return values::duration(text).has_value();
        case FieldInfo::Count:
            return values::integer(text).has_value();
        default:
            return values::boolean(text).has_value();
        }
    }

    /// A remark after a value that is otherwise right belongs on the line above.
    std::optional<Fix> movingRemark() const
    {
        const QByteArray &bytes = m_findings.jar().bytes();
        const QList<ByteRange> lines = m_findings.jar()[m_record].dataRanges(m_setting.name);
        const qsizetype at = lines.size() == 1 ? lines.first().in(bytes).indexOf("//") : -1;
        if (at <= 0)
            return std::nullopt;
        const QByteArrayView value = lines.first().in(bytes).first(at).trimmed();
        if (!isReadable(toText(value)))
            return std::nullopt;
        const qsizetype start = std::max(lineStart(bytes, lines.first().begin), contentStart(bytes));
        const QByteArray remark = "// " + lines.first().in(bytes).sliced(at + 2).trimmed().toByteArray()
                                  + lineEndingNear(bytes, start);
        return m_findings.splicing(
            Tr::tr("Move the remark to its own line"), true,
            {{{start, start}, remark}, {{lines.first().begin + value.size(), lines.first().end}, {}}});
    }

    void report(Rule rule, const QString &message, const QString &mended = {}, bool isSafe = false)
    {
        m_findings.add(rule, m_record, m_setting.name, message, m_text).fix = movingRemark().or_else(
            [&] { return m_findings.respelling(m_record, m_setting.name, m_text, mended, isSafe); });
    }

    /// A sentence with a space ahead of it, or nothing if the server works with this value.
    QString outcomeOf(qint64 value) const
    {
        const Limit *limit = limitOf(m_setting);
        const bool isOutside = limit && (value < limit->least || value > limit->most);
        return isOutside ? u' ' + Tr::tr(limit->outside) : QString();
    }

    void checkRange(qint64 value)
    {
        if (const QString outcome = outcomeOf(value); !outcome.isEmpty())
            report(fatalSetting, Tr::tr("%1 cannot work as %2.").arg(m_setting.name, m_text) + outcome + u' '
                                     + Tr::tr("Remove the line to use the default."));
    }

    void checkHost()
    {
        if (m_text.isEmpty())
            report({u"bad-address", Severity::Warning},
                   Tr::tr("With no host, the server listens on every interface. Write 0.0.0.0 if that is "
                          "meant, or 127.0.0.1 for this computer only."));
        else if (!isHost(m_text))
            report({u"bad-address", Severity::Error},
                   Tr::tr("“%1” is no address, so the server listens on every interface, at a random port. "
                          "Write an IP address or a host name alone.")
                       .arg(m_text));
    }

    void checkPort()
    {
        static const QRegularExpression service(uR"(^[a-z][a-z0-9-]*$)"_s);
        if (isPort(m_text))
            return;
        if (m_text.isEmpty() || values::integer(m_text) == 0)
            report({u"bad-address", Severity::Warning},
                   Tr::tr("With no port, the server picks one at random. Write a number from 1 to 65535."));
        else if (service.match(m_text).hasMatch())
            report({u"bad-address", Severity::Warning},
                   Tr::tr("Unless the system knows a service “%1”, the server listens on every interface, at "
                          "a random port. Write a number from 1 to 65535.")
                       .arg(m_text));
        else
            report({u"bad-address", Severity::Error},
                   Tr::tr("“%1” is no port, so the server listens on every interface, at a random port. "
                          "Write a number from 1 to 65535, alone.")
                       .arg(m_text));
    }

    void checkDuration()
    {
        if (const auto length = values::duration(m_text)) {
            checkRange(length->count());
            return;
        }
        const QString message =
            Tr::tr("The game reads “%1” as no time at all. Use h, m and s, as in 30s or 1h30m.").arg(m_text)
            + outcomeOf(0);
        const bool isBare = values::integer(m_text).value_or(0) > 0;
        report({u"bad-duration", Severity::Error}, message, isBare ? m_text + u's' : withShortUnits(m_text),
               !isBare);
    }

    void checkInteger()
    {
        static const QRegularExpression grouped(uR"(^\d{1,3}(?:[,.' _]\d{3})+$)"_s);
        if (const auto number = values::integer(m_written)) {
            checkRange(*number);
            return;
        }
        const QString cause =
            values::integer(m_text)
                ? Tr::tr("The game reads a number on the line below its field as 0. Put it on the same line.")
                : Tr::tr("The game reads “%1” as 0. Write a whole number.").arg(m_text);
        report({u"bad-number", Severity::Error}, cause + outcomeOf(0),
               grouped.match(m_text).hasMatch()
                   ? QString(m_text).removeIf([](QChar unit) { return !unit.isDigit(); })
                   : QString());
    }

    void checkBoolean()
    {
        if (!values::boolean(m_text))
            report({u"bad-boolean", Severity::Error},
                   Tr::tr("The game reads “%1” as false. Write TRUE or FALSE.").arg(m_text),
                   booleanMeant(m_text));
    }

    Findings &m_findings;
    int m_record;
    const FieldInfo &m_setting;
    QString m_written, m_text;
};

void reportUnknownSetting(Findings &findings, int record, const FieldSpan &span)
{
    const QString name = toText(findings.jar()[record].name(span));
    // The server reads these two as well, though no form offers them.
    if (name.startsWith(u"//")
        || QStringList{u"Greeting"_s, u"Quota.Stats"_s}.contains(name, Qt::CaseInsensitive))
        return;
    QStringList names;
    for (const FieldInfo &setting : configFields()) {
        if (setting.type != FieldInfo::Prose)
            names.append(setting.name.toString());
    }
    const QString guess = nearest(name, names);
    const ByteRange range = findings.jar()[record].nameRange(span);
    Problem &problem = findings.add(
        {u"unknown-field", Severity::Warning}, range, name,
        Tr::tr("The game drops the unknown field %1 without a word.").arg(name) + didYouMean(guess), {});
    if (!guess.isEmpty() && !findings.jar()[record].has(guess))
        problem.fix = findings.replacing(Tr::tr("Write %1").arg(guess), false, range, guess.toUtf8());
}

/// The first blank line ends the settings.
void checkGreeting(Findings &findings, int index)
{
    const Record record = findings.jar()[index];
    const QByteArray &bytes = findings.jar().bytes();
    const ByteRange text = record.textRange();
    Splices blanks; // those above the line in hand
    Splices removals;
    std::optional<ByteRange> first;
    bool isAmongSettings = true;
    for (qsizetype at = record.fields().empty() ? text.begin : record.range(record.fields().back()).end;
         at < text.end;) {
        const Line line = lineFrom(bytes, at);
        const JarLine read = readJarLine(line.in(bytes));
        at = line.next;
        if (read.kind == JarLine::Blank) {
            blanks.append(Splice{{line.begin, line.next}, {}});
        } else if (read.kind == JarLine::Field
                   && settingCalled(line.in(bytes).sliced(read.indent, read.colon - read.indent))) {
            first = first.value_or(ByteRange{line.begin, line.end});
            if (isAmongSettings)
                removals += std::exchange(blanks, {});
        } else if (read.kind != JarLine::Comment) {
            isAmongSettings = false;
        }
    }
    if (!first)
        return;
    Problem &problem = findings.add(
        {u"stray-blank-line", Severity::Error}, removals.isEmpty() ? *first : removals.first().range,
        Tr::tr("A blank line starts the greeting, so the server ignores the settings below it, and shows "
               "them to players. Keep the settings together, above it."));
    if (!removals.isEmpty())
        problem.fix = findings.splicing(Tr::tr("Remove the blank line"), false, removals);
}

} // namespace

void checkConfig(Findings &findings)
{
    if (!isConfig(findings.document()))
        return;
    for (int index = 0; index < findings.jar().size(); ++index) {
        const Record record = findings.jar()[index];
        for (const FieldSpan &span : record.fields()) {
            const FieldInfo *setting = settingCalled(record.name(span));
            if (!setting)
                reportUnknownSetting(findings, index, span);
            else if (record.find(setting->name) == &span)
                SettingCheck(findings, index, *setting).run();
        }
        checkGreeting(findings, index);
    }
}

void checkServersFolders(Findings &findings)
{
    if (!isConfig(findings.document()))
        return;
    const QDir folder = QFileInfo(findings.document().path()).dir();
    if (!folder.exists(u"zones"_s))
        return;
    // The disk is asked too, as a zone may be there and not be open.
    if (findings.world().documents(Document::ZoneFile).isEmpty()
        && QDir(folder.filePath(u"zones"_s)).entryList({u"*.wrj"_s}, QDir::Files | QDir::System).isEmpty())
        findings.add({u"no-start", Severity::Error}, ByteRange(),
                     Tr::tr("The zones folder beside this file has no zones, so the server will stop as it "
                            "loads. Add a zone."));
    if (!QFileInfo(folder.filePath(u"players"_s)).isDir())
        findings.add({u"no-players-folder", Severity::Warning}, ByteRange(),
                     Tr::tr("There is no players folder beside this file, so the server says that it saves "
                            "characters, and loses them. Create the folder."));
}

} // namespace wj::wolfmud
