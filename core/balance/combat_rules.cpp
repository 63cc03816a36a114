#include "core/balance/combat_rules.h"

#include "core/text/lists.h"

namespace wj::balance {

Result<Player> Careers::playerCalled(const QString &text) const
{
    if (classes.isEmpty())
        return refuse(Tr::tr("This game has no classes or levels."));
    const QStringList keys = mapped(classes, &std::pair<QString, QString>::first);
    Player player{text.section(u':', 0, 0).trimmed().toLower(),
                  text.contains(u':') ? text.section(u':', 1).toInt() : 1};
    if (!keys.contains(player.role) || player.level < 1 || player.level > highestLevel)
        return refuse(
            Tr::tr("“%1” is no player. Give a class and a level from 1 to %2, as in %3. The classes are: %4.")
                .arg(text, QString::number(highestLevel), textOf({{}, 5}), commaList(keys)));
    return player;
}

QString Careers::textOf(const Player &player) const
{
    const QString role = player.role.isEmpty() ? classes.value(0).first : player.role;
    return role.isEmpty() ? role : role + u':' + QString::number(std::clamp(player.level, 1, highestLevel));
}

QString Careers::classOf(const Player &player) const
{
    const auto found =
        std::ranges::find(classes, textOf(player).section(u':', 0, 0), &std::pair<QString, QString>::first);
    return found == classes.end() ? Tr::tr("A new player") : found->second;
}

QString Careers::titleOf(const Player &player) const
{
    return classes.isEmpty() ? classOf(player)
                             : Tr::tr("%1, level %2").arg(classOf(player), textOf(player).section(u':', 1));
}

Result<QString> whereHadOf(const QList<Result<QString>> &places, const QString &ifNone)
{
    constexpr qsizetype mostNamed = 2;
    QStringList sentences;
    for (const Result<QString> &place : places) {
        if (place)
            sentences.append(*place);
    }
    if (sentences.isEmpty())
        return refuse(places.isEmpty() ? ifNone : places.first().error());
    sentences.removeDuplicates();
    if (const qsizetype more = sentences.size() - mostNamed; more > 0)
        sentences = sentences.first(mostNamed) << Tr::tr("And %1 more.").arg(more);
    return sentences.join(u' ');
}

} // namespace wj::balance
