#pragma once

#include "app/workspace/actions.h"
#include "app/workspace/latest_job.h"

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace wj {

class SourceView;

/// The source view, with a bar below it for finding text in it.
class SourcePane : public QWidget
{
    Q_OBJECT
public:
    SourcePane(const Context &context, SourceView *view);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Move { Stay, Nearest, Next, Previous };
    void begin();
    void finish();
    /// Searches again if need be, and then moves.
    void go(Move move);
    void search(Move move);
    void moveAmongMatches(Move move);

    Context m_context;
    SourceView *m_view;
    QWidget *m_bar;
    QLineEdit *m_text;
    QLabel *m_count;
    QToolButton *m_matchesCase;
    QToolButton *m_wholeWords;
    QToolButton *m_isRegex;
    QList<std::pair<int, int>> m_matches; ///< where each starts and ends in the view's text
    FileState m_searched;                 ///< the bytes in which they were found
    LatestJob m_searching;
};

} // namespace wj
