#pragma once

#include "app/workspace/actions.h"

namespace wj {

class FindBar;
class SourceView;

/// The source view, with a bar below it for finding text in it.
class SourcePane : public QWidget
{
    Q_OBJECT
public:
    SourcePane(const Context &context, SourceView *view);

private:
    /// That of another text, if one is in sight and the focus is not here.
    FindBar *barToUse(QAction *showSource);

    FindBar *m_bar;
    FileState m_searched; ///< the bytes in which the bar last looked
};

} // namespace wj
