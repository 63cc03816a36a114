#pragma once

#include <QToolButton>

#include <functional>

namespace wj {

class World;

/// A panel's table, and its chart if it has one.
struct Shared
{
    const World *world = nullptr; ///< the open one, whose files are not to be written over
    QString fileName;             ///< without a suffix
    std::function<QString()> csv;
    std::function<void(QPainter &, const QRectF &, const QPalette &)> draw;
    std::function<void(const QString &reason)> refuse;
};

/// A menu that copies or saves either.
QToolButton *shareButton(const Shared &shared);

} // namespace wj
