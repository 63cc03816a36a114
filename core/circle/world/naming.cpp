#include "core/circle/world/naming.h"

#include "core/jar/jar_edits.h"

#include <QDir>

#include <algorithm>

namespace wj::circle {

namespace {

constexpr QStringView sourceField = u"Source";
constexpr QStringView shiftField = u"ShiftsAffects";
constexpr QStringView endingField = u"EndingVnum";
constexpr QStringView strayField = u"SkipsStrayWords";

std::optional<List> listCalled(const QString &name)
{
    static const QHash<QString, List> lists = [] {
        QHash<QString, List> all;
        for (const List list : extensibleLists())
            all.insert(nameOfList(list).toUpper(), list);
        return all;
    }();
    const auto found = lists.constFind(name.toUpper());
    return found == lists.cend() ? std::nullopt : std::optional(*found);
}

Term termFor(const OwnName &own, Term::Origin origin)
{
    return {own.name.section(u'=', 0, 0).trimmed(), meaningOfName(own.list, own.name.section(u'=', -1)),
            origin};
}

void put(Terms &terms, int number, const Term &term)
{
    terms.resize(std::max<qsizetype>(terms.size(), number + 1));
    terms[number] = term;
}

/// The first record is the user's.
int sourceRecord(const Jar &jar)
{
    for (int record = 1; record < jar.size(); ++record) {
        if (jar[record].has(sourceField))
            return record;
    }
    return -1;
}

template <typename Visit>
void forEachRecord(const World &world, const QList<DocumentId> &files, Kind kind, Visit visit)
{
    for (const DocumentId id : files) {
        const WorldFile &file = fileOf(world, id);
        for (int index = 0; file.kind() == kind && index < file.size(); ++index)
            visit(file[index]);
    }
}

/// Where each of the first ten exits of each room leads. Empty for a world with no diagonals.
using Targets = QHash<int, std::array<int, compassPoints>>;
Targets targetsIn(const World &world, const QList<DocumentId> &files)
{
    Targets targets;
    if (std::ranges::none_of(files, [&](DocumentId id) {
            return std::ranges::contains(fileOf(world, id).reading().slips, Slip::Diagonal, &Slip::type);
        }))
        return targets;
    forEachRecord(world, files, Kind::Room, [&](const Record &room) {
        for (const Block &exit : room.blocks(Part::Exit)) {
            if (exit.number >= 0 && exit.number < compassPoints)
                targets[room.vnum()][exit.number] = room.in(exit).vnum(way::to);
        }
    });
    return targets;
}

/// Games number the four diagonals in any order. Exits that answer each other show which are opposite, and
/// one that cuts a corner shows where it points.
void guessDiagonals(Vocabulary &vocabulary, const Targets &targets, int leastVotes)
{
    using Order = std::array<int, 4>;
    // The two straight ways that each diagonal of tbaMUD's order lies between.
    constexpr std::array<std::pair<int, int>, 4> corners{{{0, 3}, {0, 1}, {2, 1}, {2, 3}}};
    std::array<Order, 4> answers{};
    std::array<Order, 4> cuts{};
    const auto step = [&](int room, int way) { return room > 0 ? targets.value(room)[way] : 0; };
    for (const auto &[room, exits] : targets.asKeyValueRange()) {
        for (int one = 0; one < 4; ++one) {
            const int to = exits[firstDiagonal + one];
            for (int other = 0; other < 4 && to > 0 && to != room; ++other) {
                const auto [first, second] = corners[other];
                answers[one][other] += int(step(to, firstDiagonal + other) == room);
                cuts[one][other] += int(step(exits[first], second) == to || step(exits[second], first) == to);
            }
        }
    }
    const auto votesFor = [&](const Order &order) {
        std::array<int, 3> votes{};
        for (int one = 0; one < 4; ++one) {
            votes[0] += answers[one][std::ranges::find(order, (order[one] + 2) % 4) - order.begin()];
            votes[1] += cuts[one][order[one]];
            votes[2] += order[one] == one ? 4 - one : 0;
        }
        return votes;
    };
    Order order{0, 1, 2, 3};
    const auto stock = votesFor(order);
    Order best = order;
    while (std::ranges::next_permutation(order).found)
        best = votesFor(order) > votesFor(best) ? order : best;
    const auto outvotes = [&](int kind) {
        return votesFor(best)[kind] >= std::max(leastVotes, 3 * stock[kind]);
    };
    if (!outvotes(0) && !outvotes(1))
        return;
    Terms terms = vocabulary.terms(List::Direction);
    for (int one = 0; one < 4; ++one) {
        const int meaning = firstDiagonal + best[one];
        terms[firstDiagonal + one] = {stockNames(List::Direction)[meaning], meaning, Term::Guess};
    }
    vocabulary.setTerms(List::Direction, terms);
}

/// How often each number stands where one meaning nearly always does.
struct Witness
{
    List list;
    int meaning;
    QMap<int, int> counts;
};

QList<Witness> witnessesIn(const World &world, const QList<DocumentId> &files)
{
    Witness standing{List::Position, standingPosition};
    Witness weapon{List::ObjectType, Weapon};
    Witness key{List::ObjectType, Key};
    Witness wielded{List::Slot, wieldSlot};
    QHash<int, int> types;
    forEachRecord(world, files, Kind::Mob, [&](const Record &one) {
        if (const Cell *position = one.find(mob::usualPosition))
            ++standing.counts[position->value];
    });
    forEachRecord(world, files, Kind::Object, [&](const Record &one) {
        const int type = types[one.vnum()] = one.number(object::type);
        if (one.hasFlag(object::wear, wieldBit))
            ++weapon.counts[type];
    });
    forEachRecord(world, files, Kind::Room, [&](const Record &one) {
        for (const Cell &cell : one.cells()) {
            if (cell.column == &way::key && types.contains(vnumIn(cell)))
                ++key.counts[types[vnumIn(cell)]];
        }
    });
    forEachRecord(world, files, Kind::Zone, [&](const Record &one) {
        if (one.letter() == 'E' && types.value(one.vnum(reset::object)) == Weapon)
            ++wielded.counts[one.number(reset::slot)];
    });
    return {standing, weapon, key, wielded};
}

/// Once the world contradicts one guess of a list, only those that it bears out are left.
void dropContradicted(Vocabulary &vocabulary, const QList<Witness> &witnesses)
{
    constexpr int many = 20;
    QMap<List, Terms> borneOut;
    QList<List> contradicted;
    for (const auto &[list, meaning, counts] : witnesses) {
        const auto most = std::ranges::max_element(counts);
        if (most == counts.end() || most.key() < 0 || most.key() > highestNamed
            || vocabulary.terms(list).value(meaning).origin != Term::Guess)
            continue;
        // A few sleepers are chance, but a number that tbaMUD lacks is not.
        const bool isTelling = *most >= many || most.key() >= stockNames(list).size();
        if (most.key() != meaning && isTelling && *most > 4 * counts.value(meaning))
            contradicted.append(list);
        else if (most.key() != meaning)
            continue;
        put(borneOut[list], most.key(), {stockNames(list)[meaning], meaning, Term::Guess});
    }
    for (const List list : std::as_const(contradicted))
        vocabulary.setTerms(list, borneOut[list]);
}

void markAsGuesses(Vocabulary &vocabulary)
{
    // Every game of the family has kept these.
    const QMap<List, int> kept{{List::Direction, firstDiagonal},
                               {List::Door, 3},
                               {List::DoorState, 3},
                               {List::ResetMode, 3},
                               {List::Temper, 2}};
    for (const List list : extensibleLists()) {
        Terms terms = vocabulary.terms(list);
        for (qsizetype number = kept.value(list); number < terms.size(); ++number)
            terms[number].origin = Term::Guess;
        vocabulary.setTerms(list, terms);
    }
}

void obey(Vocabulary &vocabulary, const OwnName &own)
{
    Terms terms = vocabulary.terms(own.list);
    Term term = termFor(own, Term::User);
    const Term old = terms.value(own.number);
    // A word of the user's own renames what is known. But nothing is written or followed by a guess that it
    // replaces.
    const bool isDecisive =
        own.list == List::Direction || (own.list == List::ObjectType && old.origin == Term::Guess);
    if (term.meaning < 0 && !own.name.contains(u'=') && !isDecisive)
        term.meaning = old.meaning;
    for (Term &other : terms) {
        const bool isOnlyOne = own.list == List::Direction || !own.name.contains(u'=');
        if (other.origin != Term::User && term.meaning >= 0 && other.meaning == term.meaning && isOnlyOne)
            other = {};
    }
    if (own.list == List::Direction && term.meaning >= 0)
        term.name = stockNames(own.list)[term.meaning];
    put(terms, own.number, term);
    vocabulary.setTerms(own.list, terms);
}

} // namespace

QString OwnName::field() const
{
    return nameOfList(list) + u'_' + QString::number(number);
}

std::optional<OwnName> ownNameIn(const QString &field, const QString &value)
{
    bool isNumber = false;
    const int number = field.section(u'_', 1).toInt(&isNumber);
    const auto list = listCalled(field.section(u'_', 0, 0));
    if (!list || !isNumber || number < 0 || number > highestNamed)
        return std::nullopt;
    return OwnName{*list, number, value.simplified()};
}

QString ownNameFor(List list, const Term &term)
{
    return meaningOfName(list, term.name) == term.meaning
               ? term.name
               : (term.name + u" = "_s + spellingOf(list, term.meaning)).trimmed();
}

std::optional<int> unheededLineOf(const World &world)
{
    static const QRegularExpression named(uR"(^\s*(\w+_\w+|Dialect|Encoding|Colour|\w+Texts)\s*:)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    const Jar jar = world.settings(dialectJarName);
    const QByteArray &bytes = jar.bytes();
    const int source = sourceRecord(jar);
    for (qsizetype at = contentStart(bytes); at < bytes.size() && jar.size() > 0;
         at = lineFrom(bytes, at).next) {
        const auto match = named.match(toText(lineFrom(bytes, at).in(bytes)));
        const int index = jar.recordAt(at);
        const auto record = jar[index];
        const bool isRead =
            index == 0 || index == source || !Grammar::fieldNamed(match.captured(1)).isEmpty();
        if (match.hasMatch() && !(isRead && record.has(match.captured(1))))
            return positionOf(bytes, at).line;
    }
    return std::nullopt;
}

void readSourceBeside(World &world)
{
    const QString usual = usualSourceOf(world.root());
    const Result<Lore> lore =
        usual.isEmpty() ? refuse({}) : learnFrom(QDir(world.root()).filePath(usual), world.root());
    world.setSurroundings(lore.value_or(Lore()));
}

std::optional<Lore> storedLore(const World &world)
{
    const Jar jar = world.settings(dialectJarName);
    const int record = sourceRecord(jar);
    if (record < 0)
        return std::nullopt;
    Lore lore{jar[record].value(sourceField).trimmed()};
    if (jar[record].has(shiftField))
        lore.shiftsAffects = jar[record].value(shiftField).trimmed() == u"yes";
    lore.endingVnum = jar[record].value(endingField).toInt();
    lore.skipsStrayWords = jar[record].value(strayField).trimmed() == u"yes";
    for (const auto &[field, value] : jar[record].values()) {
        if (const auto own = ownNameIn(field, value))
            put(lore.lists[own->list].terms, own->number, termFor(*own, Term::Source));
        else if (const auto list = listCalled(field))
            lore.lists[*list].from = value.simplified();
    }
    for (const QString topic : scriptTopics) {
        if (jar[record].has(topic))
            lore.scriptWords.insert(topic, jar[record].value(topic).simplified().split(u' '));
    }
    lore.lists.removeIf([](QMap<List, Lore::Learnt>::iterator one) { return one->terms.isEmpty(); });
    return lore;
}

std::optional<Lore> loreOf(const World &world)
{
    const Lore *beside = std::any_cast<Lore>(&world.surroundings());
    std::optional<Lore> stored = storedLore(world);
    if (beside && !beside->lists.isEmpty() && (!stored || stored->folder == beside->folder))
        return *beside;
    return stored;
}

Result<Edit> storeLore(const World &world, DocumentId jar, const std::optional<Lore> &lore)
{
    if (lore == storedLore(world))
        return Edit();
    Draft draft(world);
    if (draft.jar(jar).size() == 0)
        draft.apply(jar, insertRecord(draft.jar(jar), 0, {{u"Dialect"_s, u"automatic"_s}}));
    QList<NewField> fields;
    if (const int old = sourceRecord(draft.jar(jar)); old >= 0) {
        for (const QString &field : draft.jar(jar)[old].names()) {
            const auto isIt = [&](QStringView one) { return field.compare(one, Qt::CaseInsensitive) == 0; };
            if (std::ranges::none_of(std::array{sourceField, shiftField, endingField, strayField}, isIt)
                && !listCalled(field) && !ownNameIn(field, {}) && !std::ranges::contains(scriptTopics, field))
                fields.append({field, draft.jar(jar)[old].value(field).trimmed()});
        }
        draft.apply(jar, removeRecord(draft.jar(jar), old));
    }
    if (lore) {
        fields.prepend({sourceField.toString(), lore->folder});
        if (lore->shiftsAffects)
            fields.append({shiftField.toString(), *lore->shiftsAffects ? u"yes"_s : u"no"_s});
        if (lore->skipsStrayWords)
            fields.append({strayField.toString(), u"yes"_s});
        if (lore->endingVnum > 0)
            fields.append({endingField.toString(), QString::number(lore->endingVnum)});
        for (const auto &[topic, words] : lore->scriptWords.asKeyValueRange())
            fields.append({topic, words.join(u' ')});
        for (const auto &[list, learnt] : lore->lists.asKeyValueRange()) {
            fields.append({nameOfList(list), learnt.from});
            for (int number = 0; number < learnt.terms.size(); ++number) {
                if (const QString name = ownNameFor(list, learnt.terms[number]); !name.isEmpty())
                    fields.append({OwnName{list, number}.field(), name});
            }
        }
    }
    if (!fields.isEmpty())
        draft.apply(jar, insertRecord(draft.jar(jar), draft.jar(jar).size(), fields));
    return draft.result();
}

Vocabulary vocabularyFrom(const World &world, const QList<DocumentId> &files, bool isDerived,
                          const QList<OwnName> &ownNames)
{
    // A stock world has to show three pairs of exits before its diagonals are doubted.
    constexpr int votesAgainstStock = 6;
    Vocabulary vocabulary;
    const std::optional<Lore> lore = loreOf(world);
    const bool isStock = !isDerived && (!lore || lore->isStock());
    if (!isStock)
        markAsGuesses(vocabulary);
    if (!isStock && lore) {
        for (const auto &[list, learnt] : lore->lists.asKeyValueRange())
            vocabulary.setTerms(list, learnt.terms);
        vocabulary.setShiftsAffects(lore->shiftsAffects);
    }
    const auto isLearnt = [&](List list) { return lore && lore->lists.contains(list); };
    if (!isLearnt(List::Direction))
        guessDiagonals(vocabulary, targetsIn(world, files), isStock ? votesAgainstStock : 2);
    if (!isStock && !(isLearnt(List::Position) && isLearnt(List::ObjectType) && isLearnt(List::Slot)))
        dropContradicted(vocabulary, witnessesIn(world, files));
    for (const OwnName &own : ownNames)
        obey(vocabulary, own);
    return vocabulary;
}

} // namespace wj::circle
