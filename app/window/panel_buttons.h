#pragma once

#include <QWidget>

class QToolButton;

namespace wj {

/// The status bar's buttons for the bottom panels. With too little room, the last ones show only their icons.
class PanelButtons : public QWidget
{
    Q_OBJECT
public:
    explicit PanelButtons(const QList<QAction *> &actions);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    int labelWidth(const QToolButton *button) const;
    void chooseLabels();

    QList<QToolButton *> m_buttons;
};

} // namespace wj
