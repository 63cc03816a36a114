#include "app/balance/results.h"

#include "app/widgets/empty_note.h"
#include "app/widgets/percent.h"
#include "core/jar/values.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

#include <algorithm>
#include <cmath>

namespace wj {
namespace {

/// The first columns of both tables. Refs sort as the world has them.
DataTable::Row rowStart(const balance::Listed &listed, int row)
{
    return {{printable(listed.ref), row}, {printable(listed.name)}, {printable(listed.zone)}};
}

DataTable::Cell numberCell(std::optional<double> number, int decimals)
{
    return {number ? QLocale().toString(*number, 'f', decimals) : QString(), number};
}

/// It takes the room that is left, and the table scrolls sideways if that is too little for its longest text.
void showAllOfLastColumn(DataTable *table)
{
    const int last = table->model()->columnCount() - 1;
    QString longest;
    for (int row = 0; row < table->model()->rowCount(); ++row) {
        if (const QString text = table->model()->index(row, last).data().toString();
            text.size() > longest.size())
            longest = text;
    }
    QHeaderView *header = table->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(last, QHeaderView::Interactive);
    header->resizeSection(last, table->fontMetrics().horizontalAdvance(longest + u"MM"_s));
    header->setStretchLastSection(true);
}

template <typename Entry>
QList<RecordId> idsOf(const World &world, const QList<Entry> &all)
{
    return mapped(all, [&](const Entry &entry) { return world.idOf(entry.record); });
}

} // namespace

BalanceResults::BalanceResults(Study &study) : m_study(study)
{
    setDocumentMode(true);
    setAccessibleName(tr("Results"));
    addTab(m_mobiles, tr("Mobiles"));
    addTab(m_gear, tr("Gear"));
    new EmptyNote(m_mobiles,
                  tr("No mobiles to show. Add some to a zone, or widen the choices around this table."));
    new EmptyNote(m_gear, tr("No gear to show. Add a weapon or armour to a zone, or clear the filter."));

    for (const DataTable *table : {m_mobiles, m_gear}) {
        connect(table, &DataTable::rowEntered, this, &BalanceResults::recordEntered);
        connect(table, &DataTable::rowActivated, this, [this] { emit recordActivated(currentRecord()); });
        connect(table, &DataTable::copyRequested, this,
                [this] { QGuiApplication::clipboard()->setText(csv()); });
    }
    connect(&study, &Study::began, this, &BalanceResults::showSurvey);
    connect(&study, &Study::foughtFrom, this, [this](int first) {
        m_mobiles->replaceRows(first, mobileRows(first, m_study.fights().size()));
        if (m_study.hasAllFights())
            showAllOfLastColumn(m_mobiles);
    });
    connect(&study, &Study::triedFrom, this,
            [this](int first) { m_gear->replaceRows(first, gearRows(first, m_study.gains().size())); });
}

void BalanceResults::showSurvey()
{
    constexpr int zoneColumn = 2;
    constexpr int gainColumn = 3;
    const balance::Survey &survey = *m_study.survey();
    const RecordId mobile = m_mobileIds.value(m_mobiles->currentRow(), RecordId::None);
    const RecordId gear = m_gearIds.value(m_gear->currentRow(), RecordId::None);
    const bool isFirst = m_gear->model()->columnCount() == 0;
    const QSignalBlocker blocker(this);
    m_mobileIds = idsOf(survey.world(), survey.mobiles());
    m_gearIds = idsOf(survey.world(), survey.gear());
    m_hasLevels = !survey.mobiles().isEmpty() && survey.mobiles().first().level;

    const QList<DataTable::Column> start{{tr("Ref"), 6}, {tr("Name"), 17}, {tr("Zone"), 11}};
    QList<DataTable::Column> columns = start;
    if (m_hasLevels)
        columns.append({tr("Level"), 3, Qt::AlignRight});
    columns += {{tr("Win"), 9, Qt::AlignRight},
                {tr("Blows"), 6, Qt::AlignRight},
                {tr("Health left"), 6, Qt::AlignRight},
                {tr("Notes")}};
    m_mobiles->setContents(columns, mobileRows(0, m_mobileIds.size()));
    m_gear->setContents(start
                            + QList<DataTable::Column>{{tr("Adds to win"), 9, Qt::AlignRight},
                                                       {tr("Figures"), 22},
                                                       {tr("Where to get it")}},
                        gearRows(0, m_gearIds.size()));
    const bool isOneZone = std::ranges::all_of(survey.mobiles(), [&](const balance::Mobile &one) {
        return one.zone == survey.mobiles().first().zone;
    });
    m_mobiles->setColumnHidden(zoneColumn, isOneZone);
    showAllOfLastColumn(m_mobiles);
    showAllOfLastColumn(m_gear);
    if (isFirst)
        m_gear->sortByColumn(gainColumn, Qt::DescendingOrder);
    m_mobiles->setCurrentRow(int(m_mobileIds.indexOf(mobile)));
    m_gear->setCurrentRow(int(m_gearIds.indexOf(gear)));
}

QList<DataTable::Row> BalanceResults::mobileRows(int first, qsizetype end) const
{
    const QList<Result<balance::Fight>> &fights = m_study.fights();
    QList<DataTable::Row> rows;
    for (int index = first; index < end; ++index) {
        const balance::Mobile &mobile = m_study.survey()->mobiles()[index];
        DataTable::Row row = rowStart(mobile, index);
        if (m_hasLevels)
            row.append(numberCell(mobile.level, 0));
        QStringList notes = mobile.notes;
        if (index >= fights.size()) {
            row += {{u"…"_s}, {}, {}};
        } else if (const Result<balance::Fight> &fight = fights[index]) {
            row += {{winText(fight->win), fight->win},
                    numberCell(fight->blows, 1),
                    numberCell(fight->healthLeft, 1)};
        } else {
            row += {{u"–"_s}, {}, {}};
            notes.prepend(fight.error());
        }
        rows.append(row << DataTable::Cell{notes.join(u' ')});
    }
    return rows;
}

QList<DataTable::Row> BalanceResults::gearRows(int first, qsizetype end) const
{
    QList<DataTable::Row> rows;
    for (int index = first; index < end; ++index) {
        const balance::Gear &gear = m_study.survey()->gear()[index];
        DataTable::Row row = rowStart(gear, index);
        if (index >= m_study.gains().size())
            row += {{u"…"_s}, {printable(gear.figures)}};
        else if (const Result<double> &gain = m_study.gains()[index])
            row +=
                {{(*gain < -5e-5 ? u"−"_s : u"+"_s) + locale().toString(100 * std::abs(*gain), 'f', 2) + u'%',
                  *gain},
                 {printable(gear.figures)}};
        else
            row += {{u"–"_s}, {gain.error()}};
        rows.append(row << DataTable::Cell{printable(gear.where())});
    }
    return rows;
}

RecordId BalanceResults::currentRecord() const
{
    return showsGear() ? m_gearIds.value(m_gear->currentRow(), RecordId::None)
                       : m_mobileIds.value(m_mobiles->currentRow(), RecordId::None);
}

QString BalanceResults::currentVerdict() const
{
    const int row = m_mobiles->currentRow();
    if (row < 0 || row >= m_study.fights().size() || !m_study.fights()[row])
        return {};
    const balance::Fight &fight = *m_study.fights()[row];
    return tr("Against %1: wins %2 of fights, which last about %3.")
        .arg(printable(m_study.survey()->mobiles()[row].name), winText(fight.win),
             values::durationText(std::chrono::seconds(std::llround(fight.seconds))));
}

QString BalanceResults::csv() const
{
    const balance::Survey *survey = m_study.survey();
    if (!survey)
        return {};
    const auto nameOf = [survey](DocumentId id) { return survey->world().relativePath(id); };
    return showsGear() ? balance::gainsCsv(*survey, m_study.gains(), nameOf)
                       : balance::fightsCsv(*survey, m_study.fights(), nameOf);
}

void BalanceResults::select(RecordId mobile)
{
    if (const qsizetype row = m_mobileIds.indexOf(mobile); row >= 0)
        m_mobiles->setCurrentRow(int(row));
}

void BalanceResults::setFilter(const QString &text, Rows rows)
{
    m_gear->setFilter(text);
    m_mobiles->setFilter(text, [this, rows](int row) {
        return rows == Rows::All || m_study.survey()->mobiles().value(row).isUnusual;
    });
}

void BalanceResults::setStale(bool isStale)
{
    for (int tab = 0; tab < count(); ++tab)
        widget(tab)->setEnabled(!isStale);
}

} // namespace wj
