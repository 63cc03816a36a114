#pragma once

#include <QSplitter>

namespace wj {

/// Work above an aside. As the height runs out the aside shrinks and then closes, and it returns with the
/// room.
class YieldingSplitter : public QSplitter
{
    Q_OBJECT
public:
    YieldingSplitter(QWidget *work, QWidget *aside);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    int m_workHeight = 320;
    int m_asideHeight = 190;
};

} // namespace wj
