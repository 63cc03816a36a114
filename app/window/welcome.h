#pragma once

#include "app/workspace/actions.h"

#include <QLabel>
#include <QListWidget>

namespace wj {

/// What the middle of the window offers while no file is open.
class Welcome : public QWidget
{
    Q_OBJECT
public:
    explicit Welcome(const Context &context);

signals:
    void pathChosen(const QString &path);

private:
    void refresh();

    Context m_context;
    QLabel *m_lead;
    QList<QWidget *> m_forNoWorld;
    QList<QWidget *> m_forWorld;
    QLabel *m_recentTitle;
    QListWidget *m_recent = new QListWidget;
};

} // namespace wj
