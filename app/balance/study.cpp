#include "app/balance/study.h"

#include <QDeadlineTimer>

namespace wj {
namespace {

/// The results from `first` on, for as long as one update of the view can wait.
template <typename Work>
auto forAMoment(qsizetype first, qsizetype end, const std::stop_token &stop, Work work)
{
    const QDeadlineTimer deadline(std::chrono::milliseconds(80));
    QList<decltype(work(first))> results;
    for (qsizetype index = first; index < end && !stop.stop_requested(); ++index) {
        results.append(work(index));
        if (deadline.hasExpired())
            break;
    }
    return results;
}

QList<Result<balance::Fight>> someFights(const balance::Survey &survey, qsizetype first,
                                         const std::stop_token &stop)
{
    return forAMoment(first, survey.mobiles().size(), stop,
                      [&](qsizetype index) { return survey.fight(index, stop); });
}

} // namespace

void Study::start(const World &world, const balance::Question &question)
{
    // The first fights come with the survey, so that a small world never shows a table without them.
    using Opening = std::pair<std::shared_ptr<const balance::Survey>, QList<Result<balance::Fight>>>;
    m_isOpening = true;
    m_job.start(
        [world, question](const std::stop_token &stop) {
            return balance::Survey::of(world, question).transform([&](const balance::Survey &survey) {
                return Opening(std::make_shared<balance::Survey>(survey), someFights(survey, 0, stop));
            });
        },
        [this](const Result<Opening> &opening) {
            m_isOpening = false;
            if (!opening) {
                emit refused(opening.error());
                return;
            }
            std::tie(m_survey, m_fights) = *opening;
            m_gains.clear();
            emit began();
            goOn();
        });
    emit progressed();
}

void Study::goOn()
{
    if (!hasAllFights()) {
        m_job.start([survey = m_survey, first = m_fights.size()](
                        const std::stop_token &stop) { return someFights(*survey, first, stop); },
                    [this](const QList<Result<balance::Fight>> &more) {
                        m_fights += more;
                        emit foughtFrom(int(m_fights.size() - more.size()));
                        goOn();
                    });
    } else if (m_wantsGains && m_gains.size() < m_survey->gear().size()) {
        m_job.start(
            [survey = m_survey, fights = m_fights, first = m_gains.size()](const std::stop_token &stop) {
                const auto benchmarks = survey->benchmarks(fights);
                return forAMoment(first, survey->gear().size(), stop,
                                  [&](qsizetype index) { return survey->gain(index, benchmarks, stop); });
            },
            [this](const QList<Result<double>> &more) {
                m_gains += more;
                emit triedFrom(int(m_gains.size() - more.size()));
                goOn();
            });
    }
    emit progressed();
}

void Study::stop()
{
    m_job.cancel();
    if (std::exchange(m_isOpening, false))
        emit refused(tr("Stopped."));
    emit progressed();
}

void Study::wantGains(bool areWanted)
{
    m_wantsGains = areWanted;
    if (m_survey && !isRunning())
        goOn();
}

int Study::percentDone() const
{
    if (!m_survey)
        return 0;
    const qsizetype done = hasAllFights() ? m_gains.size() : m_fights.size();
    const qsizetype all = hasAllFights() ? m_survey->gear().size() : m_survey->mobiles().size();
    return int(100 * done / std::max<qsizetype>(1, all));
}

} // namespace wj
