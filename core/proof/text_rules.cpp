#include "core/proof/text_rules.h"

#include "core/world/rooms.h"

namespace wj::proof {
namespace {

class PlainTextRules : public TextRules
{
public:
    QList<Passage> passages(const World &world, RecordAddress record) const override
    {
        if (!isRoom(world, record))
            return {};
        const auto passage = [&](Passage::Role role, const QString &field) {
            const QString text = world[record.document].records().text(record.record, field);
            return Passage{role, field, field, text, text};
        };
        const GameTraits &traits = world.game().traits();
        return {passage(Passage::Title, traits.nameField), passage(Passage::Description, traits.proseField)};
    }
    QString keywords(const World & /*world*/, RecordAddress /*record*/) const override { return {}; }
    QStringList jargon() const override { return {}; }
};

} // namespace

const TextRules &textRulesOf(const World &world)
{
    static const PlainTextRules plain;
    const TextRules *own = world.game().textRules();
    return own ? *own : plain;
}

bool isProse(const World &world, RecordAddress record, const QString &field, qsizetype begin,
             qsizetype length)
{
    return world[record.document].isZone()
           && std::ranges::any_of(textRulesOf(world).passages(world, record), [&](const Passage &passage) {
                  return passage.field.compare(field, Qt::CaseInsensitive) == 0
                         && passage.read.mid(begin, length) == passage.text.mid(begin, length);
              });
}

QString masked(QString text, const QRegularExpression &pattern, QChar filler)
{
    for (const auto &match : pattern.globalMatch(text))
        std::fill_n(text.begin() + match.capturedStart(), match.capturedLength(), filler);
    return text;
}

} // namespace wj::proof
