#pragma once

#include <QPointer>
#include <QScrollArea>

namespace wj {

/// Keeps the row that is being worked in where it is on the screen, while those above it grow and shrink.
/// Otherwise the next click would land on something else.
class SteadyScrollArea : public QScrollArea
{
public:
    SteadyScrollArea();

    /// Lasts until the user scrolls, or leaves the row. Null lets go.
    void holdStill(QWidget *row);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followRow();

    QPointer<QWidget> m_row;
    int m_top = 0; ///< of that row, in the viewport
    bool m_isFollowing = false;
};

} // namespace wj
