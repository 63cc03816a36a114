#include "app/play/real_game_pane.h"

#include "app/play/command_line.h"
#include "app/widgets/path_input.h"
#include "app/widgets/transcript.h"

namespace wj {

RecordAddress selectedRoom(const Workspace &workspace)
{
    return roomOf(workspace.world(), workspace.selectedRecord());
}

RealGamePane::RealGamePane(const Context &context, QList<RunnableGame> games)
    : m_context(context), m_games(std::move(games)),
      m_transcript(new Transcript(context.preferences, tr("Real game transcript"))),
      m_line(new CommandLine([](const QString &) { return QStringList(); }))
{
    constexpr int logLinesKept = 5000;
    Actions &actions = context.actions;
    actions.addSeparator(Menu::Play);
    QAction *start = actions.add(Menu::Play, {"play.real", tr("Run in the Real &Game"), "F7", "system-run"},
                                 [this] { run(); });
    m_stop = actions.add(Menu::Play,
                         {"play.realStop", tr("St&op the Real Game"), "Shift+F7", "media-playback-stop"},
                         [this] { stop(); });
    m_showLog = actions.add(Menu::Play, {"play.realLog", tr("Show the Server’s &Log")},
                            [this] { emit wanted(m_log); });
    m_stop->setEnabled(false);
    m_showLog->setEnabled(false);

    m_line->setAccessibleName(tr("Real game command"));
    m_line->setPlaceholderText(tr("Type a command, such as look, north or commands"));
    m_log->setAccessibleName(tr("Server log"));
    m_log->setReadOnly(true);
    m_log->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_log->setMaximumBlockCount(logLinesKept);
    const auto followFont = [this] { m_log->setFont(m_context.preferences.fixedFont()); };
    connect(&context.preferences, &Preferences::changed, this, followFont);
    followFont();
    m_news->setObjectName("realGameNews");
    m_status->setObjectName("realGameStatus");

    QToolButton *restart = toolButton("view-refresh", tr("Restart"), [start] { start->trigger(); });
    const auto showKey = [restart, start] {
        restart->setToolTip(restart->text() + u"  "_s + start->shortcut().toString(QKeySequence::NativeText));
    };
    connect(start, &QAction::changed, restart, showKey);
    showKey();
    m_stop->setIconText(tr("Stop"));
    QBoxLayout *side = columnOf({});
    for (QToolButton *button : {restart, toolButton(m_stop)}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        side->addWidget(button);
    }
    side->setSpacing(1);
    for (QLabel *label : {m_status, m_stale}) {
        label->setMargin(4);
        side->addWidget(label);
    }
    side->addStretch();
    QWidget *controls = widgetOf(side);
    controls->setFixedWidth(fontMetrics().averageCharWidth() * 28);
    setLayout(rowOf({widgetOf(columnOf({m_news, m_transcript, m_line})), controls}));
    layout()->setContentsMargins(4, 2, 4, 2);
    setFocusProxy(m_line);

    connect(m_line, &CommandLine::entered, this, [this](const QString &line) {
        if (!m_running || m_running->hasEnded())
            run();
        else if (m_running->isPlaying())
            m_running->send(line);
        else
            m_line->setText(line); // too early, so it waits in the box
    });
    connect(&context.workspace, &Workspace::changed, this, &RealGamePane::noteEdit);
    connect(&context.workspace, &Workspace::closing, this, [this] {
        setGame(nullptr);
        m_showLog->setEnabled(false);
    });
}

void RealGamePane::run()
{
    Workspace &workspace = m_context.workspace;
    emit workspace.flushRequested();
    if (workspace.world().documents(Document::ZoneFile).isEmpty()) {
        emit workspace.refused(tr("Open a world that has a zone first."));
        return;
    }
    const auto known = std::ranges::find(m_games, workspace.world().game().traits().id, &RunnableGame::id);
    if (known == m_games.end()) {
        emit workspace.refused(tr("Worldjar cannot run this game’s server."));
        return;
    }
    m_game = *known;
    if (!checkProgram(m_context.preferences.serverProgram(m_game.id)) && !askForProgram())
        return;
    setGame(std::make_unique<RealGame>(*m_game.rules, m_context.preferences.serverProgram(m_game.id),
                                       workspace.world(), selectedRoom(workspace)));
    m_transcript->setMessage({});
    m_log->clear();
    m_showLog->setEnabled(true);
    m_status->setText(tr("Starting the server…"));

    const RealGame *game = m_running.get();
    m_line->setVisible(game->hasPlayer());
    setFocusProxy(game->hasPlayer() ? static_cast<QWidget *>(m_line) : m_transcript);
    connect(game, &RealGame::entered, m_status, &QLabel::clear);
    connect(game, &RealGame::heard, m_transcript, &Transcript::append);
    connect(game, &RealGame::statusChanged, m_status, &QLabel::setText);
    connect(game, &RealGame::logged, m_log, &QPlainTextEdit::appendPlainText);
    connect(game, &RealGame::noted, this,
            [this](const QString &note) { m_news->tell(Severity::Info, note); });
    connect(game, &RealGame::ended, this, &RealGamePane::showEnding);
    emit wanted(this);
}

bool RealGamePane::askForProgram()
{
    FormDialog dialog(this, tr("Run in the Real Game"));
    dialog.add({},
               plainLabel(tr("Choose your own %1 server. Worldjar runs it on a scratch copy of the world, "
                             "for this computer alone. You can change the choice in Preferences.")
                              .arg(m_game.title)));
    auto *program =
        dialog.add(tr("&Program"), new PathInput(PathInput::File, tr("%1 server").arg(m_game.title)));
    program->setPath(m_context.preferences.serverProgram(m_game.id));
    program->setFocus();
    return dialog.run([&] {
        const auto checked = checkProgram(program->path());
        if (checked)
            m_context.preferences.setServerProgram(m_game.id, program->path());
        return checked.error_or(QString());
    });
}

void RealGamePane::setGame(std::unique_ptr<RealGame> game)
{
    m_running = std::move(game);
    m_stop->setEnabled(m_running != nullptr);
    m_news->hide();
    m_status->clear();
    m_stale->clear();
}

void RealGamePane::stop()
{
    setGame(nullptr);
    showEnding(RealGame::Ending::Left, tr("The server is stopped."));
}

void RealGamePane::showEnding(RealGame::Ending ending, const QString &reason)
{
    m_stop->setEnabled(false);
    m_status->clear();
    m_stale->clear();
    using enum RealGame::Ending;
    if (ending == Failed || ending == Refused)
        m_news->tell(Severity::Error, reason, {{tr("Show the Log"), [this] { m_showLog->trigger(); }}});
    if (ending == Loaded || ending == Refused)
        return showVerdict(reason);
    if (ending == Left)
        return m_transcript->append({{u"\n\n"_s + reason + u' ' + tr("Press Enter to play again.")}});
    if (!m_running->logEnd().isEmpty())
        m_transcript->append({{u"\n\n"_s + tr("The end of the server’s log:") + u'\n', Phrase::Yellow},
                              {m_running->logEnd().join(u'\n')}});
    if (!isVisible()) // the user has gone on editing, and should keep the focus
        emit m_context.workspace.refused(reason);
}

void RealGamePane::showVerdict(const QString &verdict)
{
    constexpr qsizetype mostListed = 200;
    const World &world = m_context.workspace.world();
    QList<Problem> problems;
    for (const QList<Problem> &inFile : m_context.workspace.problems())
        problems += inFile;
    problems.removeIf([](const Problem &problem) { return problem.severity == Severity::Info; });
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    QStringList ours;
    for (const Problem &problem : problems.mid(0, mostListed)) {
        const QByteArray &bytes = world[problem.document].bytes();
        const int line = positionOf(bytes, std::min(problem.range.begin, bytes.size())).line;
        ours.append(
            u"%1:%2: %3"_s.arg(world.relativePath(problem.document), QString::number(line), problem.message));
    }
    const QStringList theirs = m_running->complaints();
    m_transcript->setMessage(
        {{verdict + u"\n\n"_s},
         {tr("The server logged %n error(s).", "", int(theirs.size())) + u'\n', Phrase::Yellow},
         {theirs.mid(0, mostListed).join(u'\n') + (theirs.isEmpty() ? u"\n"_s : u"\n\n"_s)},
         {tr("Worldjar finds %n problem(s).", "", int(problems.size())) + u'\n', Phrase::Yellow},
         {ours.join(u'\n')}});
}

void RealGamePane::noteEdit()
{
    if (m_running && !m_running->hasEnded())
        m_stale->setText(tr("The world has changed since. Restart to play your edits."));
}

} // namespace wj
