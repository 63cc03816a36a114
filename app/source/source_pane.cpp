#include "app/source/source_pane.h"

#include "app/source/source_view.h"
#include "app/widgets/controls.h"
#include "app/workspace/find_bar.h"

namespace wj {

SourcePane::SourcePane(const Context &context, SourceView *view)
{
    const auto snapshot = [this, view]() -> FindBar::Reader {
        m_searched = view->shownBytes();
        return [bytes = view->shownBytes()](const auto &visit) {
            const ShownText shown(bytes);
            visit(shown.lines(0, shown.lineCount() - 1), 0);
        };
    };
    m_bar = new FindBar(
        tr("Find in the source"),
        {view, snapshot,
         [view] {
             return FindBar::Span(view->textCursor().selectionStart(), view->textCursor().selectionEnd());
         },
         [view] { return view->textCursor().selectedText(); },
         [view](FindBar::Span span) { view->selectFound(int(span.first), int(span.second)); },
         [view](const FindBar::Spans &spans) { view->setFound({spans.begin(), spans.end()}); }});
    setLayout(columnOf({view, m_bar}));
    layout()->setSpacing(0);
    setFocusProxy(view);

    Actions &actions = context.actions;
    const auto bar = [this, &actions] { return barToUse(actions["view.source"]); };
    actions.add(Menu::Edit, {"source.find", tr("Find in This Text…"), "", "edit-find"},
                [bar] { bar()->begin(); });
    actions.add(Menu::Edit, {"source.findNext", tr("Find Next"), "F3"},
                [bar] { bar()->go(FindBar::Move::Next); });
    actions.add(Menu::Edit, {"source.findPrevious", tr("Find Previous"), "Shift+F3"},
                [bar] { bar()->go(FindBar::Move::Previous); });
    // Queued, as the view may be in the middle of an edit.
    connect(
        view, &QPlainTextEdit::textChanged, this,
        [this, view] {
            if (m_bar->isHidden())
                m_searched.reset();
            else if (!isSameState(m_searched, view->shownBytes()))
                m_bar->refresh();
        },
        Qt::QueuedConnection);
}

FindBar *SourcePane::barToUse(QAction *showSource)
{
    for (FindBar *bar : window()->findChildren<FindBar *>()) {
        if (bar->parentWidget()->isVisible() && !isAncestorOf(window()->focusWidget()))
            return bar;
    }
    showSource->setChecked(true);
    return m_bar;
}

} // namespace wj
