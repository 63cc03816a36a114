#include "core/circle/world/shapes.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace wj::circle {

namespace {

using Statements = QMap<QString, QString>;
using Looks = bool (*)(QByteArrayView);

/// Fewer than this can be chance, among many that are otherwise.
constexpr int leastAlike = 3;

/// One data line, as the records that give it the same number and sorts of word have it.
class LikeLines
{
public:
    int count = 0;
    int files = 0;
    QList<Words> samples;

    int size() const { return int(samples.first().size()); }
    WordSort sortAt(int place) const { return sortOf(samples.first()[place]); }

    /// The line in the words of a grammar. `isStock` gives tbaMUD's meanings the benefit of the doubt.
    QString guess(Kind kind, int line, bool isStock) const
    {
        QStringList words(size(), u"number"_s);
        if (kind == Kind::Room && line == 0)
            guessRoom(words);
        else if (kind == Kind::Mob)
            line == 0 ? guessMobFlags(words) : guessMobNumbers(words, line, isStock);
        else if (kind == Kind::Object && line == 0)
            guessObjectFlags(words, isStock);
        else if (kind == Kind::Object && line == 1)
            nameNumbers(words, QStringList(4, u"value"_s));
        else if (kind == Kind::Object && line == 2)
            nameNumbers(words, u"weight cost rent level timer"_s.split(u' ').first(isStock ? 5 : 3));
        words.removeAll(QString());
        return words.join(u' ');
    }

    /// As a longer form of the usual line. A value that is below zero throughout only marks that form.
    QString extending(const QString &usual) const
    {
        QStringList words = usual.split(u' ');
        words.resize(size());
        for (int place = 0; place < size(); ++place) {
            if (words[place].isEmpty() || shareWithin(place, {.most = -1}) > 0.9)
                words[place] = u"number"_s;
        }
        return words.join(u' ');
    }

private:
    template <typename Test>
    double share(Test test) const
    {
        return double(std::ranges::count_if(samples, test)) / double(samples.size());
    }
    double shareWithin(int place, Limits limits) const
    {
        return share([&](const Words &words) {
            return sortOf(words[place]) == WordSort::Number && limits.contains(words[place].toLongLong());
        });
    }
    /// The one with the highest share, unless `usual` is near it.
    template <typename Test>
    int likeliest(int first, int end, int usual, Test test) const
    {
        const auto shareAt = [&](int place) {
            return share([&](const Words &words) { return test(words[place]); });
        };
        int best = usual;
        for (int place = first; place < end; ++place)
            best = shareAt(place) > shareAt(best) + 0.2 ? place : best;
        return best;
    }

    void nameNumbers(QStringList &words, const QStringList &names) const
    {
        const double allButOne = 1 - 1.5 / double(samples.size());
        for (int place = 0; place < std::min(words.size(), names.size()); ++place) {
            if (shareWithin(place, {}) > std::clamp(allButOne, 0.5, 0.9))
                words[place] = names[place];
        }
    }
    /// Flags are one word or four. In any other number, only the first is known.
    static void nameFlags(QStringList &words, int place, int room, const QString &name)
    {
        constexpr int wide = 4;
        words[place] = room < wide ? name : name + u"*4"_s;
        if (room >= wide)
            std::fill_n(words.begin() + place + 1, wide - 1, QString());
    }

    void guessRoom(QStringList &words) const
    {
        constexpr int stockPlace = 5;
        const auto isSector = [this](int place) {
            return shareWithin(place, {0, 63}) > 0.95 && shareWithin(place, {1, 63}) > 0.1;
        };
        if (size() < 3)
            return;
        int sector = size() > stockPlace ? stockPlace : 2;
        for (int place = size() - 1; place >= 2 && (size() != stockPlace + 1 || !isSector(stockPlace));
             --place)
            sector = isSector(place) ? place : sector;
        words[0] = u"zone"_s;
        nameFlags(words, 1, sector - 1, u"flags"_s);
        words[sector] = u"sector"_s;
    }

    void guessMobFlags(QStringList &words) const
    {
        const auto isForm = [this](int place) {
            return share([place](const Words &one) { return isTag(one[place]); }) > 0.8;
        };
        int form = size() - 1;
        while (form >= 2 && !isForm(form))
            --form;
        words[0] = u"flags"_s;
        if (form < 2)
            return;
        words[form] = u"form"_s;
        // Builders choose round alignments, and no flags are below -1.
        const auto isAlignment = [](QByteArrayView word) {
            const int value = word.toInt();
            return std::abs(value) <= 1000 && (value < -1 || (value >= 100 && value % 50 == 0));
        };
        const int alignment = form == 3 || form == 9 ? form - 1 : likeliest(2, form, form - 1, isAlignment);
        words[alignment] = u"alignment"_s;
        nameFlags(words, 0, alignment / 2, u"flags"_s);
        if (alignment == 2 || alignment == 8)
            nameFlags(words, alignment / 2, alignment / 2, u"affects"_s);
    }

    void guessMobNumbers(QStringList &words, int line, bool isStock) const
    {
        // One mistake among a few mobiles does not make another game.
        const double most = isStock && line == 3 && size() == 3 ? 0.3 : 0.8;
        const auto standsAsUsual = [](const Words &one) { return one[0] == one[1]; };
        const bool isPosition = size() >= 3 && line >= 2 && line <= 4 && shareWithin(1, {0, 20}) > most
                                && shareWithin(2, {0, 3}) > most && shareWithin(0, {1, 20}) > most
                                && (line == 3 || share(standsAsUsual) > 0.5);
        if (isPosition)
            nameNumbers(words, {u"position"_s, u"default_position"_s, u"sex"_s});
        else if (line == 2 && size() >= 2)
            nameNumbers(words, {u"gold"_s, u"exp"_s});
        if (line != 1)
            return;
        QList<int> dice;
        for (int place = 0; place < size(); ++place) {
            if (sortAt(place) == WordSort::Dice)
                dice.append(place);
        }
        nameNumbers(words, u"level thac0 ac"_s.split(u' ').first(dice.value(0) == 3 ? 3 : 1));
        if (sortAt(0) == WordSort::Marked)
            words[0] = u"mark level"_s;
        if (!dice.isEmpty())
            words[dice[0]] = u"hp"_s;
        if (dice.size() == 2)
            words[dice[1]] = u"damage"_s;
    }

    void guessObjectFlags(QStringList &words, bool isStock) const
    {
        nameNumbers(words, {u"type"_s});
        if (size() < 3)
            return;
        // Most things can be taken, which is the first bit of where they are worn.
        const auto isTaken = [](QByteArrayView word) {
            return word.contains('a') || word.toLongLong() % 2 != 0;
        };
        const bool isWide = size() >= 9;
        const int wear =
            size() <= 4 || size() == 13 ? (isWide ? 5 : 2) : likeliest(2, size(), isWide ? 5 : 2, isTaken);
        nameFlags(words, 1, wear == 5 ? 4 : 1, u"flags"_s);
        nameFlags(words, wear, wear == 5 ? size() - wear : 1, u"wear"_s);
        if (wear == 5 ? size() >= 13 : size() == 4 && isStock)
            nameFlags(words, 2 * wear - 1, wear - 1, u"affects"_s);
    }
};

bool looksLikeName(QByteArrayView text)
{
    return !text.isEmpty() && !text.contains('\n') && !text.endsWith('.');
}

bool looksLikeKeywords(QByteArrayView text)
{
    return looksLikeName(text)
           && std::ranges::none_of(text, [](char byte) { return byte >= 'A' && byte <= 'Z'; });
}

bool looksLikeProse(QByteArrayView text)
{
    return text.endsWith('\n');
}

bool looksLikeSentence(QByteArrayView text)
{
    return !text.trimmed().contains('\n')
           && (looksLikeProse(text) || text.endsWith('.') || text.endsWith('!'));
}

class ShapeLearner
{
public:
    ShapeLearner(Kind kind, const Heads &heads, int least) : m_kind(kind), m_heads(heads), m_least(least)
    {
        QMap<qsizetype, int> byTexts;
        for (const LikeHeads &like : heads) {
            m_total += like.count;
            if (!like.samples.first().lines.isEmpty())
                byTexts[like.samples.first().texts.size()] += like.count;
        }
        if (const auto most = std::ranges::max_element(byTexts); most != byTexts.end())
            m_texts = int(most.key());
        m_usual = byTexts.value(m_texts);
        m_withData = std::accumulate(byTexts.begin(), byTexts.end(), 0);
    }

    Statements learn() const
    {
        if (m_total < m_least)
            return {};
        if (m_kind == Kind::Zone)
            return zoneShape();
        const qsizetype stockCount = Grammar::stock()->shape(m_kind).texts.size();
        // Rooms in another format make a world another game's.
        if (2 * m_withData < m_total)
            return m_kind == Kind::Room ? Statements() : Statements{{textsField(m_kind), u"unknown"_s}};
        if (m_kind == Kind::Quest)
            return m_texts == stockCount ? Statements() : questShape();
        if (!isThroughout(m_usual, 0))
            return {};
        Statements statements = lineShapes();
        if (m_texts != stockCount && m_texts > 0)
            statements.insert(textsField(m_kind), textShape());
        if (const int more = exitTexts() - 2; more > 0)
            statements.insert(exitTextsField, u"description keywords"_s + u" text"_s.repeated(more));
        return statements;
    }

private:
    bool isThroughout(int count, int files) const
    {
        constexpr int many = 10;
        return (count >= m_least && 2 * count > m_total) || (count >= many && files >= leastAlike);
    }

    /// How many most exits have, or zero.
    int exitTexts() const
    {
        QMap<int, int> counts;
        int all = 0;
        for (const LikeHeads &like : m_heads) {
            for (const Head &head : like.samples) {
                counts[head.exitTexts] += head.exitTexts > 0 ? 1 : 0;
                all += head.exitTexts > 0 ? 1 : 0;
            }
        }
        const auto most = std::ranges::max_element(counts);
        return *most >= m_least && 2 * *most > all ? most.key() : 0;
    }

    double shareOfTexts(int place, Looks looks) const
    {
        int all = 0;
        int alike = 0;
        for (const LikeHeads &like : m_heads) {
            for (const Head &head : like.samples) {
                all += head.texts.size() == m_texts ? 1 : 0;
                alike += head.texts.size() == m_texts && looks(head.texts[place]) ? 1 : 0;
            }
        }
        return double(alike) / all;
    }

    QString ownTextAt(int place) const
    {
        const double filled = shareOfTexts(place, [](QByteArrayView text) { return !text.isEmpty(); });
        return 2 * shareOfTexts(place, looksLikeProse) > filled ? u"prose"_s : u"text"_s;
    }

    /// Games made up their own quests, of which only a name at the start can be told.
    Statements questShape() const
    {
        Statements statements = m_texts > 0 && isThroughout(m_usual, 0) ? lineShapes() : Statements();
        if (statements.isEmpty())
            return {{textsField(m_kind), u"unknown"_s}};
        QStringList words{u"name"_s};
        for (int place = 1; place < m_texts; ++place)
            words.append(ownTextAt(place));
        statements.insert(textsField(m_kind), words.join(u' '));
        return statements;
    }

    /// Games add texts anywhere, but keep the stock ones in their order.
    QString textShape() const
    {
        const Columns stock = Grammar::stock()->shape(m_kind).texts;
        const Looks last =
            m_kind == Kind::Object ? Looks([](QByteArrayView) { return false; }) : looksLikeProse;
        const QList<Looks> looks =
            m_kind == Kind::Room ? QList<Looks>{looksLikeName, last}
                                 : QList<Looks>{looksLikeKeywords, looksLikeName, looksLikeSentence, last};
        // For each place, the best places so far for the stock texts that end there.
        using Placing = std::pair<double, QList<int>>;
        constexpr double costOfShift = 0.08;
        const int roles = std::min(int(stock.size()), m_texts);
        QList<Placing> best(m_texts + 1);
        for (int role = 0; role < roles; ++role) {
            QList<Placing> next(m_texts + 1, {-m_texts, {}});
            for (int place = role; place < m_texts; ++place) {
                const double score =
                    best[place].first + shareOfTexts(place, looks[role]) - costOfShift * (place - role);
                next[place + 1] = score > next[place].first
                                      ? Placing{score, best[place].second + QList{place}}
                                      : next[place];
            }
            best = next;
        }
        QStringList words;
        for (int place = 0; place < m_texts; ++place) {
            if (const qsizetype role = best.last().second.indexOf(place); role >= 0)
                words.append(QString::fromLatin1(stock[role]->key));
            else
                words.append(ownTextAt(place));
        }
        return words.join(u' ');
    }

    /// The commonest first.
    QList<LikeLines> linesAt(int line) const
    {
        QMap<QByteArray, LikeLines> groups;
        for (const LikeHeads &like : m_heads) {
            const Head &first = like.samples.first();
            if (first.texts.size() != m_texts || line >= first.lines.size())
                continue;
            QByteArray key;
            for (const QByteArrayView word : first.lines[line])
                key += char(std::max(sortOf(word), WordSort::Decimal));
            LikeLines &group = groups[key];
            group.count += like.count;
            group.files = std::max(group.files, like.files);
            for (const Head &head : like.samples)
                group.samples.append(head.lines[line]);
        }
        QList<LikeLines> sorted = groups.values();
        std::ranges::stable_sort(sorted, std::greater(), &LikeLines::count);
        return sorted;
    }

    Statements lineShapes() const
    {
        const QStringList stock = stockLines(m_kind);
        const QList<LikeLines> firstLines = linesAt(0);
        const bool isTbas = firstLines.first().size() >= 13;
        bool isOwn = false;
        Statements statements;
        for (int line = 0; line < mostOwnLines; ++line) {
            const QStringList stockShapes = stock.value(line).split(u" | "_s);
            QStringList shapes;
            int without = m_usual;
            for (const LikeLines &like : linesAt(line)) {
                const bool isStock = stockShapes.contains(like.guess(m_kind, line, true));
                // The same misspelling in a few records of a small world is still a mistake.
                const bool isOdd = std::ranges::contains(like.samples.first(), WordSort::Odd, sortOf);
                isOwn = isOwn
                        || (!isStock && isThroughout(like.count, like.files)
                            && (!isOdd || m_least == 1 || like.files >= leastAlike));
                // Where flags are one word, a rare long line has further numbers, and not further flags.
                const QString guess = like.guess(m_kind, line, isTbas);
                const bool widens =
                    !isStock && guess.contains(u'*') && !shapes.isEmpty() && !shapes.first().contains(u'*');
                isOwn = isOwn || (widens && m_least == 1);
                if (isStock || like.count >= leastAlike || 2 * like.count > m_usual)
                    shapes.append(widens ? like.extending(shapes.first()) : guess);
                without -= like.count;
            }
            if (shapes.isEmpty() && line >= stock.size())
                break;
            isOwn = isOwn || (line < stock.size() && isThroughout(without, 0));
            if (line > 0 && (without >= leastAlike || line >= stock.size() || shapes.isEmpty())
                && without > 0)
                shapes.append(u"none"_s);
            shapes.removeDuplicates();
            statements.insert(lineField(m_kind, line), shapes.join(u" | "));
        }
        return isOwn ? statements : Statements();
    }

    /// tbaMUD put the builders before the name. Older games, whose headers have no first vnum, put them
    /// after.
    Statements zoneShape() const
    {
        int own = 0;
        int withoutBottom = 0;
        int withBuilders = 0;
        std::array<QSet<QByteArrayView>, 2> different;
        for (const LikeHeads &like : m_heads) {
            for (const Head &head : like.samples) {
                const Words numbers = head.lines.value(0);
                const bool lacksBottom = numbers.size() < 4 || numbers[0].toInt() > numbers[1].toInt();
                const bool isStock = head.texts.size() <= 2 && head.lines.size() == 1 && !lacksBottom
                                     && (numbers.size() == 4 || numbers.size() == 10);
                own += isStock || numbers.size() < 3 ? 0 : 1;
                if (head.texts.size() < 2)
                    continue;
                ++withBuilders;
                withoutBottom += lacksBottom ? 1 : 0;
                different[0].insert(head.texts[0]);
                different[1].insert(head.texts[1]);
            }
        }
        if (!isThroughout(own, own))
            return {};
        // One builder makes several zones, each with another name.
        const auto hasFarMore = [&](int one) {
            return 2 * different[one].size() > 3 * different[1 - one].size();
        };
        const bool isNameFirst = hasFarMore(0) || (!hasFarMore(1) && 2 * withoutBottom > withBuilders);
        const QString names = isNameFirst ? u"name builders"_s : u"builders name"_s;
        return {{textsField(m_kind),
                 withBuilders == 0 ? u"name"_s : names + u" text"_s.repeated(std::max(m_texts - 2, 0))}};
    }

    Kind m_kind;
    const Heads &m_heads;
    int m_least;
    int m_total = 0;
    int m_withData = 0;
    int m_texts = 0; ///< how many most records have
    int m_usual = 0; ///< how many records those are
};

} // namespace

QMap<QString, QString> shapeShownBy(Kind kind, const Heads &heads, int least)
{
    return ShapeLearner(kind, heads, least).learn();
}

} // namespace wj::circle
