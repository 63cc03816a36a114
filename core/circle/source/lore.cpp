#include "core/circle/source/lore.h"

#include "core/circle/source/c_text.h"

#include <QDir>
#include <QDirListing>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <bit>

namespace wj::circle {

namespace {

/// Where games keep one list: the array's name, and how its constants start.
struct Habitat
{
    List list;
    const char *array;
    const char *prefix = nullptr;
    bool mayBeMasks = false;
};
constexpr std::array<Habitat, 24> habitats{{{List::RoomFlag, "room_bits", "ROOM_", true},
                                            {List::Sector, "sector_types", "SECT_"},
                                            {List::Direction, "dirs", ""},
                                            {List::Door, "setup_dir"},
                                            {List::MobFlag, "action_bits", "MOB_", true},
                                            {List::Affect, "affected_bits", "AFF_", true},
                                            {List::Position, "position_types", "POS_"},
                                            {List::Sex, "genders", "SEX_"},
                                            {List::Attack, "attack_hit_text"},
                                            {List::ObjectType, "item_types", "ITEM_"},
                                            {List::ObjectFlag, "extra_bits", "ITEM_", true},
                                            {List::Wear, "wear_bits", "ITEM_WEAR_", true},
                                            {List::ContainerFlag, "container_bits", "CONT_", true},
                                            {List::Apply, "apply_types", "APPLY_"},
                                            {List::Liquid, "drinks", "LIQ_"},
                                            {List::Spell, "spells", "SPELL_"},
                                            {List::ZoneFlag, "zone_bits", "ZONE_", true},
                                            {List::Slot, "equipment_types", "WEAR_"},
                                            {List::ShopFlag, "shop_bits"},
                                            {List::Customer, "trade_letters"},
                                            {List::MobEvent, "trig_types"},
                                            {List::ObjectEvent, "otrig_types"},
                                            {List::RoomEvent, "wtrig_types"},
                                            {List::QuestType, "quest_types"}}};
constexpr const char *spellAssigner = "mag_assign_spells";
constexpr const char *mobLoader = "parse_mobile";
constexpr const char *fileLoader = "discrete_load";
constexpr const char *oldRoomLoader = "load_rooms";

/// Words by number, as the source spells them.
struct Spelt
{
    QMap<qint64, QString> words;
    QString file;
};

/// Reads the files in which games keep their lists, and all the others only if those do not have them.
class SourceFiles
{
public:
    explicit SourceFiles(const QString &folder) : m_folder(folder), m_text(wantedNames())
    {
        constexpr qsizetype mostEntries = 20'000;
        const QStringList suffixes = u"h hh hpp c cc cpp cxx"_s.split(u' ');
        qsizetype seen = 0;
        for (const auto &entry : QDirListing(folder, QDirListing::IteratorFlag::Recursive)) {
            if (++seen > mostEntries)
                break;
            if (suffixes.contains(entry.suffix(), Qt::CaseInsensitive) && entry.isFile())
                m_paths.append(entry.filePath().sliced(folder.size() + 1));
        }
        // Tools and backups keep stale copies of the game's files.
        static const QRegularExpression aside(uR"((^|/)(util|old|ba(ck|k)|test|orig)[^/]*/)"_s,
                                              QRegularExpression::CaseInsensitiveOption);
        std::ranges::sort(m_paths, {}, [](const QString &path) {
            const qsizetype depth = path.count(u'/');
            return std::tuple(depth > 0 && path.contains(aside), depth, path);
        });
    }

    const CText &read()
    {
        for (const QString &stem : u"structs spells constants"_s.split(u' '))
            readStem(stem, true);
        for (const QString &stem : u"db fight spell_parser shop quest"_s.split(u' '))
            readStem(stem, false);
        for (const QString &stem : {u"dg_triggers"_s, u"dg_scripts"_s}) {
            if (lacks("trig_types"))
                readStem(stem, false);
        }
        if (lacks("shop_bits"))
            readNamed(u"shop.h"_s, false);
        if (lacks("room_bits") || lacks("item_types") || lacks("dirs")
            || m_text.constants("ROOM_").isEmpty()) {
            for (const QString &path : std::as_const(m_paths))
                readFile(path, true);
        }
        return m_text;
    }

private:
    static QByteArrayList wantedNames()
    {
        QByteArrayList names{spellAssigner, mobLoader, fileLoader, oldRoomLoader};
        for (const Habitat &habitat : habitats)
            names.append(habitat.array);
        return names;
    }

    bool lacks(const char *array) const { return m_text.body(array).file.isEmpty(); }

    void readNamed(const QString &name, bool followsIncludes)
    {
        const auto found = std::ranges::find_if(m_paths, [&](const QString &path) {
            return QStringView(path).sliced(path.lastIndexOf(u'/') + 1).compare(name, Qt::CaseInsensitive)
                   == 0;
        });
        if (found != m_paths.end())
            readFile(*found, followsIncludes);
    }

    void readStem(const QString &stem, bool isCentral)
    {
        for (const QString &suffix : {u".h"_s, u".hpp"_s, u".cpp"_s, u".cc"_s, u".c"_s}) {
            const bool isHeader = suffix.startsWith(u".h");
            if (isHeader ? isCentral : stem != u"spells")
                readNamed(stem + suffix, isCentral);
        }
    }

    void readFile(const QString &path, bool followsIncludes)
    {
        constexpr qint64 largestFile = 4 << 20;
        constexpr int deepest = 40;
        QFile file(m_folder + u'/' + path);
        if (m_read.contains(path) || m_depth > deepest || m_bytesLeft < 0 || !file.open(QIODevice::ReadOnly))
            return;
        m_read.insert(path);
        const QByteArray bytes = file.read(std::min(file.size(), largestFile));
        m_bytesLeft -= bytes.size();
        ++m_depth;
        m_text.read(path, bytes, [&](const QString &name) {
            if (followsIncludes)
                readNamed(name.section(u'/', -1), true);
        });
        --m_depth;
    }

    QString m_folder;
    CText m_text;
    QStringList m_paths;
    QSet<QString> m_read;
    qint64 m_bytesLeft = 32 << 20;
    int m_depth = 0;
};

/// Lower case with hyphens, like the stock names. Empty for a placeholder.
QString tidied(const QString &spelling)
{
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    static const QRegularExpression placeholder(
        uR"(^(no-)?(un-?used|reserved?|free|spare|dont-?use|empty|undefined|num|count|last|top|max|r|)(-?\d*)$|^num-)"_s);
    const QString text = spelling.toLower().replace(u'!', u"no "_s).remove(u'\'');
    const QString name = text.split(gaps, Qt::SkipEmptyParts).join(u'-');
    return name.contains(placeholder) || spelling.endsWith(u'!') ? QString() : name;
}

/// Several lists can share a prefix. Each starts again from 0 or 1, and the one most like the stock list is
/// meant.
Spelt constantsOf(const CText &text, const Habitat &habitat)
{
    const QByteArrayView prefix(habitat.prefix);
    QList<QList<CText::Constant>> runs;
    for (CText::Constant one : text.constants(prefix)) {
        const bool isOther = (prefix == "ITEM_" && one.name.startsWith("ITEM_WEAR_"))
                             || (prefix.isEmpty() && meaningOfName(habitat.list, toText(one.name)) < 0);
        if (isOther)
            continue;
        if (runs.isEmpty() || runs.last().last().file != one.file
            || (one.value <= 1 && one.value >= 0 && one.value < runs.last().last().value))
            runs.emplace_back();
        one.name = one.name.sliced(prefix.size());
        runs.last().append(one);
    }
    const auto likeness = [&](const QList<CText::Constant> &run) {
        return std::ranges::count_if(run, [&](const CText::Constant &one) {
            return meaningOfName(habitat.list, toText(one.name)) >= 0;
        });
    };
    const auto best = std::ranges::max_element(runs, {}, likeness);
    if (best == runs.end() || likeness(*best) < 2)
        return {};
    const auto isBit = [](const CText::Constant &one) { return std::has_single_bit(quint64(one.value)); };
    const bool areMasks = habitat.mayBeMasks && 4 * std::ranges::count_if(*best, isBit) > 3 * best->size();
    Spelt spelt{.file = best->first().file};
    for (const CText::Constant &one : std::as_const(*best)) {
        const qint64 number = areMasks ? std::countr_zero(quint64(one.value)) : one.value;
        if ((!areMasks || isBit(one)) && !spelt.words.contains(number))
            spelt.words.insert(number, toText(one.name));
    }
    return spelt;
}

/// From the calls `spello(SPELL_ARMOR, "armor", ...)`.
Spelt spellsAssigned(const CText &text)
{
    const CText::Body body = text.body(spellAssigner);
    const CText::Tokens tokens(body.tokens);
    Spelt spelt{.file = body.file};
    for (size_t at = 0; at + 2 < tokens.size(); ++at) {
        const QList<CText::Tokens> given =
            tokens[at] == "spello" ? CText::listIn(tokens.subspan(at + 2)) : QList<CText::Tokens>();
        const auto name = CText::stringIn(given.value(1));
        if (const auto number = name ? text.valueOf(given.first()) : std::nullopt)
            spelt.words.insert(*number, *name);
    }
    return spelt;
}

/// From the loader's `if (t[0] == 2) ... = EX_ISDOOR | EX_PICKPROOF`, or the same as a `switch`.
Spelt doorsSetUp(const CText &text, const CText::Body &body)
{
    const CText::Tokens tokens(body.tokens);
    QMap<qint64, QStringList> bits;
    std::optional<qint64> kind;
    for (size_t at = 2; at + 1 < tokens.size(); ++at) {
        const CText::Token token = tokens[at];
        if (token == "case" || (token == "==" && tokens[at - 2] == "0"))
            kind = text.valueOf(tokens.subspan(at + 1, 1));
        else if (token == "if" || token == "else" || token == "break")
            kind.reset();
        else if (kind && token.startsWith("EX_"))
            bits[*kind].append(toText(token.sliced(3)));
    }
    Spelt spelt{{{0, u"none"_s}}, body.file};
    for (auto [number, words] : bits.asKeyValueRange()) {
        const bool isDoor = words.removeAll(u"ISDOOR"_s) > 0;
        words.sort();
        spelt.words.insert(number, !isDoor           ? words.join(u' ') + u" way"_s
                                   : words.isEmpty() ? u"door"_s
                                                     : words.join(u' '));
    }
    return bits.isEmpty() ? Spelt() : spelt;
}

Spelt stringsOf(const CText &text, const Habitat &habitat)
{
    const CText::Body body = text.body(habitat.array);
    if (habitat.list == List::Door)
        return doorsSetUp(text, body);
    const Spelt spelt{text.stringsIn(body.tokens), body.file};
    return habitat.list == List::Spell && spelt.words.isEmpty() ? spellsAssigned(text) : spelt;
}

/// From the function that the loader of mobiles turns letters into bits with.
std::optional<bool> shiftsAffects(const CText &text)
{
    const QList<CText::Token> tokens = text.body(mobLoader).tokens;
    if (tokens.contains("asciiflag_conv_aff"))
        return true;
    // Any other function of the game's own might do either.
    const auto isOwn = [](CText::Token token) {
        return token.startsWith("asciiflag") && token != "asciiflag_conv";
    };
    if (tokens.contains("asciiflag_conv") && std::ranges::none_of(tokens, isOwn))
        return false;
    return std::nullopt;
}

/// From the loader's `if (nr >= 99999) return;`.
int endingVnum(const CText &text)
{
    const QList<CText::Token> tokens = text.body(fileLoader).tokens;
    const auto test = std::ranges::search(tokens, std::array<CText::Token, 2>{"nr", ">="});
    const QList<CText::Tokens> limit = CText::listIn({test.end(), tokens.end()});
    const qint64 vnum = text.valueOf(limit.value(0)).value_or(0);
    return vnum > 0 && std::in_range<int>(vnum) ? int(vnum) : 0;
}

/// The number of each word, under a key that its other spellings share.
class Places
{
public:
    Places(List list, const Spelt &spelt) : m_list(list)
    {
        for (const auto &[number, word] : spelt.words.asKeyValueRange())
            m_numbers.insert(keyOf(word), number);
        m_numbers.remove(QString());
    }
    bool hasOnlyElsewhere(const QString &word, qint64 number) const
    {
        const QString key = keyOf(word);
        return m_numbers.contains(key) && !m_numbers.contains(key, number);
    }

private:
    QString keyOf(const QString &word) const
    {
        const int meaning = meaningOfName(m_list, word);
        return meaning < 0 ? tidied(word).remove(u'-') : u"#%1"_s.arg(meaning);
    }

    List m_list;
    QMultiHash<QString, qint64> m_numbers;
};

Term termOf(List list, const QString &string, const QString &constant, bool isOutOfStep)
{
    // Players read a liquid's string, and the code makes little use of its constant.
    if (list == List::Liquid && isOutOfStep && !string.isEmpty())
        return termOf(list, string, {}, false);
    const int byConstant = meaningOfName(list, constant);
    const int byString = isOutOfStep ? -1 : meaningOfName(list, string);
    const int meaning = byConstant >= 0 ? byConstant : byString;
    // Slots have whole phrases, and the window has its own words for directions.
    const bool prefersConstant = isOutOfStep || (list == List::Slot && !constant.isEmpty())
                                 || (list == List::Direction && meaning >= 0);
    if (const QString name = tidied(string); !prefersConstant && byString < 0 && !name.isEmpty())
        return {name, meaning, Term::Source};
    return {meaning >= 0 ? stockNames(list)[meaning] : tidied(constant), meaning, Term::Source};
}

Terms termsOf(List list, const Spelt &strings, const Spelt &constants)
{
    const Places ofStrings(list, strings);
    const Places ofConstants(list, constants);
    Terms terms;
    QSet<QString> taken;
    const qint64 last = std::max(strings.words.isEmpty() ? 0 : strings.words.lastKey(),
                                 constants.words.isEmpty() ? 0 : constants.words.lastKey());
    for (int number = 0; number <= std::min<qint64>(last, highestNamed); ++number) {
        const QString string = strings.words.value(number);
        const QString constant = constants.words.value(number);
        // A constant far beyond the others only happens to share their prefix.
        constexpr int widestGap = 3;
        if ((string.isEmpty() && constant.isEmpty())
            || (string.isEmpty() && list != List::Spell && number > terms.size() + widestGap))
            continue;
        Term term = termOf(list, string, constant,
                           ofConstants.hasOnlyElsewhere(string, number)
                               || ofStrings.hasOnlyElsewhere(constant, number));
        if (term.name.isEmpty() && term.meaning < 0)
            continue;
        if (!term.name.isEmpty() && taken.contains(term.name))
            term.name = constant.isEmpty() || taken.contains(tidied(constant))
                            ? u"%1-%2"_s.arg(term.name, QString::number(number))
                            : tidied(constant);
        taken.insert(term.name);
        terms.resize(number);
        terms.append(term);
    }
    if (list == List::Spell && !terms.isEmpty())
        terms.first() = {stockNames(list).first(), 0, Term::Source};
    return terms;
}

/// What a string of the scripts' engine is, by the code before it on its line. -1 for none of the topics.
int topicOfString(const QString &file, QByteArray code)
{
    if (code.replace(' ', "").replace('\t', "") == "{" && (file.contains(u"cmd") || !file.startsWith(u"dg_")))
        return file.contains(u"obj") ? ToObject : file.contains(u"wld") ? ToRoom : ToMob;
    if (code.endsWith("(var,") || code.contains("_VAR") || code.contains("add_var"))
        return ScriptVariables;
    return code.endsWith("(field,") ? ScriptFields : code.endsWith("(cmd,") ? ScriptStatements : -1;
}

QMap<QString, QStringList> scriptWordsIn(const QDir &folder)
{
    const auto isOfName = [](char byte) { return QChar::isLetterOrNumber(quint8(byte)) || byte == '_'; };
    QMap<QString, QStringList> words;
    for (const QString &name :
         folder.entryList(u"dg_*.c dg_*.cpp interpreter.c interpreter.cpp"_s.split(u' '), QDir::Files)) {
        QFile file(folder.filePath(name));
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(4 << 20) : QByteArray();
        for (qsizetype at = bytes.indexOf('"'); at >= 0; at = bytes.indexOf('"', at + 1)) {
            const QByteArray word = bytes.mid(at + 1, bytes.indexOf('"', at + 1) - at - 1).trimmed();
            const qsizetype start = lineStart(bytes, at);
            const int topic =
                std::ranges::all_of(word, isOfName) ? topicOfString(name, bytes.mid(start, at - start)) : -1;
            if (topic >= 0 && !word.isEmpty())
                words[scriptTopics[topic]].append(toText(word).toLower());
        }
    }
    std::ranges::for_each(words, [](QStringList &list) { list.removeDuplicates(); });
    return words.contains(scriptTopics[ScriptFields]) ? words : QMap<QString, QStringList>();
}

} // namespace

bool Lore::isStock() const
{
    static const QStringList alsoStock =
        u"fire-weapon missile trap identify script-inflicted dg-affect fire-breath gas-breath frost-breath acid-breath lightning-breath"_s
            .split(u' ');
    for (const auto &[list, learnt] : lists.asKeyValueRange()) {
        // CircleMUD's affects are one lower.
        const int offset = list == List::Affect && learnt.terms.first().meaning == 1 ? 1 : 0;
        if (list == List::Affect && shiftsAffects == (offset == 1))
            return false;
        for (int number = 0; const Term &term : learnt.terms) {
            const bool isInPlace =
                term.meaning == number++ + offset && stockNames(list).value(term.meaning) == term.name;
            if (!isInPlace && !term.name.isEmpty() && !alsoStock.contains(term.name))
                return false;
        }
    }
    return true;
}

QString usualSourceOf(const QString &worldFolder)
{
    const QString lib = QFileInfo(worldFolder).dir().dirName();
    return lib.startsWith(u"lib", Qt::CaseInsensitive) ? u"../../src"_s : QString();
}

Result<Lore> learnFrom(const QString &folder, const QString &worldFolder)
{
    if (!QFileInfo(folder).isDir())
        return refuse(
            Tr::tr("%1: there is no such folder. Name the one that holds the game’s source.").arg(folder));
    const QString named = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    const QString root = QFileInfo(named + u"/src"_s).isDir() ? named + u"/src"_s : named;
    SourceFiles files(root);
    const CText &text = files.read();
    Lore lore{QDir(worldFolder).relativeFilePath(root),
              {},
              shiftsAffects(text),
              endingVnum(text),
              text.body(oldRoomLoader).tokens.contains("fscanf")};
    for (const Habitat &habitat : habitats) {
        const Spelt strings = stringsOf(text, habitat);
        const Spelt constants = habitat.prefix ? constantsOf(text, habitat) : Spelt();
        const Terms terms = termsOf(habitat.list, strings, constants);
        QStringList from;
        for (const Spelt *spelt : {&strings, &constants}) {
            if (!spelt->words.isEmpty() && !from.contains(spelt->file))
                from.append(spelt->file);
        }
        if (terms.size() > 1)
            lore.lists.insert(habitat.list, {terms, from.join(u", ")});
    }
    if (lore.lists.isEmpty())
        return refuse(
            Tr::tr("%1: no file here has a list such as room_bits or sector_types. Name the folder that "
                   "holds the game’s constants.c.")
                .arg(folder));
    lore.scriptWords = scriptWordsIn(root);
    return lore;
}

} // namespace wj::circle
