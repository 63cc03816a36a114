#pragma once

#include <QCache>
#include <QColor>
#include <QFont>
#include <QPixmap>

#include <functional>

class QPainter;

namespace wj {

QFont pictureFont(int pixels, bool isBold = false);

/// Lines that fit a box, in a font that can be read.
struct FittedText
{
    QFont font;
    QStringList lines;
};
/// Shrinks the text from `largest` pixels, then drops short leading words such as articles, and only then
/// cuts it short.
FittedText fitText(const QString &text, QSize box, int largest);

/// A named box, such as a room or a zone, as it looks at one size.
struct BoxFace
{
    QString key; ///< a small line above the name, while there is room for it
    QString name;
    QString corner;
    QColor fill;
    QColor edge;
    QColor ink;
    double edgeWidth = 1;
    bool isDashed = false;
};

/// Keeps the small pictures that a view draws in frame after frame. They are found by all that they show, so
/// none goes stale. Only for the interface thread.
using FaceCache = QCache<QString, QPixmap>;
constexpr qsizetype faceCacheBytes = 48 << 20;

/// Has `paint` draw into `box`, from its top left corner. With a cache, only if `key` is new at this size.
void drawCached(QPainter &painter, const QRect &box, const QString &key, FaceCache *cache,
                const std::function<void(QPainter &)> &paint);
/// `box` is in pixels, and `scale` is how far the picture is zoomed.
void drawFace(QPainter &painter, const QRect &box, double scale, const BoxFace &face, FaceCache *cache);
/// Of one size wherever it lies, so that equal boxes look equal.
QRect pixelBoxOf(const QRectF &box);

} // namespace wj
