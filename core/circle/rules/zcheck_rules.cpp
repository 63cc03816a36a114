#include "core/circle/rules/rules.h"

namespace wj::circle {

void checkAdvice(FileFindings &findings)
{
    // The most that an effect may give, by what it applies to.
    constexpr std::array most{0,  3,  3, 3, 3,  3, 3, 0, 0, 10, 50, 50, 50,
                              50, 50, 0, 0, 10, 5, 5, 2, 2, 2,  2,  2};
    if (!findings.habits().isTba() || !findings.habits().isStock())
        return;
    QSet<const Column *> said;
    const auto advise = [&](const Values &values, const Column &of, Limits wanted) {
        const Cell *cell = values.find(of);
        const int value = values.number(of);
        if (!cell || wanted.contains(value) || said.contains(&of))
            return;
        said.insert(&of);
        findings.report({u"zcheck", Severity::Info}, cell->range(),
                        Tr::tr("%1 is %2, where zcheck’s limit is %3. Only a file’s first is noted.")
                            .arg(Tr::tr(of.label))
                            .arg(value)
                            .arg(std::clamp(value, wanted.least, wanted.most)));
    };
    for (int index = 0; index < findings.file().size(); ++index) {
        const Record record = findings.file()[index];
        if (record.kind() == Kind::Mob) {
            const int level = std::clamp(record.number(mob::level), 0, oneByte.most);
            advise(record, mob::level, {.most = 34});
            advise(record, mob::gold, {.most = level * 3000});
            advise(record, mob::experience, {.most = level * level * 120});
        } else if (record.kind() == Kind::Object) {
            advise(record, object::coins, {.most = 1'000'000});
            advise(record, object::protection, {.most = 10});
            advise(record, object::diceSides,
                   {.most = 100 / std::max(record.number(object::diceCount), 1) - 1});
            advise(record, object::level, {.most = 30});
            advise(record, object::cost, {.most = 2'000'000});
            advise(record, object::weight, {record.hasFlag(object::wear, takeBit) ? 1 : 0, 1'000'000});
        }
        for (const Block &block : record.blocks(Part::Apply)) {
            if (const auto to = size_t(record.in(block).number(object::location)); to < most.size())
                advise(record.in(block), object::modifier, {most[to] == 3 ? -5 : -most[to], most[to]});
        }
    }
}

} // namespace wj::circle
