#include "core/play/telnet_stream.h"

#include "core/text/bytes.h"
#include "core/text/result.h"
#include "core/world/message.h"

#include <QRegularExpression>
#include <QtEndian>

#include <libtelnet.h>

namespace wj::play {
namespace {

constexpr std::array<telnet_telopt_t, 2> telnetOptions{
    {{TELNET_TELOPT_NAWS, TELNET_WONT, TELNET_DO}, {-1, 0, 0}}};

QString withoutControls(QByteArrayView bytes)
{
    // Whole escape sequences, then single controls, and the marks that reorder text.
    static const QRegularExpression control(
        uR"(\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*|[\p{Cc}\x{2028}-\x{202e}\x{2066}-\x{2069}\x{feff}])"_s);
    QString text;
    for (const QChar unit : toText(bytes)) {
        if (unit == u'\b' || unit == u'\x7f')
            text.chop(!text.isEmpty() && text.back().isLowSurrogate() ? 2 : 1);
        else
            text += unit == u'\t' ? u' ' : unit;
    }
    return text.remove(control);
}

} // namespace

TelnetStream::TelnetStream(qsizetype longestLine, std::function<void(QByteArrayView)> write)
    : m_longestLine(longestLine), m_write(std::move(write)), m_telnet(nullptr, telnet_free),
      m_columns(playerColumns)
{
    const auto handle = [](telnet_t *, telnet_event_t *event, void *self) {
        auto &stream = *static_cast<TelnetStream *>(self);
        if (event->type == TELNET_EV_DATA)
            stream.take({event->data.buffer, qsizetype(event->data.size)});
        else if (event->type == TELNET_EV_SEND)
            stream.m_write({event->data.buffer, qsizetype(event->data.size)});
        else if (event->type == TELNET_EV_IAC)
            stream.obey(event->iac.cmd);
        else if (event->type == TELNET_EV_SUBNEGOTIATION && event->sub.telopt == TELNET_TELOPT_COMPRESS2)
            stream.m_isBroken = true;
        else if (event->type == TELNET_EV_SUBNEGOTIATION && event->sub.telopt == TELNET_TELOPT_NAWS
                 && event->sub.size == 4 && qFromBigEndian<quint16>(event->sub.buffer) > 0)
            stream.m_columns = std::clamp(qFromBigEndian<quint16>(event->sub.buffer) - 2, 18, 500);
    };
    m_telnet.reset(telnet_init(telnetOptions.data(), handle, 0, this));
}

void TelnetStream::negotiate()
{
    telnet_negotiate(m_telnet.get(), TELNET_DO, TELNET_TELOPT_NAWS);
}

void TelnetStream::receive(QByteArrayView bytes)
{
    // A byte at a time, as libtelnet inflates whatever follows a claim of compression, agreed or not.
    for (qsizetype at = 0; at < bytes.size() && !m_isBroken; ++at)
        telnet_recv(m_telnet.get(), bytes.data() + at, 1);
}

void TelnetStream::obey(unsigned char command)
{
    if (command == TELNET_EC)
        take("\b");
    else if (command == TELNET_EL)
        m_line.clear();
    else if (command == TELNET_AYT)
        send(QStringLiteral("[Yes]\n"));
}

void TelnetStream::take(QByteArrayView data)
{
    for (const char byte : data) {
        if (std::exchange(m_isAfterReturn, byte == '\r') && (byte == '\n' || byte == '\0'))
            continue;
        if (byte == '\r' || byte == '\n') {
            m_lines.append(m_line.size() > m_longestLine ? std::nullopt
                                                         : std::optional(withoutControls(m_line)));
            m_line.clear();
        } else if (m_line.size() <= m_longestLine) {
            m_line += byte;
        }
    }
}

void TelnetStream::send(const QString &text)
{
    const QByteArray bytes = text.toUtf8().replace('\n', "\r\n");
    telnet_send(m_telnet.get(), bytes.constData(), bytes.size());
}

void TelnetStream::setEchoed(bool isEchoed)
{
    // The client stops echoing when the server says that it will.
    telnet_negotiate(m_telnet.get(), isEchoed ? TELNET_WONT : TELNET_WILL, TELNET_TELOPT_ECHO);
}

void TelnetStream::keepAlive()
{
    telnet_iac(m_telnet.get(), TELNET_NOP);
}

} // namespace wj::play
