#include "app/grid/spawns/bestiary.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

#include <QHeaderView>

namespace wj {

Bestiary::Bestiary(Workspace &workspace, QWidget *parent)
    : QDialog(parent), m_workspace(workspace), m_filter(lineEdit(tr("Filter"), tr("Creature, map or level"))),
      m_summary(plainLabel({}, QPalette::PlaceholderText))
{
    setWindowTitle(tr("Bestiary"));
    resize(760, 520);
    makeFlat(m_list, tr("Who lives where"));
    m_list->setHeaderLabels({tr("Creature"), tr("Role"), tr("Map"), tr("Level")});
    m_list->header()->resizeSection(0, 220);
    m_list->header()->resizeSection(2, 160);
    setLayout(columnOf({m_filter, m_list, m_summary}));
    layout()->setContentsMargins(8, 8, 8, 8);
    connect(m_filter, &QLineEdit::textChanged, this, &Bestiary::fill);
    connect(m_filter, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QTreeWidget::activated, this, [this](const QModelIndex &index) { visit(index.row()); });
    m_job.start([world = workspace.world()](const std::stop_token &) { return bestiaryOf(world); },
                [this](const QList<Habitat> &habitats) {
                    m_habitats = habitats;
                    fill();
                });
}

void Bestiary::fill()
{
    m_list->clear();
    m_places.clear();
    const QStringList words = m_filter->text().split(u' ', Qt::SkipEmptyParts);
    const QIcon crown = icon("boss");
    const QIcon figure = icon("mobile");
    QSet<QString> kinds;
    int bosses = 0;
    for (const Habitat &habitat : std::as_const(m_habitats)) {
        const Document &document = m_workspace.world()[habitat.map];
        const Level level = document.map().level(habitat.z);
        const QStringList row{
            printable(habitat.creature), habitat.isBoss ? tr("Boss") : tr("Ordinary"), document.fileName(),
            printable(u"%1  %2"_s.arg(habitat.z).arg(level.header().name.value_or(QString())))};
        if (!std::ranges::all_of(words, [text = row.join(u' ')](const QString &word) {
                return text.contains(word, Qt::CaseInsensitive);
            }))
            continue;
        (new QTreeWidgetItem(m_list, row))->setIcon(0, habitat.isBoss ? crown : figure);
        m_places.append({.document = habitat.map, .z = habitat.z, .cell = habitat.cell});
        kinds.insert(habitat.creature);
        bosses += habitat.isBoss ? 1 : 0;
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_summary->setText(tr("Kinds of creature: %1. Bosses: %2. Press Enter on one to go there.")
                           .arg(kinds.size())
                           .arg(bosses));
}

void Bestiary::visit(int row)
{
    accept();
    emit m_workspace.reveal(m_places[row]);
}

} // namespace wj
