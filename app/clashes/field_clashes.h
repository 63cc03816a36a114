#pragma once

#include "app/clashes/clash_card.h"
#include "app/workspace/actions.h"

class QBoxLayout;

namespace wj {

/// Puts the selected record's clashes into its form, each under its field.
class FieldClashes : public QObject
{
    Q_OBJECT
public:
    /// `rowOf` gives the widget in `column` that shows a field, or null.
    FieldClashes(const Context &context, QBoxLayout *column, std::function<QWidget *(const QString &)> rowOf);
    /// Call when the form's rows may have changed.
    void refresh();

signals:
    void editRequested(const QString &field);
    void cardsChanged();
    /// The clash that was asked for is in this card.
    void wanted(QWidget *card);

private:
    Context m_context;
    QBoxLayout *m_column;
    std::function<QWidget *(const QString &)> m_rowOf;
    QList<ClashCard *> m_cards; ///< kept, so that one which is being clicked outlives its clash
};

} // namespace wj
