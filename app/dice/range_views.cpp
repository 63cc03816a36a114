#include "app/dice/range_views.h"

#include "app/widgets/percent.h"

namespace wj {

void RangeViews::ask(Question question)
{
    if (question.varied)
        question.scope.variables.remove(question.varied->name); // its slider changes nothing here
    if (std::exchange(m_question, question) != question)
        m_job.start([question](const std::stop_token &stop) { return answer(question, stop); },
                    [this](const Answer &found) { show(found); });
}

void RangeViews::stop()
{
    if (!isWorking())
        return;
    m_job.cancel();
    show(refuse(tr("Stopped.")));
    m_question = {};
}

RangeViews::Answer RangeViews::answer(const Question &question, const std::stop_token &stop)
{
    const auto scopes = question.varied.and_then(
        [&](const dice::Varied &varied) { return dice::scopesOver({varied}, question.scope); });
    if (const Result<void> checked =
            scopes.and_then([&](const auto &all) { return dice::checkSweep(question.texts, all); });
        !checked)
        return refuse(checked.error());
    QList<Curve> curves;
    for (int index = 0; index < question.texts.size(); ++index) {
        const QString &text = question.texts[index];
        const QString label = dice::labelFor(text, scopes->first());
        Curve curve{index};
        for (const dice::Scope &scope : *scopes) {
            curve.rows.append({label,
                               {scope.variables[question.varied->name]},
                               dice::parse(text, scope)
                                   .and_then([&](const dice::Expression &expression) {
                                       return dice::distributionOf(expression, stop);
                                   })
                                   .transform([&](const dice::Distribution &odds) {
                                       return dice::summaryOf(odds, question.target);
                                   })});
        }
        if (std::ranges::any_of(std::as_const(curve.rows),
                                [](const dice::SweepRow &row) { return row.summary.has_value(); }))
            curves.append(curve);
    }
    return curves;
}

QString RangeViews::title() const
{
    return m_question.target ? tr("Chance of at least %1").arg(*m_question.target) : tr("Mean");
}

void RangeViews::show(const Answer &answer)
{
    m_answered = m_question;
    m_curves = answer.value_or(QList<Curve>());
    const QString name = m_question.varied ? u'@' + m_question.varied->name : QString();
    Plot::Contents contents{.xTitle = name,
                            .yTitle = title(),
                            .showsChances = m_question.target.has_value(),
                            .placeholder = answer.error_or(QString())};
    QList<DataTable::Column> columns{{name, 6, Qt::AlignRight}};
    QList<DataTable::Row> rows;
    for (const dice::SweepRow &row : m_curves.value(0).rows)
        rows.append({{QString::number(row.values[0]), double(row.values[0])}});
    for (const Curve &curve : std::as_const(m_curves)) {
        Plot::Line line{curve.rows[0].label, curve.colour};
        columns.append({line.label, 0, Qt::AlignRight});
        for (int index = 0; index < curve.rows.size(); ++index) {
            const auto &[label, values, summary] = curve.rows[index];
            if (!summary) {
                rows[index].append({summary.error().message});
                continue;
            }
            const double y = summary->meetsTarget.value_or(summary->mean);
            const QString text = m_question.target ? percentText(y) : QLocale().toString(y, 'f', 2);
            rows[index].append({text, y});
            line.points.append({double(values[0]), y,
                                u"%1 = %2: %3 (%4)"_s.arg(name, QString::number(values[0]), text, label)});
        }
        contents.lines.append(line);
    }
    m_plot->setContents(contents);
    m_table->setContents(columns, rows);
    emit answered();
}

QString RangeViews::csv() const
{
    QList<dice::SweepRow> rows;
    for (const Curve &curve : m_curves)
        rows += curve.rows;
    return dice::sweepCsv({m_answered.varied.value_or(dice::Varied()).name}, rows, m_answered.target);
}

} // namespace wj
