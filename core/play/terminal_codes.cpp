#include "core/play/terminal_codes.h"

#include "core/text/bytes.h"

#include <QRegularExpression>

namespace wj::play {

Message TerminalCodes::read(QByteArrayView bytes)
{
    static const QRegularExpression control(uR"(\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[78]?|\r|\z)"_s);
    const QString text = toText(bytes);
    Message message;
    qsizetype copied = 0;
    for (const auto &match : control.globalMatch(text)) {
        if (match.capturedStart() > copied)
            message.append({printable(text.sliced(copied, match.capturedStart() - copied)), m_colour});
        copied = match.capturedEnd();
        if (match.capturedView(2) != u"m")
            continue;
        for (const QStringView code : match.capturedView(1).split(u';')) {
            if (const int number = code.toInt(); number == 0 || (number >= 30 && number <= 39))
                m_colour = m_colours.value(number, Phrase::Plain);
        }
    }
    return message;
}

} // namespace wj::play
