#include "app/search/search_panel.h"

#include "app/search/search_scope.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/world/use_wording.h"

#include <QHeaderView>

namespace wj {
namespace {

enum SearchColumn { RecordColumn, FieldColumn, TextColumn, PreviewColumn };

/// The match with the text round it. With `middle`, that stands in its place.
QString excerpt(const QString &value, qsizetype begin, qsizetype length,
                const std::optional<QString> &middle = {})
{
    constexpr qsizetype before = 24;
    constexpr qsizetype after = 60;
    const qsizetype start = std::max<qsizetype>(begin - before, 0);
    const QString text = (start > 0 ? u"…"_s : QString()) + value.sliced(start, begin - start) + u'«'
                         + middle.value_or(value.sliced(begin, length)) + u'»'
                         + value.mid(begin + length, after);
    return printable(text.simplified());
}

} // namespace

SearchPanel::SearchPanel(const Context &context)
    : m_workspace(context.workspace), m_text(lineEdit(tr("Find"), tr("Find in every record and map"))),
      m_replacement(lineEdit(tr("Replace with"), tr("Replace with"))),
      m_scope(new SearchScope(context.workspace)), m_summary(plainLabel({}, QPalette::PlaceholderText))
{
    makeFlat(m_results, tr("Search results"));
    m_results->setHeaderLabels({tr("Record"), tr("Field"), tr("Text"), tr("After replacing")});
    m_results->header()->resizeSection(RecordColumn, 260);
    m_results->header()->resizeSection(TextColumn, 380);
    m_results->setColumnHidden(PreviewColumn, true);
    m_summary->setObjectName("searchSummary");
    m_isRegex->setToolTip(tr("In the replacement, \\1 or $1 stands for the first group."));
    m_keepsCase->setToolTip(tr("Replacing inn with tavern makes Tavern of Inn, and TAVERN of INN."));
    QBoxLayout *options = rowOf({m_matchesCase, m_wholeWords, m_isRegex, m_scope});
    options->setStretchFactor(m_scope, 1);
    setLayout(columnOf({widgetOf(rowOf({m_text, m_replacement, m_keepsCase, m_replace})), widgetOf(options),
                        m_results, m_summary}));
    layout()->setContentsMargins(4, 4, 4, 2);
    setFocusProxy(m_text);
    clear();

    const auto begin = [this](QLineEdit *edit) {
        emit wanted();
        edit->setFocus();
        edit->selectAll();
    };
    context.actions.add(Menu::Edit, {"search.find", tr("&Find in World…"), "Ctrl+Shift+F", "edit-find"},
                        [=, this] { begin(m_text); });
    context.actions.add(Menu::Edit,
                        {"search.replace", tr("R&eplace in World…"), "Ctrl+H", "edit-find-replace"},
                        [=, this] { begin(m_text->text().isEmpty() ? m_text : m_replacement); });
    connect(m_text, &QLineEdit::textEdited, &m_delay, qOverload<>(&QTimer::start));
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        m_results->setFocus();
        m_results->setCurrentItem(m_results->topLevelItem(0));
    });
    for (const QCheckBox *option : {m_matchesCase, m_wholeWords, m_isRegex})
        connect(option, &QCheckBox::toggled, this, &SearchPanel::search);
    connect(m_scope, &SearchScope::changed, this, [this] {
        if (isVisible() && !m_text->text().isEmpty())
            search();
    });
    connect(m_replacement, &QLineEdit::textChanged, this, &SearchPanel::showPreview);
    connect(m_keepsCase, &QCheckBox::toggled, this, &SearchPanel::showPreview);
    connect(m_text, &QLineEdit::textEdited, this, [this] { m_used = RecordId::None; });
    connect(m_replace, &QPushButton::clicked, this, &SearchPanel::replace);
    connect(m_results, &QTreeWidget::activated, this,
            [this](const QModelIndex &index) { visit(index.row()); });
    connect(&m_workspace, &Workspace::usagesRequested, this, &SearchPanel::showUsages);
    connect(&m_workspace, &Workspace::worldReplaced, this, [this] {
        m_used = RecordId::None;
        clear();
    });
    connect(&m_workspace, &Workspace::changed, this, [this] {
        if (isVisible())
            m_delay.start();
    });
}

void SearchPanel::showEvent(QShowEvent * /*event*/)
{
    m_delay.start();
}

void SearchPanel::visit(int row)
{
    if (m_places[row].cell)
        return emit m_workspace.reveal(m_places[row]);
    const RecordAddress record = m_workspace.world().locate(m_places[row].record);
    if (record.isValid())
        m_workspace.revealRecord(record, m_places[row].field);
    else
        emit m_workspace.refused(
            tr("%1 is no longer there.").arg(m_results->topLevelItem(row)->text(RecordColumn)));
}

QList<QStringList> SearchPanel::hitNames() const
{
    QList<QStringList> names;
    QHash<QStringList, int> counts;
    for (const Hit &hit : m_hits) {
        const QStringList match{QString::number(quint64(hit.record)), hit.field,
                                hit.value.sliced(hit.begin, hit.length)};
        names.append(match + QStringList{QString::number(++counts[match])});
    }
    return names;
}

void SearchPanel::clear()
{
    m_searching.cancel();
    m_results->clear();
    m_hits.clear();
    m_places.clear();
    m_replace->setEnabled(false);
    showSummary(tr("Text is found across wrapped lines. Press Enter on a result to go there."));
}

void SearchPanel::search()
{
    if (m_text->text().isEmpty())
        return m_used == RecordId::None ? clear() : listUsages();
    // The rows are of an older question until the answer comes.
    m_replace->setEnabled(false);
    const Query query = m_scope->narrowed(
        {m_text->text(), m_matchesCase->isChecked(), m_wholeWords->isChecked(), m_isRegex->isChecked()});
    m_searching.start([world = m_workspace.world(), query](
                          const std::stop_token &stop) { return searchWorld(world, query, maxHits, stop); },
                      [this](const Result<Matches> &found) {
                          if (found)
                              return showHits(found->records, found->maps);
                          clear();
                          showSummary(found.error(), true);
                      });
}

void SearchPanel::showSummary(const QString &text, bool isFault)
{
    QPalette colours;
    if (isFault)
        colours.setColor(QPalette::PlaceholderText, colourOf(Severity::Error, palette()));
    m_summary->setPalette(colours);
    m_summary->setText(text);
}

QTreeWidgetItem *SearchPanel::addRow(const Place &place, const QString &text)
{
    const Document &document = m_workspace.world()[place.document];
    const int record = document.ids().indexOf(place.record);
    m_places.append(place);
    return new QTreeWidgetItem(
        m_results, {printable(u"%1  %2"_s.arg(document.fileName(),
                                              record < 0 ? QString() : document.records().key(record))),
                    place.field, text});
}

void SearchPanel::addMapRows(const QList<MapHit> &hits)
{
    const QStringList kinds{tr("Level name"), tr("Comment"), tr("Spawns"), tr("Glyph")};
    for (const MapHit &hit : hits) {
        const auto &[cell, z] = hit.position;
        QString text = excerpt(hit.text, hit.begin, hit.length);
        if (hit.kind == MapHit::Terrain)
            text += u"  ·  "_s
                    + (hit.cells > 1 ? tr("%n cell(s)", "", int(hit.cells))
                                     : u"%1, %2"_s.arg(cell.x()).arg(cell.y()));
        const Document &map = m_workspace.world()[hit.document];
        m_places.append(Place::of(hit.document, hit.position));
        new QTreeWidgetItem(m_results, {printable(u"%1  z=%2"_s.arg(map.fileName(), QString::number(z))),
                                        kinds[hit.kind], text});
    }
}

void SearchPanel::showHits(const QList<Hit> &hits, const QList<MapHit> &mapHits)
{
    QSet<QStringList> unticked;
    for (int row = 0; const QStringList &name : hitNames()) {
        if (m_results->topLevelItem(row++)->checkState(RecordColumn) == Qt::Unchecked)
            unticked.insert(name);
    }
    clear();
    m_hits = hits;
    for (const Hit &hit : hits)
        addRow({hit.document, hit.record, hit.field}, excerpt(hit.value, hit.begin, hit.length));
    for (int row = 0; const QStringList &name : hitNames())
        m_results->topLevelItem(row++)->setCheckState(RecordColumn,
                                                      unticked.contains(name) ? Qt::Unchecked : Qt::Checked);
    addMapRows(mapHits);
    if (m_places.isEmpty() && !m_scope->isWholeWorld())
        m_tally = tr("No matches in the part of the world that is chosen.");
    else
        m_tally = m_places.size() < maxHits
                      ? tr("%n match(es)", "", int(m_places.size()))
                      : tr("Showing the first %1 matches. Type more to narrow them.").arg(maxHits);
    showSummary(m_tally);
    showPreview();
}

void SearchPanel::showPreview()
{
    // Every hit has the same groups, so one that cannot be replaced speaks for all.
    const Result<QString> first = replacementFor(m_hits.value(0), m_replacement->text());
    const bool isShown = !m_replacement->text().isEmpty() && !m_hits.isEmpty() && first;
    m_results->setColumnHidden(PreviewColumn, !isShown);
    m_replace->setEnabled(!m_hits.isEmpty() && first && !m_searching.isRunning());
    if (!m_hits.isEmpty())
        showSummary(first ? m_tally : first.error(), !first);
    if (!isShown)
        return;
    for (int row = 0; const Hit &hit : std::as_const(m_hits))
        m_results->topLevelItem(row++)->setText(
            PreviewColumn, excerpt(hit.value, hit.begin, hit.length,
                                   *replacementFor(hit, m_replacement->text(), letters())));
}

void SearchPanel::replace()
{
    QList<Hit> ticked;
    for (int row = 0; row < m_hits.size(); ++row) {
        if (m_results->topLevelItem(row)->checkState(RecordColumn) == Qt::Checked)
            ticked.append(m_hits[row]);
    }
    if (m_replacement->text().isEmpty() && !ticked.isEmpty()
        && !confirm(this, tr("Delete %n match(es)?", "", int(ticked.size())),
                    tr("There is no text to replace them with."), tr("&Delete")))
        return;
    if (m_workspace.perform(tr("Replace"),
                            replaceHits(m_workspace.world(), ticked, m_replacement->text(), letters())))
        emit m_workspace.informed(tr("Replaced %n match(es).", "", int(ticked.size())));
}

void SearchPanel::showUsages(RecordId id)
{
    m_text->clear();
    m_used = id;
    listUsages();
    emit wanted();
    m_results->setFocus();
}

void SearchPanel::listUsages()
{
    const int row = m_results->currentIndex().row();
    clear();
    const World &world = m_workspace.world();
    const RecordAddress record = world.locate(m_used);
    if (!record.isValid())
        return showSummary(tr("The record whose usages were listed is no longer there."));
    const Game &game = world.gameOf(record.document);
    for (const Reference &usage : game.referencesTo(world, record.document, {record.record})) {
        Place place = Place::of(world, usage.from, usage.field);
        if (isInScript(world, usage))
            place.bytes = usage.range;
        addRow(place, printable(useInWords(world, usage)));
    }
    showSummary(tr("Usages of %1: %2").arg(titleOf(world, record), QString::number(m_places.size())));
    showPreview();
    m_results->setCurrentItem(m_results->topLevelItem(row));
}

} // namespace wj
