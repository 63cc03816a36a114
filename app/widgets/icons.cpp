#include "app/widgets/icons.h"

#include "app/widgets/look.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace wj {
namespace {

/// Breeze's icons follow the palette only under KDE, so the ink is swapped here.
class InkedIcon : public QIconEngine
{
public:
    using Ink = std::function<QColor(const QPalette &)>;

    /// With no ink of its own, it takes that of text.
    explicit InkedIcon(QString name, Ink ink = {}) : m_name(std::move(name)), m_ink(std::move(ink)) {}
    QIconEngine *clone() const override { return new InkedIcon(m_name, m_ink); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect,
                            scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/, qreal scale) override
    {
        const QPalette palette = QGuiApplication::palette();
        const QColor ink = mode == QIcon::Disabled   ? palette.color(QPalette::Disabled, QPalette::WindowText)
                           : mode == QIcon::Selected ? palette.color(QPalette::HighlightedText)
                           : m_ink                   ? m_ink(palette)
                                                     : palette.color(QPalette::WindowText);
        const int side = std::min(size.width(), size.height());
        const QString key = u"%1 %2 %3 %4"_s.arg(m_name, ink.name()).arg(side).arg(scale);
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(QSize(side, side) * scale);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(source().replace("#232629", ink.name().toLatin1())).render(&painter);
        painter.end();
        result.setDevicePixelRatio(scale);
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QByteArray source() const
    {
        const QString own = u":/icons/%1.svg"_s.arg(m_name);
        QFile file(QFile::exists(own) ? own : u":/icons/breeze/actions/16/%1.svg"_s.arg(m_name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QString m_name;
    Ink m_ink;
};

QString iconNameOf(RecordKind kind)
{
    constexpr std::array names{"zone",     "room", "mobile",  "item",  "narrative",
                               "template", "shop", "trigger", "quest", "view-refresh"};
    return QString::fromLatin1(names[std::countr_zero(unsigned(kind))]);
}

} // namespace

QIcon icon(const char *name)
{
    return QIcon(new InkedIcon(QString::fromLatin1(name)));
}

QIcon icon(RecordKind kind)
{
    return QIcon(
        new InkedIcon(iconNameOf(kind), [kind](const QPalette &palette) { return colourOf(kind, palette); }));
}

QIcon solidIcon(RecordKind kind)
{
    return QIcon(new InkedIcon(iconNameOf(kind) + u"-solid"_s,
                               [](const QPalette &palette) { return palette.base().color(); }));
}

QIcon icon(Severity severity)
{
    constexpr std::array names{"error", "warning", "info"};
    return icon(names[int(severity)]);
}

QIcon icon(Document::Role role)
{
    return icon(role == Document::Map ? "map" : role == Document::ZoneFile ? "zone" : "template");
}

} // namespace wj
