#include "app/dice/odds_table.h"

#include "app/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace wj {

class OddsTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void set(const std::optional<dice::Distribution> &distribution)
    {
        beginResetModel();
        m_outcomes = distribution ? distribution->chances() : std::vector<dice::Chance>();
        for (const ChanceMode mode : {ChanceMode::Exactly, ChanceMode::AtLeast, ChanceMode::AtMost})
            m_chances[int(mode)] = distribution ? chancesOf(*distribution, mode) : std::vector<double>();
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_outcomes.size());
    }
    int columnCount(const QModelIndex & /*parent*/) const override { return 4; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole)
            return {};
        return index.column() == 0 ? QString::number(m_outcomes[index.row()].outcome)
                                   : percentText(m_chances[index.column() - 1][index.row()]);
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole ? QStringList{Tr::tr("Total"), Tr::tr("Exactly"), Tr::tr("At least"),
                                                     Tr::tr("At most")}[section]
                                       : QVariant();
    }

private:
    std::vector<dice::Chance> m_outcomes;
    std::array<std::vector<double>, 3> m_chances;
};

OddsTable::OddsTable() : m_model(new Model(this))
{
    makeFlat(this, tr("Table of chances"));
    setModel(m_model);
    setAlternatingRowColors(true);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false); // which would keep it at least its default width
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

void OddsTable::setDistribution(const std::optional<dice::Distribution> &distribution)
{
    m_model->set(distribution);
}

void OddsTable::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        emit copyRequested();
    else
        QTreeView::keyPressEvent(event);
}

} // namespace wj
