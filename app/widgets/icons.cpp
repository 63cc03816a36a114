#include "app/widgets/icons.h"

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
    explicit InkedIcon(QString name) : m_name(std::move(name)) {}
    QIconEngine *clone() const override { return new InkedIcon(m_name); }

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
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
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
};

} // namespace

QIcon icon(const char *name)
{
    return QIcon(new InkedIcon(QString::fromLatin1(name)));
}

QIcon icon(RecordKind kind)
{
    constexpr std::array names{"zone",     "room", "mobile",  "item",  "narrative",
                               "template", "shop", "trigger", "quest", "view-refresh"};
    return icon(names[std::countr_zero(unsigned(kind))]);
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
