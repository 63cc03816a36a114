#include "app/proof/manuscript_view.h"

#include "app/forms/spelling.h"
#include "app/proof/manuscript_find.h"
#include "app/proof/manuscript_text.h"
#include "app/proof/note_panel.h"
#include "app/widgets/controls.h"
#include "core/world/rooms.h"

#include <QFontComboBox>
#include <QScrollBar>
#include <QSpinBox>
#include <QSplitter>

namespace wj {
namespace {

constexpr QLatin1StringView proseFamilySetting("manuscript/fontFamily");
constexpr QLatin1StringView proseSizeSetting("manuscript/fontSize");

} // namespace

ManuscriptView::ManuscriptView(const Context &context)
    : m_context(context), m_notebook(context.workspace), m_pass(context.workspace, m_notebook),
      m_text(new ManuscriptText(context.workspace, m_manuscript)), m_scroll(new QScrollBar),
      m_counts(oneLineLabel()), m_find(findBarFor(*m_text))
{
    QMenu *menu = context.actions.addSubmenu(Menu::Zone, tr("Manuscript"));
    addCommands(menu);
    menu->addSeparator();
    m_panel = new NotePanel(context, menu, m_pass, m_notebook);
    m_scroll->setAccessibleName(tr("Place in the manuscript"));
    m_counts->setAccessibleName(tr("Counts"));
    QSplitter *splitter =
        splitterOf({widgetOf(rowOf({m_text, m_scroll})), m_panel}, {800, 18 * fontMetrics().height()});
    splitter->widget(0)->layout()->setSpacing(0);
    splitter->setStretchFactor(0, 1);
    m_panel->hide();
    QBoxLayout *column = columnOf({makeBar(), splitter, m_find});
    column->setSpacing(0);
    column->setStretch(1, 1);
    setLayout(column);
    setFocusProxy(m_text);
    useFont();

    connect(&context.preferences, &Preferences::changed, this, &ManuscriptView::useFont);
    connect(&context.workspace, &Workspace::changed, this, &ManuscriptView::follow);
    connect(&context.workspace, &Workspace::selected, this, &ManuscriptView::followSelection);
    // The caret of a record that left the page is now in another, which the next keys are not meant for.
    connect(&context.workspace, &Workspace::reloaded, this, [this] {
        const RecordAddress record = m_context.workspace.selectedRecord();
        if (window()->focusWidget() == m_text
            && (!record.isValid() || zoneAround(m_context.workspace.world(), record.document).lead != m_zone))
            parentWidget()->setFocus();
    });
    connect(&context.workspace, &Workspace::closing, this, [this] { open(-1); });
    connect(&m_notebook, &Notebook::changed, this, &ManuscriptView::showNotes);
    connect(&m_pass, &ProofPass::changed, this, &ManuscriptView::showNotes);
    connect(&m_pass, &ProofPass::arrived, this, &ManuscriptView::visit);
    connect(m_text, &ManuscriptText::correctionsWanted, this, &ManuscriptView::addCorrections);
    connect(m_scroll, &QScrollBar::valueChanged, m_text, &ManuscriptText::scrollTo);
    connect(m_text, &ManuscriptText::scrolled, m_scroll, [this](int section) {
        const QSignalBlocker quiet(m_scroll);
        if (!m_scroll->isSliderDown())
            m_scroll->setValue(section);
    });
    connect(m_panel, &NotePanel::editRequested, this, [this](const proof::Note &note) {
        visit(note);
        goTo({note.record, note.field, note.begin,
              note.rule == proof::Rule::SameDescription ? 0 : note.length});
        m_text->setFocus();
    });
}

void ManuscriptView::addCommands(QMenu *menu)
{
    Actions &actions = m_context.actions;
    const auto add = [&](const char *id, const QString &text, const char *keys, const char *icon,
                         const std::function<void()> &run) {
        actions.add(Menu::Zone, {id, text, keys, icon, nullptr, menu}, [this, run] {
            if (comeForward())
                run();
        });
    };
    add("proof.zone", tr("Proofread Zone"), "", "tools-check-spelling", [this] { startPass({m_zone}); });
    add("proof.world", tr("Proofread World"), "", "tools-check-spelling",
        [this] { startPass(zoneLeads(m_context.workspace.world())); });
    add("proof.next", tr("Next Note"), "F9", nullptr, [this] { stepPass(1); });
    add("proof.previous", tr("Previous Note"), "Shift+F9", nullptr, [this] { stepPass(-1); });
    add("proof.font", tr("Font…"), "", "dialog-text-and-font", [this] { chooseFont(); });
    m_showsAll =
        actions.addToggle(Menu::Zone, {"proof.allText", tr("All Text"), "", "view-list-text", nullptr, menu},
                          [this](bool) { walk(); });
    m_showsAll->setStatusTip(tr("Also shows things, and all else that players read."));
}

QWidget *ManuscriptView::makeBar()
{
    QBoxLayout *row = rowOf({m_counts});
    row->setStretch(0, 1);
    m_counts->setForegroundRole(QPalette::PlaceholderText);
    QToolButton *options = toolButton(m_context.actions["proof.zone"]);
    options->setMenu(new QMenu(options));
    options->setPopupMode(QToolButton::MenuButtonPopup);
    options->menu()->addAction(m_context.actions["proof.world"]);
    options->menu()->addSeparator();
    for (QToolButton *button :
         {toolButton("edit-find", tr("Find"), [this] { m_find->begin(); }),
          toolButton(m_context.actions["proof.font"]), toolButton(m_showsAll), options}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    for (const proof::Rule rule : proof::allRules) {
        QAction *action = options->menu()->addAction(
            proof::ruleLabel(rule), this, [this, rule](bool isOn) { m_notebook.setShown(rule, isOn); });
        showTick(action, true);
    }
    options->menu()->addSeparator();
    QMenu *languages = options->menu()->addMenu(tr("Spelling Language"));
    connect(languages, &QMenu::aboutToShow, this, [this, languages] {
        fillLanguageMenu(m_context.workspace, languages, m_notebook.dictionary()->languages());
    });
    row->setContentsMargins(4, 2, 2, 3);
    return widgetOf(row);
}

void ManuscriptView::chooseFont()
{
    FormDialog dialog(this, tr("The Manuscript’s Font"));
    auto *family = dialog.add(tr("&Font"), new QFontComboBox);
    family->setCurrentFont(m_text->font());
    const auto *size = dialog.add(tr("&Size"), numberBox(m_text->font().pointSize(), 6, 48));
    if (!dialog.run())
        return;
    m_context.preferences.store().setValue(proseFamilySetting, family->currentFont().family());
    m_context.preferences.store().setValue(proseSizeSetting, size->value());
    useFont();
}

void ManuscriptView::useFont()
{
    const QSettings &store = m_context.preferences.store();
    m_text->setFonts(QFont(store.value(proseFamilySetting, u"Serif"_s).toString(),
                           std::clamp(store.value(proseSizeSetting, 12).toInt(), 6, 48)),
                     m_context.preferences.fixedFont());
}

void ManuscriptView::open(DocumentId zone)
{
    if (std::exchange(m_zone, zone) != zone) {
        m_awaited.reset();
        take({});
        m_notebook.watch(zone);
        walk();
    }
    followSelection(m_context.workspace.selection());
}

void ManuscriptView::walk()
{
    constexpr int fewRecords = 1000;
    m_job.cancel();
    if (m_zone < 0)
        return;
    const World &world = m_context.workspace.world();
    const auto work = [world, zone = m_zone,
                       showsAll = m_showsAll->isChecked()](const std::stop_token &stop) {
        return proof::Manuscript::of(world, zone, showsAll ? proof::Extent::Everything : proof::Extent::Rooms,
                                     stop);
    };
    if (world[zoneAround(world, m_zone).rooms].records().size() <= fewRecords)
        return take(work({}));
    m_job.start(work, [this](const proof::Manuscript &manuscript) { take(manuscript); });
    m_text->setPlaceholderText(tr("Putting the rooms in order…"));
}

void ManuscriptView::take(const proof::Manuscript &manuscript)
{
    const bool isSame =
        manuscript.records == m_manuscript.records && manuscript.extent == m_manuscript.extent;
    m_manuscript = manuscript;
    const bool isLong = manuscript.records.size() > ManuscriptText::heldRecords;
    {
        const QSignalBlocker quiet(m_scroll);
        m_scroll->setRange(0, int(manuscript.records.size()) - 1);
    }
    m_scroll->setPageStep(5);
    m_scroll->setVisible(isLong);
    m_text->setVerticalScrollBarPolicy(isLong ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    m_text->setPlaceholderText(
        manuscript.records.isEmpty() ? tr("This zone has no rooms yet. Make one in the graph.") : QString());
    if (!isSame)
        m_text->reload();
    m_find->refresh();
    showNotes();
    if (const auto spot = std::exchange(m_awaited, {}))
        m_text->goTo(*spot);
}

void ManuscriptView::follow(const Change &change)
{
    if (m_zone < 0)
        return;
    const World &world = m_context.workspace.world();
    const QList<DocumentId> files = zoneAround(world, m_zone).files;
    if (!change.touches(m_zone)
        && std::ranges::none_of(files, [&](DocumentId id) { return change.touches(id); }))
        return;
    m_manuscript.recount(world, change.records.edited);
    m_text->refresh(change.records.edited + change.records.removed);
    if (change.effect == Effect::Structure || m_job.isRunning())
        walk();
    m_find->refresh();
    showNotes();
}

void ManuscriptView::followSelection(const Place &place)
{
    const World &world = m_context.workspace.world();
    RecordAddress record = world.locate(place.record);
    if (m_zone < 0 || !record.isValid())
        return;
    if (!m_showsAll->isChecked())
        record = roomOf(world, record);
    const RecordId id = world.idOf(record);
    if (id != m_text->caret().record || !place.field.isEmpty())
        goTo({id, id == place.record ? place.field : QString()});
}

void ManuscriptView::goTo(const Spot &spot)
{
    if (m_job.isRunning())
        m_awaited = spot;
    else
        m_text->goTo(spot);
}

void ManuscriptView::showNotes()
{
    if (!m_pass.isRunning() && m_panel->isAncestorOf(focusWidget()))
        m_text->setFocus();
    m_panel->setVisible(m_pass.isRunning());
    m_text->setNotes([this] { return m_notebook.notesOf(m_zone); }, m_pass.note());
    QStringList counts{tr("%Ln room(s)", "", m_manuscript.rooms),
                       tr("%Ln word(s)", "", m_manuscript.totalWords())};
    if (m_notebook.hasRead(m_zone))
        counts.append(tr("%Ln note(s)", "", int(m_notebook.notesOf(m_zone).size())));
    m_counts->setText(counts.join(u" · "));
}

bool ManuscriptView::comeForward()
{
    if (m_zone < 0)
        m_context.actions["zone.manuscript"]->trigger();
    if (m_zone < 0)
        emit m_context.workspace.informed(tr("Open a zone to proofread it."));
    return m_zone >= 0;
}

void ManuscriptView::startPass(const QList<DocumentId> &zones)
{
    if (!m_notebook.read(zones, this))
        return;
    m_pass.start(zones);
    m_panel->setFocus();
    if (const QString reason = proof::whyUnchecked(*m_notebook.dictionary()); !reason.isEmpty())
        emit m_context.workspace.refused(reason);
}

void ManuscriptView::stepPass(int direction)
{
    if (!m_pass.zones().contains(m_zone))
        return startPass({m_zone});
    m_pass.step(direction);
    m_panel->setFocus();
}

void ManuscriptView::visit(const proof::Note &note)
{
    Workspace &workspace = m_context.workspace;
    const RecordAddress record = workspace.world().locate(note.record);
    if (!record.isValid())
        return;
    workspace.revealRecord(record);
    comeForward();
    const bool isInRooms =
        isRoom(workspace.world(), record)
        && std::ranges::contains(proof::passagesOf(workspace.world(), record, proof::Extent::Rooms),
                                 note.field, &proof::Passage::field);
    if (!isInRooms)
        m_showsAll->setChecked(true);
    // It may still show white space that was typed, and that the note does not count.
    m_text->refresh({note.record});
    goTo({note.record, note.field, note.begin});
    m_panel->setFocus();
}

void ManuscriptView::addCorrections(QMenu *menu, const proof::Note &note)
{
    Workspace &workspace = m_context.workspace;
    QAction *first = menu->insertSeparator(menu->actions().value(0));
    const auto offer = [&](const QString &text, const std::function<void()> &run) {
        menu->insertAction(first, menu->addAction(text, this, run));
    };
    const QStringList suggestions = proof::suggestionsFor(note, *m_notebook.dictionary());
    for (const QString &words : suggestions)
        offer(withoutMnemonic(words), [&workspace, note, words] {
            workspace.perform(tr("Correct “%1”").arg(note.words().simplified()),
                              proof::replaceWords(workspace.world(), {note}, words));
        });
    offer(tr("Ignore"), [&workspace, note] {
        const DocumentId jar = workspace.settingsJar(proof::ignoredName);
        workspace.perform(tr("Ignore Note"), proof::ignore(workspace.world(), jar, note));
    });
    if (note.rule == proof::Rule::Spelling)
        offer(tr("Add to the World’s Words"), [&workspace, note] { addWorldWord(workspace, note.words()); });
}

} // namespace wj
