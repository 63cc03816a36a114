#include "app/clashes/field_clashes.h"

#include <QBoxLayout>

namespace wj {

FieldClashes::FieldClashes(const Context &context, QBoxLayout *column,
                           std::function<QWidget *(const QString &)> rowOf)
    : QObject(column), m_context(context), m_column(column), m_rowOf(std::move(rowOf))
{
    connect(&context.clashes, &Clashes::changed, this, &FieldClashes::refresh);
    connect(&context.clashes, &Clashes::shown, this, [this] {
        const Clashes &clashes = m_context.clashes;
        for (ClashCard *card : std::as_const(m_cards)) {
            if (!card->isHidden() && card->key() == clashes.all()[clashes.current()].key)
                emit wanted(card);
        }
    });
}

void FieldClashes::refresh()
{
    const RecordId selected = m_context.workspace.selection().record;
    for (ClashCard *card : std::as_const(m_cards))
        m_column->removeWidget(card);
    qsizetype used = 0;
    for (const Clashes::Item &item : m_context.clashes.all()) {
        const bool isHere = item.clash.subject == changes::Clash::Field && item.place.record == selected;
        QWidget *row = isHere && selected != RecordId::None ? m_rowOf(item.clash.field) : nullptr;
        if (!row)
            continue;
        if (used == m_cards.size())
            m_cards.append(new ClashCard(m_context.clashes, m_context.preferences, ClashCard::Home::Form));
        ClashCard *card = m_cards[used++];
        card->showClash(item);
        disconnect(card, &ClashCard::editRequested, this, nullptr);
        connect(card, &ClashCard::editRequested, this,
                [this, field = item.clash.field] { emit editRequested(field); });
        int at = m_column->indexOf(row) + 1;
        while (qobject_cast<ClashCard *>(m_column->itemAt(at)->widget()))
            ++at;
        m_column->insertWidget(at, card);
        card->show();
    }
    for (ClashCard *card : m_cards.sliced(used))
        card->hide();
    if (!m_cards.isEmpty())
        emit cardsChanged();
}

} // namespace wj
