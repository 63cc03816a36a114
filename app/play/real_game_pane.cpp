#include "app/play/real_game_pane.h"

#include "app/play/command_line.h"
#include "app/widgets/path_input.h"
#include "app/widgets/transcript.h"

#include <QSpinBox>
#include <QTextBlock>

namespace wj {

RecordAddress selectedRoom(const Workspace &workspace)
{
    return roomOf(workspace.world(), workspace.selectedRecord());
}

RealGamePane::RealGamePane(const Context &context, QList<RunnableGame> games)
    : m_context(context), m_games(std::move(games)),
      m_transcript(new Transcript(context.preferences, tr("Real game transcript"))),
      m_line(new CommandLine([](const QString &) { return QStringList(); })),
      m_immortalTranscript(new Transcript(context.preferences, tr("Immortal’s transcript")))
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
    auto *immortalLine = new CommandLine([](const QString &) { return QStringList(); });
    immortalLine->setAccessibleName(tr("Immortal’s command"));
    immortalLine->setPlaceholderText(tr("Type an immortal’s command, such as zreset, stat or wizhelp"));
    m_immortalPage = widgetOf(columnOf({m_immortalTranscript, immortalLine}));
    m_immortalPage->layout()->setContentsMargins(4, 2, 4, 2);
    m_immortalPage->setFocusProxy(immortalLine);
    connect(immortalLine, &CommandLine::entered, this, [this](const QString &line) {
        if (m_running)
            m_running->send(line, play::Seat::Immortal);
    });
    m_log->setAccessibleName(tr("Server log"));
    m_log->setReadOnly(true);
    m_log->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_log->setMaximumBlockCount(logLinesKept);
    m_log->installEventFilter(this);
    m_log->viewport()->installEventFilter(this);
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
    m_level->setAccessibleName(tr("Level"));
    m_level->setPrefix(tr("Level") + u' ');
    side->addWidget(widgetOf(rowOf({m_class, m_level})));
    const auto noteChoice = [this] {
        m_context.preferences.store().setValue(u"characters/"_s + m_game.id,
                                               QPoint(m_class->currentIndex(), m_level->value()));
        m_stale->setText(tr("Restart to play this character."));
    };
    connect(m_class, &QComboBox::activated, this, noteChoice);
    connect(m_level, &QSpinBox::valueChanged, this, noteChoice);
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
    m_log->clear();
    m_showLog->setEnabled(true);
    offerCharacters();
    start(*m_game.rules);
    emit wanted(this);
}

void RealGamePane::offerCharacters()
{
    const auto [classes, highestLevel] = m_game.rules->characterChoices();
    const QPoint last(int(classes.size()) - 1, 1);
    const QPoint chosen = m_context.preferences.store().value(u"characters/"_s + m_game.id, last).toPoint();
    const QSignalBlocker quiet(m_level);
    m_class->parentWidget()->setVisible(!classes.isEmpty());
    m_class->clear();
    m_class->addItems(classes);
    m_class->setCurrentIndex(chosen.x() >= 0 && chosen.x() < classes.size() ? chosen.x() : last.x());
    m_level->setMaximum(highestLevel);
    m_level->setValue(chosen.y());
}

void RealGamePane::start(const play::ServerRules &rules, const QString &excuse)
{
    const Workspace &workspace = m_context.workspace;
    setGame(std::make_unique<RealGame>(rules, workspace.world(),
                                       play::Visit{.room = selectedRoom(workspace),
                                                   .program = m_context.preferences.serverProgram(m_game.id),
                                                   .playerClass = m_class->currentIndex(),
                                                   .level = m_level->value()}));
    m_transcript->setMessage({});
    m_immortalTranscript->setMessage({});
    m_status->setText(tr("Starting the server…"));
    if (!excuse.isEmpty())
        m_news->tell(Severity::Warning, excuse + u' ' + tr("So it is only asked to load the world."),
                     {{tr("Show the Log"), [this] { m_showLog->trigger(); }}});

    const RealGame *game = m_running.get();
    const bool hasPlayer = game->has(play::Seat::Player);
    m_line->setVisible(hasPlayer);
    setFocusProxy(hasPlayer ? static_cast<QWidget *>(m_line) : m_transcript);
    connect(game, &RealGame::entered, m_status, &QLabel::clear);
    connect(game, &RealGame::heard, this, [this](const Message &message, play::Seat seat) {
        (seat == play::Seat::Player ? m_transcript : m_immortalTranscript)->append(message);
    });
    connect(game, &RealGame::moved, this, &RealGamePane::follow);
    connect(game, &RealGame::statusChanged, m_status, &QLabel::setText);
    connect(game, &RealGame::logged, this, &RealGamePane::showLogged);
    connect(game, &RealGame::noted, this,
            [this](const QString &note) { m_news->tell(Severity::Info, note); });
    connect(game, &RealGame::ended, this,
            [this, game, &rules](RealGame::Ending ending, const QString &reason) {
                if (game->hasEntered() || !rules.fallback())
                    return showEnding(ending, reason);
                // Later, as this replaces the game that is speaking.
                QTimer::singleShot(0, game, [this, &rules, reason] { start(*rules.fallback(), reason); });
            });
    emit started(game->has(play::Seat::Immortal));
}

void RealGamePane::follow(RecordId room)
{
    m_room = room;
    emit moved();
    // Someone who has gone on editing is not to be dragged along.
    const RecordAddress address = m_context.workspace.world().locate(room);
    if (address.isValid() && m_line->hasFocus() && address != selectedRoom(m_context.workspace)) {
        m_context.workspace.revealRecord(address);
        m_line->setFocus();
    }
}

void RealGamePane::showLogged(const QStringList &lines)
{
    for (const QString &line : lines) {
        const bool isLink = !m_game.rules->sourcesOf(m_context.workspace.world(), line).isEmpty();
        m_log->appendPlainText(line);
        QTextCharFormat format;
        format.setFontUnderline(isLink);
        QTextCursor last(m_log->document()->lastBlock());
        last.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        last.setCharFormat(format);
        if (isLink && m_running->isPlaying())
            m_news->tell(Severity::Warning, line,
                         {{tr("Go to the Line"), [this, line] { revealSourceOf(line); }}});
    }
}

bool RealGamePane::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter
        || (event->type() == QEvent::MouseButtonRelease && !m_log->textCursor().hasSelection()))
        revealSourceOf(m_log->textCursor().block().text());
    return false;
}

void RealGamePane::revealSourceOf(const QString &logged)
{
    Workspace &workspace = m_context.workspace;
    if (!m_showLog->isEnabled())
        return;
    QList<play::LogSource> sources = m_game.rules->sourcesOf(workspace.world(), logged);
    // Of those that fit, one where the checks find fault is the likeliest.
    std::ranges::stable_partition(sources, [&](const play::LogSource &source) {
        return std::ranges::any_of(workspace.problems(source.record.document), [&](const Problem &problem) {
            return problem.range.begin >= source.bytes.begin && problem.range.begin <= source.bytes.end;
        });
    });
    if (sources.isEmpty())
        return;
    Place place = Place::of(workspace.world(), sources.first().record, sources.first().field);
    place.bytes = sources.first().bytes;
    emit workspace.reveal(place);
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
    follow(RecordId::None);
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
    follow(RecordId::None);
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
