#include "core/balance/combat_rules.h"

namespace wj::balance {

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
