#pragma once

#include <QToolButton>

#include <functional>

namespace wj {

/// A panel's table and chart.
struct Shared
{
    QString fileName; ///< without a suffix
    std::function<QString()> csv;
    std::function<void(QPainter &, const QRectF &, const QPalette &)> draw;
    std::function<void(const QString &reason)> refuse;
};

/// A menu that copies or saves either.
QToolButton *shareButton(const Shared &shared);

} // namespace wj
