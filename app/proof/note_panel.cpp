#include "app/proof/note_panel.h"

#include "app/widgets/controls.h"

#include <QListWidget>
#include <QPushButton>

namespace wj {

NotePanel::NotePanel(const Context &context, QMenu *menu, ProofPass &pass, const Notebook &notebook)
    : m_context(context), m_menu(menu), m_pass(pass), m_notebook(notebook), m_heading(headingLabel({})),
      m_where(plainLabel({}, QPalette::PlaceholderText)), m_message(plainLabel()),
      m_suggestions(new QListWidget)
{
    setAccessibleName(tr("Proofreading"));
    m_suggestions->setAccessibleName(tr("Suggestions"));
    m_suggestions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_suggestions->setMinimumHeight(3 * fontMetrics().height());
    m_suggestions->setMaximumHeight(8 * fontMetrics().height());
    for (QLabel *label : {m_where, m_message})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    setFocusProxy(m_suggestions);

    Actions &actions = context.actions;
    const auto tool = [&](const char *id, const QString &text, const char *keys, const char *icon,
                          const std::function<void()> &run) {
        return toolButton(actions.add(Menu::Zone, {id, text, keys, icon, this, menu}, run));
    };
    QBoxLayout *top =
        rowOf({m_heading, tool("proof.back", tr("Go Back"), "P", "go-up", [this] { m_pass.step(-1); }),
               tool("proof.skip", tr("Skip"), "N", "go-down", [this] { m_pass.step(1); }),
               tool("proof.stop", tr("Stop Proofreading"), "Esc", "tab-close", [this] { m_pass.stop(); })});
    top->setStretch(0, 1);
    top->setSpacing(0);
    QBoxLayout *column = columnOf(
        {widgetOf(top), m_where, m_message, m_suggestions,
         addAnswer({"proof.replace", tr("Replace"), "Return; Enter"}, [this] { replace(Places::This); }),
         addAnswer({"proof.replaceAll", tr("Replace All"), "R"}, [this] { replace(Places::All); }),
         addAnswer({"proof.edit", tr("Edit the Text"), "E"}, [this] { emit editRequested(*m_pass.note()); }),
         addAnswer({"proof.ignore", tr("Ignore"), "I"}, [this] { m_pass.ignore(); }),
         addAnswer({"proof.addWord", tr("Add Word"), "A"}, [this] { m_pass.addWord(); }), nullptr});
    column->setStretchFactor(m_suggestions, 100);
    column->setStretch(column->count() - 1, 1);
    column->setContentsMargins(8, 2, 8, 6);
    column->setSpacing(4);
    setLayout(columnOf({scrolling(widgetOf(column))}));

    connect(&pass, &ProofPass::changed, this, &NotePanel::refresh);
    // Turning to a tab enables all of the Zone menu, and then selects.
    connect(&context.workspace, &Workspace::selected, this, &NotePanel::enableAnswers);
    connect(
        m_suggestions, &QListWidget::itemDoubleClicked, this, [this] { replace(Places::This); },
        Qt::QueuedConnection);
}

QWidget *NotePanel::addAnswer(const Actions::Spec &spec, const std::function<void()> &run)
{
    QAction *action = m_context.actions.add(
        Menu::Zone, {spec.id, spec.text, spec.keys, nullptr, this, m_menu}, [this, run] {
            if (m_pass.note())
                run();
        });
    auto *button = new QPushButton;
    // The focus stays with the suggestions, even when a button is turned off under it.
    button->setFocusPolicy(Qt::NoFocus);
    const auto mirror = [action, button] {
        button->setText(withoutMnemonic(action->toolTip())); // which names the key
        button->setEnabled(action->isEnabled());
    };
    mirror();
    connect(action, &QAction::changed, button, mirror);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void NotePanel::refresh()
{
    if (m_pass.note())
        showNote(*m_pass.note());
    else
        showNoNote();
    m_suggestions->setAccessibleDescription(m_heading->text() + u' ' + m_message->text());
    enableAnswers();
}

void NotePanel::showNote(const proof::Note &note)
{
    const World &world = m_context.workspace.world();
    m_heading->setText(tr("Note %L1 of %L2").arg(m_pass.number()).arg(m_pass.count()));
    if (const RecordAddress record = world.locate(note.record); record.isValid())
        m_where->setText(printable(titleOf(world, record).left(80) + u" · "_s + note.label.left(40)));
    m_message->setText(printable(note.message));
    const QString subject = u"%1 %2 %3"_s.arg(note.message, note.words(), note.suggestions.join(u' '));
    if (std::exchange(m_suggestedFor, subject) == subject)
        return;
    m_job.cancel();
    m_whenSuggested = {};
    offer(note.suggestions);
    if (note.rule == proof::Rule::Spelling)
        m_job.start([dictionary = m_notebook.dictionary(),
                     note](const std::stop_token &) { return proof::suggestionsFor(note, *dictionary); },
                    [this](const QStringList &suggestions) {
                        offer(suggestions);
                        enableAnswers();
                        if (const auto answer = std::exchange(m_whenSuggested, {});
                            answer && !suggestions.isEmpty())
                            answer();
                    });
}

void NotePanel::showNoNote()
{
    m_job.cancel();
    m_suggestedFor.clear();
    offer({});
    if (!m_pass.isRunning())
        return;
    const int left = m_pass.count();
    const QString key = m_context.actions["proof.next"]->shortcut().toString(QKeySequence::NativeText);
    m_heading->setText(left == 0 ? tr("No notes") : tr("%Ln note(s) left", "", left));
    m_where->setText(proof::whyUnchecked(*m_notebook.dictionary()));
    if (left == 0)
        m_message->setText(tr("There is nothing more to look at."));
    else if (m_pass.isAtEnd())
        m_message->setText(
            tr("That was the last note. Next Note (%1) starts again from the first.").arg(key));
    else
        m_message->setText(tr("That note has gone. Next Note (%1) goes on.").arg(key));
}

void NotePanel::offer(const QStringList &suggestions)
{
    m_suggestions->clear();
    m_suggestions->addItems(suggestions);
    m_suggestions->setCurrentRow(0);
}

void NotePanel::enableAnswers()
{
    const Actions &actions = m_context.actions;
    const std::optional<proof::Note> &note = m_pass.note();
    const bool isSpelling = note && note->rule == proof::Rule::Spelling;
    const bool canReplace = m_suggestions->count() > 0 || m_job.isRunning();
    for (const char *id : {"proof.back", "proof.skip", "proof.stop"})
        actions[id]->setEnabled(m_pass.isRunning());
    actions["proof.replace"]->setEnabled(canReplace);
    actions["proof.replaceAll"]->setEnabled(canReplace && isSpelling);
    actions["proof.edit"]->setEnabled(note.has_value());
    actions["proof.ignore"]->setEnabled(note.has_value());
    actions["proof.addWord"]->setEnabled(isSpelling);
}

void NotePanel::replace(Places places)
{
    if (m_job.isRunning()) {
        m_whenSuggested = [this, places] { replace(places); };
        return;
    }
    const QListWidgetItem *chosen = m_suggestions->currentItem();
    if (!chosen || !m_pass.note())
        return;
    QString words = chosen->text();
    // Each place keeps its own capital.
    if (places == Places::All && m_pass.note()->words().front().isUpper()
        && m_notebook.dictionary()->knows(words.toLower()))
        words = words.toLower();
    m_pass.replace(places == Places::All ? m_pass.alike() : QList{*m_pass.note()}, words);
}

} // namespace wj
