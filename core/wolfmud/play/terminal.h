#pragma once

#include "core/play/server_rules.h"

namespace wj::wolfmud {

/// Stands in for the 80x25 terminal that the server draws on, and answers its questions for a new character.
/// It goes by where the server writes, never by its words, so a translated server works too.
class Terminal : public play::Conversation
{
public:
    Heard receive(QByteArrayView bytes) override;
    bool isInWorld() const override;
    QByteArray encode(const QString &command) const override;

private:
    void takeUpdate(const QByteArray &update, Heard &heard);

    QByteArray m_pending;
    bool m_hasGivenSize = false;
    qsizetype m_messages = 0;
};

} // namespace wj::wolfmud
