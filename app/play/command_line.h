#pragma once

#include <QLineEdit>

#include <functional>

namespace wj {

/// Where a player types. Up and Down go through what was typed before, and Tab completes a word.
class CommandLine : public QLineEdit
{
    Q_OBJECT
public:
    explicit CommandLine(std::function<QStringList(const QString &line)> complete);

signals:
    void entered(const QString &line);
    void offered(const QStringList &words);

protected:
    bool event(QEvent *event) override;

private:
    void complete();

    std::function<QStringList(const QString &)> m_complete;
    QStringList m_history;
    qsizetype m_recalled = 0;
};

} // namespace wj
