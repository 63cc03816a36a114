#include "core/proof/rules.h"
#include "core/proof/words.h"
#include "core/text/lists.h"

namespace wj::proof {
namespace {

/// A way of saying that one can leave in some directions, which it captures as `ways`.
struct Claim
{
    enum Kind {
        OnlyExits,
        Exits,
        Route, ///< a path that “leads up” is mostly just a slope, so only the compass counts
        Stairs,
    };
    Kind kind;
    QRegularExpression pattern;
};

/// In a pattern, a space stands for any white space, and `{name}` for one of the parts below.
QRegularExpression phrasePattern(QString pattern)
{
    static const QList<std::pair<QString, QString>> parts{
        {u"{ways}"_s, uR"((?<ways>(?:both |either )?{to}{way})"
                      uR"((?:(?:,? and |,? or |, |/| to (?={compass})){to}{way})*+)(?![-'’]))"_s},
        {u"{to}"_s, uR"((?:(?:off |out |back |away |on )?(?:to|towards?) (?:the|your) |back |off |on )?)"_s},
        {u"{way}"_s, uR"((?:{compass}|(?:up|down)(?:wards?)?\b))"_s},
        {u"{compass}"_s, uR"((?>(?:north|south)(?:-| )?(?:east|west)|north|south|east|west)(?:wards?)?\b)"_s},
        {u"{route}"_s,
         u"(?:path|pathway|trail|road|roadway|street|corridor|hall|hallway|passage|passageway|tunnel"
         "|alley|alleyway|lane|avenue|boulevard|track|walkway|way|bridge|cave|cavern|door|doorway"
         "|archway|opening|gate|stairs|staircase|stairway)s?"_s},
        {u"{leads}"_s, u"(?:continues?|continuing|leads?|leading|runs?|running|goes|go|going|heads?|heading"
                       "|extends?|stretch(?:es)?|turns|bends|curves|winds|branches|opens)"_s}};
    for (const auto &[name, part] : parts)
        pattern.replace(name, part);
    return QRegularExpression(pattern.replace(u' ', uR"(\s+)"_s), QRegularExpression::CaseInsensitiveOption);
}

const QList<Claim> &claims()
{
    static const QList<Claim> all{
        {Claim::OnlyExits,
         phrasePattern(
             uR"(\bonly (?:exits?|way out)(?: from here| here)? (?:is|are|lies?|leads?) {ways})"_s)},
        {Claim::Exits, phrasePattern(uR"(\bonly (?:\w+ )?(?:exits?|way out|way)(?: from here| here| to go)? )"
                                     uR"((?:is|are|lies?|leads?|seems to be|appears to be|being) {ways})"_s)},
        {Claim::Exits, phrasePattern(uR"(\bexits? (?:(?:is|are|lies?|leads?|leading|go|goes) )?{ways})"_s)},
        {Claim::Route,
         phrasePattern(uR"(\byou (?:can|may|could|must) (?:\w+ )?)"
                       uR"((?:go|head|travel|walk|continue|leave|move|return|proceed) {ways})"_s)},
        {Claim::Route, phrasePattern(uR"(\b{route} (?:(?:that|which|here|also|only|now|\w+ly) )?{leads} )"
                                     uR"((?:here |from here |further |straight |onwards? )?{ways})"_s)},
        // Whatever continues is taken to be what the player is in, unless it is only seen.
        {Claim::Route,
         phrasePattern(uR"(\b(?!(?:river|stream|creek|water|wall|fence|cliff|range)s?\b)\w+ )"
                       uR"((?:still )?continues (?:here |along |further |onwards? )?{ways})"_s)},
        {Claim::Route,
         phrasePattern(uR"(\b(?:door|doorway|archway)s? (?:is |lies |stands )?(?=to (?:the|your)){ways})"_s)},
        {Claim::Route,
         phrasePattern(uR"(\b(?:is|are) (?:an? )?(?:\w+ ){0,2}{route} (?=to (?:the|your)){ways})"_s)},
        {Claim::Route,
         phrasePattern(uR"(^\s*{ways}(?: of here)?,? (?:there )?(?:is|lies|you see|you can see) an? )"
                       uR"((?:\w+,? ){0,2}(?:{route}|exit)\b)"_s)},
        {Claim::Route, phrasePattern(uR"(^\s*(?=to ){ways},? (?:the|this) (?:\w+ )?{route} continues\b)"_s)},
        {Claim::Stairs, phrasePattern(uR"(\b(?:stairs|staircase|stairway|ladder) (?:leads?|leading|go|goes) )"
                                      uR"({ways}(?: from here)?\s*$)"_s)}};
    return all;
}

struct NamedWay
{
    Direction direction;
    QStringView word;
};

QList<NamedWay> waysNamedIn(QStringView text)
{
    static const QRegularExpression way = phrasePattern(uR"(\b{way})"_s);
    static const QRegularExpression padding(uR"(wards?$|[-\s])"_s, QRegularExpression::CaseInsensitiveOption);
    QList<NamedWay> ways;
    for (const auto &match : way.globalMatchView(text)) {
        if (const auto direction = directionFrom(match.captured().remove(padding)))
            ways.append({*direction, text.sliced(match.capturedStart(), match.capturedLength())});
    }
    return ways;
}

bool isOnCompass(const NamedWay &way)
{
    return !stepOf(way.direction).isNull();
}

/// Writers say northeast of a road that goes north and then east, and north of one that goes northeast.
bool isRoughly(Direction a, Direction b)
{
    return a == b || QPoint::dotProduct(stepOf(a), stepOf(b)) > 0;
}

/// Whether the sentence is about a way that is shut, gone or somewhere else.
bool isHedged(QStringView sentence, const QRegularExpressionMatch &match, Claim::Kind kind)
{
    static const QRegularExpression hedge = phrasePattern(
        uR"(\b(?:block\w*|collaps\w+|caved|cave-in|rubble|debris|barred|sealed|boarded|bricked|impassable|but)"
        uR"(|however|(?:al)?though|no|not|cannot|\w+n['’]t|once|used to|would|if|think|distance|distant|far|below)"
        uR"(|above|beyond|window|sign|map|says|reads)\b)"_s);
    // “The west gate” is a place, and not a way.
    static const QRegularExpression place = phrasePattern(
        uR"(^ (?:gate|wall|side|end|wing|tower|bank|part|corner|edge|entrance|road|of(?! here| you))s?\b)"_s);
    // “To the north, a hall runs east” is about another room, but “the north-south hall” is this one.
    static const QRegularExpression axis = phrasePattern(uR"(\b(?:north[-/]south|east[-/]west)\b)"_s);
    const QString before = sentence.first(match.capturedStart()).toString().remove(axis);
    const bool isElsewhere =
        kind != Claim::OnlyExits && std::ranges::any_of(waysNamedIn(before), isOnCompass);
    return isElsewhere || hedge.matchView(sentence).hasMatch()
           || place.matchView(sentence.sliced(match.capturedEnd(u"ways"))).hasMatch();
}

QString namesOf(const QList<Direction> &directions)
{
    return commaList(mapped(directions, longName));
}

std::optional<Note> judgeClaim(Claim::Kind kind, const QList<NamedWay> &named, const Surroundings &room,
                               QStringView text)
{
    const auto unnamed = [&](QList<Direction> exits) {
        exits.removeIf([&](Direction exit) {
            return std::ranges::any_of(named,
                                       [&](const NamedWay &way) { return isRoughly(way.direction, exit); });
        });
        return exits;
    };
    // In “down to the south” and “up and to the north”, the height is only the slope.
    static const QRegularExpression slope =
        phrasePattern(uR"(^(?: and)? (?:to|towards?) (?:the |your )?{compass})"_s);
    for (const NamedWay &way : named) {
        const bool isSlope =
            slope.matchView(text.sliced(offsetIn(text, way.word) + way.word.size())).hasMatch();
        const bool countsHeight = kind == Claim::Stairs || (kind != Claim::Route && !isSlope);
        const auto fits = [&](Direction other) { return isRoughly(way.direction, other); };
        if ((!isOnCompass(way) && !countsHeight) || std::ranges::any_of(room.exits + room.views, fits))
            continue;
        Note note{Rule::WrongDirection, offsetIn(text, way.word), way.word.size()};
        note.message =
            room.exits.isEmpty()
                ? Tr::tr("The text leads %1, but this room has no exits.").arg(longName(way.direction))
                : Tr::tr("The text leads %1, but no exit does. The exits are: %2.")
                      .arg(longName(way.direction), namesOf(room.exits));
        for (const Direction exit : unnamed(room.exits))
            note.suggestions.append(longName(exit));
        return note;
    }
    if (kind != Claim::OnlyExits || named.isEmpty() || unnamed(room.open).isEmpty())
        return std::nullopt;
    return Note{Rule::WrongDirection, offsetIn(text, named.first().word), named.first().word.size(),
                Tr::tr("The text says that there is no other way out, but exits also lead: %1.")
                    .arg(namesOf(unnamed(room.open)))};
}

std::optional<Note> judgeSentence(QStringView sentence, const Surroundings &room, QStringView text)
{
    for (const Claim &claim : claims()) {
        // A room with no way out is a trap, or a display, and its scenery is not meant to be walked.
        if (room.exits.isEmpty() && claim.kind != Claim::OnlyExits && claim.kind != Claim::Exits)
            continue;
        for (const auto &match : claim.pattern.globalMatchView(sentence)) {
            const QList<NamedWay> named =
                waysNamedIn(sentence.sliced(match.capturedStart(u"ways"), match.capturedLength(u"ways")));
            // “The only exit is west, or through the door to the north” names more than the pattern takes.
            const bool namesMore =
                claim.kind == Claim::OnlyExits && waysNamedIn(sentence).size() > named.size();
            auto note = judgeClaim(namesMore ? Claim::Exits : claim.kind, named, room, text);
            if (note && !isHedged(sentence, match, claim.kind))
                return note;
        }
    }
    return std::nullopt;
}

} // namespace

QList<Note> wrongDirections(const Passage &description, const Surroundings &room)
{
    constexpr qsizetype longestSentence = 1000;
    static const QRegularExpression sentences(u"[^.!?;]+"_s);
    static const QRegularExpression anyWay = phrasePattern(uR"(\b{way})"_s);
    const QStringView text = description.read;
    QList<Note> notes;
    for (const auto &match : sentences.globalMatchView(text)) {
        const QStringView sentence = text.sliced(match.capturedStart(), match.capturedLength());
        if (sentence.size() > longestSentence || !anyWay.matchView(sentence).hasMatch())
            continue;
        if (const auto note = judgeSentence(sentence, room, text))
            notes.append(*note);
    }
    return notes;
}

} // namespace wj::proof
