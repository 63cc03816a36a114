#pragma once

#include "app/play/real_game.h"
#include "app/widgets/banner.h"
#include "app/workspace/actions.h"

#include <QPlainTextEdit>

namespace wj {

class CommandLine;
class Transcript;

/// A game whose server the user may have.
struct RunnableGame
{
    QString id; ///< under which the preferences keep the server's program
    QString title;
    const play::ServerRules *rules = nullptr;
};

/// Plays the open world, unsaved edits and all, on the user's own server.
class RealGamePane : public QWidget
{
    Q_OBJECT
public:
    RealGamePane(const Context &context, QList<RunnableGame> games);
    /// For the caller to place, and so to own.
    QWidget *log() const { return m_log; }
    QWidget *immortalPage() const { return m_immortalPage; }
    /// Where the player is, if that is known.
    RecordId room() const { return m_room; }

signals:
    void wanted(QWidget *page);
    void started(bool hasImmortal);
    void moved();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void run();
    /// `excuse` says why it is these rules, and not the game's first choice.
    void start(const play::ServerRules &rules, const QString &excuse = {});
    void offerCharacters();
    void follow(RecordId room);
    void showLogged(const QStringList &lines);
    void revealSourceOf(const QString &logged);
    bool askForProgram();
    void stop();
    void showEnding(RealGame::Ending ending, const QString &reason);
    void showVerdict(const QString &verdict);
    void noteEdit();
    void setGame(std::unique_ptr<RealGame> game);

    Context m_context;
    QList<RunnableGame> m_games;
    RunnableGame m_game; ///< the one last run
    std::unique_ptr<RealGame> m_running;
    Transcript *m_transcript;
    CommandLine *m_line;
    Transcript *m_immortalTranscript;
    QWidget *m_immortalPage;
    QComboBox *m_class = comboBox(tr("Class"));
    QSpinBox *m_level = numberBox(1, 1, 1);
    RecordId m_room = RecordId::None;
    QPlainTextEdit *m_log = new QPlainTextEdit;
    Banner *m_news = new Banner;
    QLabel *m_status = plainLabel();
    QLabel *m_stale = plainLabel({}, QPalette::PlaceholderText);
    QAction *m_stop;
    QAction *m_showLog;
};

/// The room that is selected, or that holds what is. Not valid if there is none.
RecordAddress selectedRoom(const Workspace &workspace);

} // namespace wj
