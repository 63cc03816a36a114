#pragma once

#include "app/balance/study.h"
#include "app/widgets/data_table.h"
#include "app/widgets/plot.h"

#include <QTabWidget>

namespace wj {

/// A study as it fills in: the fights as a table and as a chart, and the gear as a table.
class BalanceResults : public QTabWidget
{
    Q_OBJECT
public:
    enum class Rows { All, Unusual };

    explicit BalanceResults(Study &study);

    bool showsGear() const { return currentWidget() == m_gear; }
    /// Of the table that is showing.
    RecordId currentRecord() const;
    QString currentNotes() const;
    QString csv() const;
    const Plot &plot() const { return *m_plot; }
    void select(RecordId mobile);
    void setFilter(const QString &text, Rows rows);
    /// Greys out figures that no longer answer the question.
    void setStale(bool isStale);
    /// Chances to show beside those that differ from them.
    void setEarlierWins(QHash<RecordId, double> wins) { m_earlierWins = std::move(wins); }

signals:
    void recordEntered(wj::RecordId record);
    void recordActivated(wj::RecordId record);

private:
    void showSurvey();
    void showPlot();
    QList<DataTable::Row> mobileRows(int first, qsizetype end) const;
    QList<DataTable::Row> gearRows(int first, qsizetype end) const;
    DataTable::Cell winCell(int row) const;

    Study &m_study;
    DataTable *m_mobiles = new DataTable(tr("Fights"));
    Plot *m_plot = new Plot(tr("Chart of the fights"));
    DataTable *m_gear = new DataTable(tr("Gear by what it adds"));
    QList<RecordId> m_mobileIds;
    QList<RecordId> m_gearIds;
    QHash<RecordId, double> m_earlierWins;
    bool m_hasLevels = false;
};

} // namespace wj
