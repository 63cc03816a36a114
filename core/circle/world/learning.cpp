#include "core/circle/world/learning.h"

#include "core/circle/world/catalog.h"
#include "core/circle/world/shapes.h"

#include <algorithm>

namespace wj::circle {

namespace {

class GrammarReader : public FileReader
{
public:
    explicit GrammarReader(const Grammar &grammar) : m_grammar(std::make_shared<const Grammar>(grammar)) {}

    const std::shared_ptr<const Grammar> &grammar() const { return m_grammar; }
    std::unique_ptr<RecordFile> read(const QString &path, const QByteArray &bytes) const override
    {
        return std::make_unique<WorldFile>(kindOfPath(path).value_or(Kind::Listing), bytes, m_grammar);
    }

private:
    std::shared_ptr<const Grammar> m_grammar;
};

/// For each shop, its lines that end a text.
QList<QByteArrayList> messagesIn(const QByteArray &shops)
{
    QList<QByteArrayList> messages;
    for (const QByteArray &line : shops.split('\n')) {
        if (line.startsWith('#'))
            messages.emplaceBack();
        else if (!messages.isEmpty() && line.trimmed().endsWith('~') && line.trimmed() != "$~")
            messages.last().append(line);
    }
    return messages;
}

/// Works out a grammar from the files that the server loads. The result must not depend on the grammar that
/// they happen to be read by.
class GrammarLearner
{
public:
    explicit GrammarLearner(const World &world)
    {
        for (const Kind kind : fileKinds) {
            for (const DocumentId id : catalogOf(world).files(kind))
                m_files[kind].append(&fileOf(world, id));
        }
        learnColour();
        const std::optional<Dialect> chosen = dialectChoice(world).dialect;
        if (chosen && chosen != Dialect::Derived)
            return;
        // In a game that is known to be derived, even one record shows its way.
        constexpr int leastUnasked = 3;
        if (!chosen)
            learnForm(leastUnasked);
        if (!chosen && !m_grammar.isDerived())
            return;
        // Where none of a kind loads, the files that were set aside show its form.
        for (const Kind kind : fileKinds) {
            for (const DocumentId id : catalogOf(world).unlisted(kind)) {
                if (catalogOf(world).loaded(kind).isEmpty())
                    m_files[kind].append(&fileOf(world, id));
            }
        }
        learnForm(1);
    }

    const Grammar &grammar() const { return m_grammar; }

private:
    void note(const QString &field, const QString &value) { std::ignore = m_grammar.state(field, value); }

    void learnForm(int least)
    {
        for (const Kind kind : {Kind::Zone, Kind::Room, Kind::Mob, Kind::Object, Kind::Quest}) {
            if (m_grammar.shape(kind).isOwn || std::ranges::all_of(m_files[kind], isPlainlyStock))
                continue;
            const QMap<QString, QString> shape = shapeShownBy(kind, headsOf(kind), least);
            for (const auto &[field, value] : shape.asKeyValueRange())
                note(field, value);
        }
        learnVnums(least);
        learnShopHeader(least);
        if (std::ranges::all_of(m_files[Kind::Shop], isPlainlyStock))
            return;
        learnShopTexts(least);
        learnShopFormat(least);
    }

    static bool isPlainlyStock(const WorldFile *file)
    {
        const bool hasOwnExits =
            file->kind() == Kind::Room && file->grammar().statements().contains(exitTextsField);
        return !file->grammar().shape(file->kind()).isOwn && !hasOwnExits
               && std::ranges::all_of(file->reading().slips, [](const Slip &slip) {
                      using enum Slip::Type;
                      return std::ranges::contains(std::array{OldLine, NoBuilders, ShortGive, OutOfRange,
                                                              UnknownFlag, UnknownChoice, LongTextLine,
                                                              LongString, EmptyString, NoKeywords},
                                                   slip.type);
                  });
    }

    Heads headsOf(Kind kind) const
    {
        // Enough to judge by, from the first files. Each zone is a file, and they all count.
        constexpr qsizetype enough = 400;
        Heads all;
        for (const WorldFile *file : m_files[kind]) {
            for (const auto &[key, like] : file->heads().asKeyValueRange()) {
                LikeHeads &sum = all[key];
                sum.count += like.count;
                ++sum.files;
                if (sum.samples.size() < enough || kind == Kind::Zone)
                    sum.samples += like.samples;
            }
        }
        return all;
    }

    /// Loaders stop at a vnum of all nines, so the highest is taken to be just below the next such.
    void learnVnums(int least)
    {
        int wide = 0;
        qint64 highest = 0;
        for (const Kind kind : {Kind::Trigger, Kind::Room, Kind::Mob, Kind::Object}) {
            for (const WorldFile *file : m_files[kind]) {
                if (file->reading().highestVnum <= highestVnum + 1)
                    continue;
                const QByteArray &bytes = file->bytes();
                for (qsizetype at = 0; at < bytes.size(); at = lineFrom(bytes, at).next) {
                    const qint64 vnum = vnumAlone(lineFrom(bytes, at).in(bytes)).value_or(0);
                    if (vnum > highestVnum + 1 && !endsWideFile(bytes, lineFrom(bytes, at))) {
                        ++wide;
                        highest = std::max(highest, vnum);
                    }
                }
            }
        }
        const QString digits = QString::number(std::max<qint64>(highest + 1, 99999));
        if (wide >= least)
            note(highestVnumField, digits[0] + QString(digits.size() - 2, u'9') + u'8');
    }

    /// A game that changes what shops hold also changes the version in their header.
    void learnShopHeader(int least)
    {
        static const QRegularExpression version(uR"(\bv\d+(\.\d+)*)"_s);
        QMap<QString, int> shops;
        for (const WorldFile *file : m_files[Kind::Shop]) {
            const QByteArray &bytes = file->bytes();
            const QString said = version.match(toText(lineFrom(bytes, 0).in(bytes))).captured();
            if (!said.isEmpty() && said > u"v3.0")
                shops[said] += int(bytes.count("\n#"));
        }
        if (const auto most = std::ranges::max_element(shops); most != shops.end() && *most >= least)
            note(shopHeaderField, most.key());
    }

    /// Further messages count as coming last only if the two about prices are where they were.
    void learnShopTexts(int least)
    {
        constexpr qsizetype firstPriced = 5;
        const Columns &stock = Grammar::stock()->shape(Kind::Shop).texts;
        QMap<std::pair<qsizetype, bool>, int> shops;
        for (const WorldFile *file : m_files[Kind::Shop]) {
            for (const QByteArrayList &texts : messagesIn(file->bytes())) {
                const QByteArrayList priceless = texts.mid(0, firstPriced) + texts.mid(stock.size());
                ++shops[{texts.size(), !priceless.join().contains("%d")}];
            }
        }
        const auto most = std::ranges::max_element(shops);
        if (most == shops.end() || *most < least || most.key().first <= stock.size())
            return;
        const auto [count, startsAsStock] = most.key();
        QStringList words(count, u"text"_s);
        for (qsizetype place = 0; startsAsStock && place < stock.size(); ++place)
            words[place] = QString::fromLatin1(stock[place]->key);
        note(textsField(Kind::Shop), words.join(u' '));
    }

    /// Shops whose vnums have no ~ are in another format.
    void learnShopFormat(int least)
    {
        qsizetype all = 0;
        qsizetype bare = 0;
        for (const WorldFile *file : m_files[Kind::Shop]) {
            const QByteArrayList lines = file->bytes().split('\n');
            all += std::ranges::count_if(lines, [](const QByteArray &line) { return line.startsWith('#'); });
            bare += std::ranges::count_if(lines,
                                          [](const QByteArray &line) { return vnumAlone(line).has_value(); });
        }
        if (bare >= least && 2 * bare > all)
            note(textsField(Kind::Shop), u"unknown"_s);
    }

    /// Text has all these signs. What tells a code is that one often ends the colour.
    void learnColour()
    {
        constexpr int leastEnds = 10;
        ColourCounts sums{};
        for (const Kind kind : {Kind::Room, Kind::Mob, Kind::Object}) {
            for (const WorldFile *file : m_files[kind])
                std::ranges::transform(sums, file->reading().colourEnds, sums.begin(), std::plus());
        }
        const auto most = std::ranges::max_element(sums);
        if (*most >= leastEnds && most != sums.begin())
            note(colourField, QString::fromLatin1(colourEnds[most - sums.begin()]));
    }

    QMap<Kind, QList<const WorldFile *>> m_files;
    Grammar m_grammar;
};

QList<Statement> statedIn(const World &world)
{
    const Jar jar = world.settings(dialectJarName);
    QList<Statement> statements;
    for (int record = 0; record < jar.size(); ++record) {
        for (const QString &name : jar[record].names()) {
            if (const QString field = Grammar::fieldNamed(name); !field.isEmpty())
                statements.append({field, jar[record].value(name).simplified(), true, {}});
        }
    }
    return statements;
}

} // namespace

const std::shared_ptr<const Grammar> &grammarOf(const World &world)
{
    const auto *reader = dynamic_cast<const GrammarReader *>(world.reader().get());
    return reader ? reader->grammar() : Grammar::stock();
}

Grammar grammarWanted(const World &world)
{
    Grammar grammar = GrammarLearner(world).grammar();
    for (const Statement &stated : statedIn(world))
        std::ignore = grammar.state(stated.field, stated.value); // a check reports those that fail
    grammar.setNumbering(vocabularyOf(world).numbering());
    return grammar;
}

std::shared_ptr<const FileReader> readerFor(const World &world)
{
    const Grammar wanted = grammarWanted(world);
    return wanted == *grammarOf(world) ? world.reader() : std::make_shared<const GrammarReader>(wanted);
}

QList<Statement> statementsOf(const World &world)
{
    QList<Statement> statements = statedIn(world);
    for (Statement &stated : statements)
        stated.fault = Grammar().state(stated.field, stated.value).error_or(QString());
    for (const auto &[field, value] : grammarOf(world)->statements().asKeyValueRange()) {
        const auto isIt = [&](const Statement &one) { return one.field == field && one.fault.isEmpty(); };
        if (std::ranges::none_of(statements, isIt))
            statements.append({field, value, false, {}});
    }
    return statements;
}

} // namespace wj::circle
