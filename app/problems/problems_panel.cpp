#include "app/problems/problems_panel.h"

#include "app/widgets/controls.h"
#include "app/widgets/empty_note.h"
#include "app/widgets/icons.h"
#include "core/check/check.h"
#include "core/edits/settings.h"

#include <QHeaderView>
#include <QShortcut>

namespace wj {

class ProblemsPanel::Model : public QAbstractTableModel
{
public:
    Model(const Workspace &workspace, QObject *parent) : QAbstractTableModel(parent), m_workspace(workspace)
    {
    }

    const QList<Problem> &problems() const { return m_problems; }
    void set(const QList<Problem> &problems)
    {
        beginResetModel();
        m_problems = problems;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_problems.size());
    }
    int columnCount(const QModelIndex & /*parent*/) const override { return 3; }
    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole
                   ? QStringList{Tr::tr("Where"), Tr::tr("Problem"), Tr::tr("Rule")}[section]
                   : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Problem &problem = m_problems[index.row()];
        if (role == Qt::DecorationRole && index.column() == 0)
            return icon(problem.severity);
        if (role == Qt::ToolTipRole)
            return plainToolTip(problem.message);
        if (role != Qt::DisplayRole || problem.document >= m_workspace.world().size())
            return {};
        if (index.column() > 0)
            return index.column() == 1 ? printable(problem.message) : problem.rule;
        const Document &document = m_workspace.world()[problem.document];
        const int line =
            positionOf(document.bytes(), std::min(problem.range.begin, document.bytes().size())).line;
        const QString about =
            problem.cell || !problem.field.isEmpty() ? problem.subject.section(u' ', 0, 0) : QString();
        constexpr qsizetype longestName = 22; // which leaves room for the line and the Ref
        const QString name = document.fileName();
        return printable(u"%1:%2  %3"_s.arg(
            name.size() > longestName ? name.first(longestName - 9) + u'…' + name.last(8) : name,
            QString::number(line), about));
    }

private:
    const Workspace &m_workspace;
    QList<Problem> m_problems;
};

ProblemsPanel::ProblemsPanel(const Context &context)
    : m_workspace(context.workspace), m_model(new Model(context.workspace, this)),
      m_filter(lineEdit(tr("Filter problems"), tr("Filter by message, rule or file"))), m_detail(plainLabel())
{
    QBoxLayout *filters = rowOf({m_filter});
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Info}) {
        QCheckBox *box = m_severities[int(severity)] = new QCheckBox;
        box->setIcon(icon(severity));
        box->setChecked(severity != Severity::Info);
        filters->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ProblemsPanel::refresh);
    }
    m_onlyNew->setToolTip(tr("Only the problems that have come since the world was opened"));
    for (QCheckBox *box : {m_thisZone, m_onlyNew}) {
        filters->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ProblemsPanel::refresh);
    }
    makeFlat(m_list, tr("Problems"));
    m_list->setModel(m_model);
    m_empty = new EmptyNote(m_list);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->resizeSection(0, 240);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_list->header()->resizeSection(2, 140);
    m_silence->setMenu(new QMenu(m_silence));
    m_silence->menu()->addAction(tr("This &Problem"), this, [this] { silenceCurrent(false); });
    m_silence->menu()->addAction(tr("This &Rule, in the Whole World"), this,
                                 [this] { silenceCurrent(true); });
    m_silence->menu()->addSeparator();
    m_silence->menu()->addAction(tr("&Show What Is Silenced"), this, [this] {
        const DocumentId jar = m_workspace.settingsJar(settings::silencesName);
        m_workspace.world()[jar].exists() ? emit m_workspace.reveal({jar})
                                          : emit m_workspace.informed(tr("Nothing is silenced."));
    });
    QBoxLayout *bottom = rowOf({m_detail, m_fix, m_fixAll, m_silence});
    bottom->setStretch(0, 1);
    setLayout(columnOf({widgetOf(filters), m_list, widgetOf(bottom)}));
    layout()->setContentsMargins(4, 4, 4, 2);
    setFocusProxy(m_list);

    context.actions.addSeparator(Menu::Go);
    context.actions.add(Menu::Go, {"problem.next", tr("Next Prob&lem"), "F8"}, [this] { visitNext(1); });
    context.actions.add(Menu::Go, {"problem.previous", tr("Previous Proble&m"), "Shift+F8"},
                        [this] { visitNext(-1); });
    context.actions.add(Menu::Edit, {"problem.fix", tr("Fi&x This Problem"), "Ctrl+."}, [this] {
        current() && current()->fix
            ? m_fix->click()
            : emit m_workspace.refused(current() ? tr("This problem has no quick fix.")
                                                 : tr("Go to a problem first, with F8."));
    });
    connect(m_filter, &QLineEdit::textChanged, this, &ProblemsPanel::refresh);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
        new QShortcut(key, m_filter, m_list, qOverload<>(&QWidget::setFocus), Qt::WidgetShortcut);
    connect(&m_workspace, &Workspace::closing, this, [this] {
        m_old.clear();
        m_document = -1;
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ProblemsPanel::showCurrent);
    connect(m_list, &QTreeView::activated, this, [this] { visit(Problem(*current())); });
    connect(m_fix, &QPushButton::clicked, this, [this] { m_workspace.fix({*current()}); });
    connect(m_fixAll, &QPushButton::clicked, this, [this] { m_workspace.fix(fixableLike(*current())); });
    connect(&m_workspace, &Workspace::problemsChanged, this, &ProblemsPanel::refresh);
    connect(&m_workspace, &Workspace::selected, this, [this](const Place &place) {
        if (place.document >= 0 && std::exchange(m_document, place.document) != place.document
            && m_thisZone->isChecked())
            refresh();
    });
    refresh();
}

void ProblemsPanel::showEvent(QShowEvent * /*event*/)
{
    if (!current())
        m_list->setCurrentIndex(m_model->index(0, 0));
}

Problems ProblemsPanel::narrowedProblems()
{
    const World &world = m_workspace.world();
    Problems problems = m_workspace.problems();
    // A problem stays the same when its record is renumbered or moved.
    const auto identityOf = [](const Problem &one) {
        return qHashMulti(0, one.rule, one.field, one.id, one.id == RecordId::None ? one.subject : QString());
    };
    for (const auto &[id, list] : m_workspace.problems().asKeyValueRange()) {
        if (!m_old.contains(id))
            m_old.insert(id, world[id].isModified() ? QList<size_t>() : mapped(list, identityOf));
    }
    QHash<size_t, int> old;
    for (const size_t identity : m_old | std::views::join)
        ++old[identity];
    for (auto [id, list] : problems.asKeyValueRange()) {
        if (m_onlyNew->isChecked())
            list.removeIf([&](const Problem &one) { return --old[identityOf(one)] >= 0; });
        if (m_thisZone->isChecked() && zoneAround(world, id).lead != zoneAround(world, m_document).lead)
            list.clear();
    }
    return problems;
}

void ProblemsPanel::refresh()
{
    const Problems narrowed = narrowedProblems();
    QList<Problem> shown;
    const QString text = m_filter->text().trimmed();
    for (const auto &[id, problems] : narrowed.asKeyValueRange()) {
        const bool isFileNamed = m_workspace.world()[id].fileName().contains(text, Qt::CaseInsensitive);
        for (const Problem &problem : problems) {
            if (m_severities[int(problem.severity)]->isChecked()
                && (isFileNamed || problem.message.contains(text, Qt::CaseInsensitive)
                    || problem.rule.contains(text, Qt::CaseInsensitive)))
                shown.append(problem);
        }
    }
    std::ranges::stable_sort(shown, {}, &Problem::severity);
    const int row = m_list->currentIndex().row();
    m_model->set(shown);
    m_list->setCurrentIndex(m_model->index(std::min(row, int(shown.size()) - 1), 0));
    m_severities[0]->setText(tr("%n error(s)", "", countOf(narrowed, Severity::Error)));
    m_severities[1]->setText(tr("%n warning(s)", "", countOf(narrowed, Severity::Warning)));
    m_severities[2]->setText(tr("%n note(s)", "", countOf(narrowed, Severity::Info)));
    m_empty->setText(whyEmpty());
    showCurrent();
    emit counted(countOf(m_workspace.problems(), Severity::Error),
                 countOf(m_workspace.problems(), Severity::Warning));
}

QString ProblemsPanel::whyEmpty() const
{
    if (std::ranges::all_of(m_workspace.problems(), &QList<Problem>::isEmpty))
        return tr("No problems. Carry on: the world is checked as you edit.");
    return tr("None of these. Change the ticks above, or clear the filter, to see the rest.");
}

const Problem *ProblemsPanel::current() const
{
    return m_list->currentIndex().isValid() ? &m_model->problems()[m_list->currentIndex().row()] : nullptr;
}

QList<Problem> ProblemsPanel::fixableLike(const Problem &problem) const
{
    QList<Problem> alike = m_model->problems();
    alike.removeIf([&](const Problem &other) { return other.rule != problem.rule || !other.fix; });
    // A filter on messages cannot speak for problems that were only counted.
    for (Problem &other : alike)
        other.unlisted =
            problem.rule.contains(m_filter->text().trimmed(), Qt::CaseInsensitive) ? other.unlisted : 0;
    return alike;
}

void ProblemsPanel::showCurrent()
{
    const Problem *problem = current();
    int alike = 0;
    if (problem) {
        for (const Problem &other : fixableLike(*problem))
            alike += 1 + other.unlisted;
    }
    m_detail->setText(problem                         ? problem->message
                      : m_model->problems().isEmpty() ? QString()
                                                      : tr("Press Enter on a problem to go there."));
    m_fix->setVisible(problem && problem->fix);
    m_fix->setText(problem && problem->fix
                       ? withoutMnemonic(fontMetrics().elidedText(problem->fix->title, Qt::ElideRight, 240))
                       : QString());
    m_fixAll->setVisible(alike > 1);
    m_fixAll->setText(tr("Fix All %1 of This Kind").arg(alike));
    for (QAction *action : m_silence->menu()->actions().first(2))
        action->setEnabled(problem);
}

void ProblemsPanel::visit(const Problem &problem)
{
    Place place{.document = problem.document,
                .record = problem.id,
                .field = problem.field,
                .bytes = problem.range,
                .needsSource = !problem.cell && problem.field.isEmpty()};
    if (problem.cell)
        place = Place::of(problem.document, *problem.cell);
    emit m_workspace.reveal(place);
    if (!isVisible())
        emit m_workspace.informed(problem.message);
}

void ProblemsPanel::visitNext(int step)
{
    const int count = int(m_model->problems().size());
    if (count == 0)
        return emit m_workspace.informed(tr("There are no problems to show."));
    m_list->setCurrentIndex(
        m_model->index((std::max(m_list->currentIndex().row() + step, -1) + count) % count, 0));
    visit(Problem(*current()));
}

void ProblemsPanel::silenceCurrent(bool isWholeRule)
{
    const DocumentId jar = m_workspace.settingsJar(settings::silencesName);
    m_workspace.perform(tr("Silence"), silence(m_workspace.world(), jar, *current(), isWholeRule));
}

} // namespace wj
