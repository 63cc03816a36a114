#pragma once

#include "core/dice/sweep.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

namespace wj {

/// A box and a slider for each variable, and a range for at most one of them.
class VariableRows : public QWidget
{
    Q_OBJECT
public:
    VariableRows();

    /// A name that comes back has the value that it had.
    void setNames(const QStringList &names);
    QMap<QString, qint64> values() const;
    /// The range as it is typed, which may be a mistake.
    std::optional<Result<dice::Varied>> varied() const;
    /// Nothing clears the range.
    void setVaried(const std::optional<dice::Varied> &varied);

signals:
    void changed();

private:
    struct Row
    {
        QString name;
        QLabel *label = nullptr;
        QSpinBox *box = nullptr;
        QSlider *slider = nullptr;
        QLineEdit *range = nullptr;
    };

    void addRow();
    void showRows();
    void fitSlider(const Row &row);

    QGridLayout *m_grid = new QGridLayout;
    QList<Row> m_rows; ///< those without a name are hidden
    QHash<QString, int> m_values;
    QString m_rangedName;
    QString m_rangeText;
};

} // namespace wj
