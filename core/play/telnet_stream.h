#pragma once

#include <QList>
#include <QString>

#include <functional>
#include <memory>

struct telnet_t;

namespace wj::play {

/// The telnet protocol for one connection: bytes in, clean lines out.
class TelnetStream
{
public:
    TelnetStream(qsizetype longestLine, std::function<void(QByteArrayView)> write);
    Q_DISABLE_COPY_MOVE(TelnetStream)
    ~TelnetStream() = default;

    /// Asks for the window's width.
    void negotiate();
    /// Any piece of the stream, cut anywhere.
    void receive(QByteArrayView bytes);
    /// The other end began to compress, which was never agreed. Nothing more is read.
    bool isBroken() const { return m_isBroken; }
    bool hasLine() const { return !m_lines.isEmpty(); }
    /// Without control codes. Nothing stands for a line that was too long.
    std::optional<QString> takeLine() { return m_lines.takeFirst(); }
    /// How wide text may be.
    int columns() const { return m_columns; }

    void send(const QString &text);
    void setEchoed(bool isEchoed);
    void keepAlive();

private:
    void take(QByteArrayView data);
    void obey(unsigned char command);

    qsizetype m_longestLine;
    std::function<void(QByteArrayView)> m_write;
    std::unique_ptr<telnet_t, void (*)(telnet_t *)> m_telnet;
    QByteArray m_line;
    bool m_isAfterReturn = false;
    bool m_isBroken = false;
    QList<std::optional<QString>> m_lines;
    int m_columns;
};

} // namespace wj::play
