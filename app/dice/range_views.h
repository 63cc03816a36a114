#pragma once

#include "app/widgets/data_table.h"
#include "app/widgets/plot.h"
#include "app/workspace/latest_job.h"
#include "core/dice/sweep.h"

namespace wj {

/// Works expressions out for each value of a variable, and shows that as a plot and as a table. Whoever lays
/// those out owns them.
class RangeViews : public QObject
{
    Q_OBJECT
public:
    struct Question
    {
        QStringList texts; ///< each has the colour of its place; empty ones are passed over
        dice::Scope scope;
        Result<dice::Varied> varied;
        std::optional<qint64> target; ///< with none, the mean is shown
        bool operator==(const Question &) const = default;
    };

    Plot *plot() const { return m_plot; }
    DataTable *table() const { return m_table; }
    QString title() const;
    QString csv() const;

    void ask(Question question);
    void stop();
    bool isWorking() const { return m_job.isRunning(); }

signals:
    void answered();

private:
    struct Curve
    {
        int colour = 0;
        QList<dice::SweepRow> rows;
    };
    using Answer = Result<QList<Curve>>;

    static Answer answer(const Question &question, const std::stop_token &stop);
    void show(const Answer &answer);

    Plot *m_plot = new Plot(tr("Chart over the range"));
    DataTable *m_table = new DataTable(tr("Table over the range"));
    Question m_question;
    Question m_answered;
    QList<Curve> m_curves;
    LatestJob m_job;
};

} // namespace wj
