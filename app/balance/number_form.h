#pragma once

#include "core/balance/combat_rules.h"

#include <QFormLayout>
#include <QLineEdit>

namespace wj {

/// A box for each of the numbers that decide a fight.
class NumberForm : public QWidget
{
    Q_OBJECT
public:
    /// `nameForm` makes each box's accessible name from its label.
    explicit NumberForm(QString nameForm);
    /// A box shows what was typed for its key in bold, or else the number itself.
    void setNumbers(const QList<balance::Number> &numbers, const QMap<QString, QString> &typed);

signals:
    /// Nothing once it is back at the number itself.
    void typed(const QString &key, const std::optional<QString> &text);

private:
    void addBox();

    QString m_nameForm;
    QFormLayout *m_form = new QFormLayout;
    QList<QLineEdit *> m_boxes;
    QList<balance::Number> m_numbers;
};

} // namespace wj
