#include "core/wolfmud/play/turn.h"

#include "core/jar/values.h"
#include "core/wolfmud/zone/aliases.h"

#include <QRegularExpression>

namespace wj::wolfmud {

Turn::Turn(play::Turn &turn, Stage &stage)
    : m_turn(turn), m_stage(stage), m_verb(turn.verb()), m_words(wordsOf(turn.rest())),
      m_room(Object::room(turn.player().room)), m_body(Object::body(turn.player().name))
{
}

QStringList Turn::wordsOf(const QString &text)
{
    QStringList words;
    for (const QStringView word : values::words(text)) {
        if (!isDroppedWord(values::keyword(word)))
            words.append(values::keyword(word));
    }
    return words;
}

const QList<Turn::Command> &Turn::commands()
{
    static const QList<Command> table{{u"LOOK L", &Turn::look}, {u"EXAMINE EXAM X", &Turn::examine},
                                      {u"READ", &Turn::read},   {u"GET", &Turn::get},
                                      {u"DROP", &Turn::drop},   {u"PUT", &Turn::put},
                                      {u"TAKE", &Turn::take},   {u"INVENTORY INV I", &Turn::inventory},
                                      {u"OPEN", &Turn::open},   {u"CLOSE", &Turn::close}};
    return table;
}

QStringList Turn::verbs()
{
    return mapped(commands(), [](const Command &command) {
        return values::words(command.names).first().toString().toLower();
    });
}

bool Turn::run()
{
    const auto command = std::ranges::find_if(
        commands(), [this](const Command &one) { return values::words(one.names).contains(m_verb); });
    if (command == commands().end())
        return runProperty();
    (this->*command->run)();
    return true;
}

void Turn::look()
{
    m_words.removeOne(u"AT"_s);
    if (m_words.isEmpty())
        m_turn.showRoom();
    else
        examine();
}

bool Turn::runProperty()
{
    constexpr int mostRolls = 20;
    const QString field = u"Cmd_"_s + m_verb;
    QList<Object> owners = QList<Object>{m_room} + carried() + here();
    owners.removeIf([&](const Object &object) { return !m_stage.has(object, field); });
    if (owners.isEmpty())
        return false;
    // A room's verb may speak of something that is only in its prose.
    const QList<Object> meant = m_words.isEmpty() ? owners : takeNamed(m_stage, m_words, owners);
    if (meant.isEmpty() && owners.first() != m_room) {
        reply(u"You can't %1 that."_s.arg(m_verb.toLower()));
        return true;
    }
    static const QRegularExpression braces(uR"(\{([^{}]*)\})"_s);
    const QString text = m_stage.value(meant.value(0, m_room), field).trimmed();
    QString shown;
    qsizetype copied = 0;
    auto matches = braces.globalMatch(text);
    for (int rolls = 0; matches.hasNext() && rolls < mostRolls; ++rolls) {
        const auto match = matches.next();
        shown += text.sliced(copied, match.capturedStart() - copied)
                 + m_turn.rolled(match.captured(1))
                       .transform([](const dice::Roll &roll) { return QString::number(roll.total); })
                       .value_or(match.captured());
        copied = match.capturedEnd();
    }
    reply(shown + text.sliced(copied));
    return true;
}

} // namespace wj::wolfmud
