#pragma once

#include "app/workspace/latest_job.h"
#include "core/search/search.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace wj {

/// Finds text in the view above it. Ctrl+F there brings it up, and Esc puts it away.
class FindBar : public QWidget
{
    Q_OBJECT
public:
    /// Where a match starts and ends, in any numbers that ascend through the text.
    using Span = std::pair<qint64, qint64>;
    using Spans = QList<Span>;
    /// Gives a visitor each run of text, with the number of its start, until that returns false.
    using Reader = std::function<void(const std::function<bool(const QString &, qint64)> &)>;
    struct Text
    {
        QWidget *view;
        std::function<Reader()> snapshot; ///< for another thread
        std::function<Span()> selection;
        std::function<QString()> selectedText;
        std::function<void(Span)> select;
        std::function<void(const Spans &)> mark;
    };
    enum class Move { Stay, Nearest, Next, Previous };

    FindBar(const QString &name, Text text);

    void begin();
    void go(Move move);
    /// Call when the text has changed.
    void refresh();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void finish();
    void search(Move move);
    void moveAmongMatches(Move move);

    Text m_text;
    QLineEdit *m_box;
    QLabel *m_count;
    QToolButton *m_matchesCase;
    QToolButton *m_wholeWords;
    QToolButton *m_isRegex;
    Spans m_matches;
    Move m_awaitedMove = Move::Stay;
    LatestJob m_searching;
};

} // namespace wj
