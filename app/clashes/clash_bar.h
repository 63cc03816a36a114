#pragma once

#include "app/widgets/banner.h"
#include "app/workspace/actions.h"

namespace wj {

class ClashCard;

/// Counts the clashes, steps through them and settles them all. It shows the current one, unless a form does.
class ClashBar : public QWidget
{
    Q_OBJECT
public:
    explicit ClashBar(const Context &context);
    QString text() const { return isHidden() ? QString() : m_text->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void addActions(Actions &actions);
    void nameChoices(bool isSavedWork);
    void refresh();
    void followShown();

    Context m_context;
    QLabel *m_icon = new QLabel;
    QLabel *m_text = plainLabel();
    ClashCard *m_card;
    QAbstractButton *m_allMine = nullptr;
    QAbstractButton *m_allTheirs = nullptr;
    QMenu *m_menu = nullptr;
};

/// Tells what merges did that neither side asked for, and that the list of clashes cannot be read.
Banner *mergeNotices(Clashes &clashes);

} // namespace wj
