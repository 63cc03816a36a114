#include "core/wolfmud/play/terminal.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

constexpr QByteArrayView sizeQuestion = "\x1b[6n";
constexpr QByteArrayView sizeAnswer = "\x1b[25;80R";
// Every update moves the cursor to one of these rows, writes, and puts the cursor back.
constexpr QByteArrayView toOutputRow = "\x1b[22;1H";
constexpr QByteArrayView toStatusRow = "\x1b[23;1H";
constexpr QByteArrayView restoreCursor = "\0338";
constexpr qsizetype longestUpdate = 1 << 20;

/// No account yet; an account; its password, twice; a name; a gender. The server drops any that come early.
constexpr std::array<QStringView, 6> loginAnswers{
    u"", u"throw-away account", u"throw-away password", u"throw-away password", u"Builder", u"N"};

/// The game shows good news in green, bad news in red, and echoes commands in magenta.
Phrase::Colour colourAfter(Phrase::Colour colour, QStringView codes)
{
    static const QHash<int, Phrase::Colour> colours{{31, Phrase::Yellow},
                                                    {32, Phrase::Green},
                                                    {33, Phrase::Yellow},
                                                    {35, Phrase::Green},
                                                    {36, Phrase::Cyan}};
    for (const QStringView code : codes.split(u';')) {
        if (const int number = code.toInt(); number == 0 || (number >= 30 && number <= 39))
            colour = colours.value(number, Phrase::Plain);
    }
    return colour;
}

/// Keeps colours and line breaks. A zone can hold any other escape sequence, and those are dropped.
Message phrasesIn(QByteArrayView bytes)
{
    static const QRegularExpression control(uR"(\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[78]?|\r|\z)"_s);
    const QString text = toText(bytes);
    Message message;
    Phrase::Colour colour = Phrase::Plain;
    qsizetype copied = 0;
    for (const auto &match : control.globalMatch(text)) {
        if (match.capturedStart() > copied)
            message.append({printable(text.sliced(copied, match.capturedStart() - copied)), colour});
        if (match.capturedView(2) == u"m")
            colour = colourAfter(colour, match.capturedView(1));
        copied = match.capturedEnd();
    }
    return message;
}

} // namespace

play::Conversation::Heard Terminal::receive(QByteArrayView bytes)
{
    Heard heard;
    m_pending += bytes;
    if (!m_hasGivenSize && m_pending.contains(sizeQuestion)) {
        m_hasGivenSize = true;
        heard.answer += sizeAnswer;
    }
    for (qsizetype end = 0; (end = m_pending.indexOf(restoreCursor)) >= 0;) {
        takeUpdate(m_pending.first(end), heard);
        m_pending.remove(0, end + restoreCursor.size());
    }
    if (m_pending.size() > longestUpdate)
        m_pending.clear();
    return heard;
}

void Terminal::takeUpdate(const QByteArray &update, Heard &heard)
{
    if (const qsizetype status = update.indexOf(toStatusRow); status >= 0) {
        if (isInWorld())
            heard.status = terminalText(phrasesIn(update.sliced(status)), false).simplified();
        return;
    }
    const qsizetype output = update.indexOf(toOutputRow);
    if (output < 0)
        return;
    if (isInWorld())
        heard.text += phrasesIn(update.sliced(output));
    else if (m_messages < std::ssize(loginAnswers))
        heard.answer += encode(loginAnswers[m_messages].toString());
    ++m_messages;
}

bool Terminal::isInWorld() const
{
    return m_messages > std::ssize(loginAnswers); // the last answer has had its reply
}

QByteArray Terminal::encode(const QString &command) const
{
    return command.simplified().toUtf8() + "\r\n";
}

} // namespace wj::wolfmud
