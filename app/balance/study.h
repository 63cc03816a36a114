#pragma once

#include "app/workspace/latest_job.h"
#include "core/balance/survey.h"

namespace wj {

/// Works through a survey off the interface thread, a moment's worth at a time: every fight and then, if
/// wanted, every piece of gear.
class Study : public QObject
{
    Q_OBJECT
public:
    void start(const World &world, const balance::Question &question);
    void stop();
    void wantGains(bool areWanted);

    /// Null before the first has begun. A refusal leaves the last one.
    const balance::Survey *survey() const { return m_survey.get(); }
    /// These two grow, in the order of the survey's lists.
    const QList<Result<balance::Fight>> &fights() const { return m_fights; }
    const QList<Result<double>> &gains() const { return m_gains; }
    bool hasAllFights() const { return m_survey && m_fights.size() == m_survey->mobiles().size(); }
    bool isRunning() const { return m_job.isRunning(); }
    int percentDone() const;

signals:
    /// There is a new survey, perhaps with some fights.
    void began();
    void refused(const QString &reason);
    /// The lists have grown from this index on.
    void foughtFrom(int first);
    void triedFrom(int first);
    void progressed();

private:
    void goOn();

    std::shared_ptr<const balance::Survey> m_survey;
    QList<Result<balance::Fight>> m_fights;
    QList<Result<double>> m_gains;
    bool m_isOpening = false; ///< the survey is still that of an earlier question
    bool m_wantsGains = false;
    LatestJob m_job;
};

} // namespace wj
