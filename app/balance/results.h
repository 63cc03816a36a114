#pragma once

#include "app/balance/study.h"
#include "app/widgets/data_table.h"

#include <QTabWidget>

namespace wj {

/// A study as it fills in: a table of the fights, and one of the gear.
class BalanceResults : public QTabWidget
{
    Q_OBJECT
public:
    enum class Rows { All, Unusual };

    explicit BalanceResults(Study &study);

    bool showsGear() const { return currentWidget() == m_gear; }
    /// Of the table that is showing.
    RecordId currentRecord() const;
    /// The chosen fight in a sentence, if there is one.
    QString currentVerdict() const;
    QString csv() const;
    void select(RecordId mobile);
    void setFilter(const QString &text, Rows rows);
    /// Greys out figures that no longer answer the question.
    void setStale(bool isStale);

signals:
    void recordEntered();
    void recordActivated(wj::RecordId record);

private:
    void showSurvey();
    QList<DataTable::Row> mobileRows(int first, qsizetype end) const;
    QList<DataTable::Row> gearRows(int first, qsizetype end) const;

    Study &m_study;
    DataTable *m_mobiles = new DataTable(tr("Fights"));
    DataTable *m_gear = new DataTable(tr("Gear by what it adds"));
    QList<RecordId> m_mobileIds;
    QList<RecordId> m_gearIds;
    bool m_hasLevels = false;
};

} // namespace wj
