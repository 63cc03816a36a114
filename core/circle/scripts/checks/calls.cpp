#include "core/circle/scripts/checks/inspection.h"

namespace wj::circle::dg {

namespace {

constexpr QStringView argumentRule = u"script-argument";

bool checkUnknown(const Inspection &it, const Call &call)
{
    const View head = call.head;
    const Sort owner = it.script.owner;
    const bool isMob = owner == Sort::Character;
    if (call.isTyped || head.contains('%') || wordNamed(Word::Keyword, head.left(head.indexOf('(')))
        || it.setting.has(int(owner), head, false) || it.setting.has(ScriptStatements, head, false))
        return false;
    static const QStringList players = mapped(listNamed("player-commands").words, toText);
    const auto isMeant = [&](const QString &one) {
        return one.startsWith(QLatin1StringView(head), Qt::CaseInsensitive);
    };
    if (isMob
        && (View("':").contains(head.front()) || it.setting.awaited.contains({head})
            || std::ranges::any_of(players, isMeant)
            || std::ranges::any_of(it.setting.source.value(scriptTopics[0]), isMeant)))
        return false;
    if (head.startsWith('#') || head.startsWith("//"))
        return it.warn(u"script-command", head.first(head.startsWith('#') ? 1 : 2),
                       Tr::tr("Only * starts a comment."), "*");
    QStringList known = isMob ? players : QStringList();
    for (const Word &word : allWords()) {
        if (word.type == Word::Command && word.suits(owner) && isWord(word.name, head))
            return it.warn(u"script-command", head, Tr::tr("Plain “%1” is no command."),
                           word.spelling(owner).toUtf8());
        if (word.type <= Word::Command && word.suits(owner))
            known.append(word.isPortable ? toText(ownerLetters.mid(int(owner), 1)) + toText(word.name)
                                         : word.spelling(owner));
    }
    // A game has hundreds of socials, many a letter away from a command. Each takes two words at most.
    const QString guess = check::nearest(toText(head), known);
    const bool isSwapped = std::ranges::is_permutation(guess, toText(head).toLower());
    const bool isNear = isSwapped || (head.size() > 4 && shortens(head.first(2), guess.toLatin1()));
    const bool mayBeSocial =
        isMob && std::ranges::all_of(head, isLetter) && call.rest.trimmed().count(' ') < 2;
    return (!mayBeSocial || isSwapped || (isNear && guess.startsWith(u'm')))
           && it.warnOfWord(u"script-unknown-command", head,
                            Tr::tr("Each line starts with a command, and this owner has no “%1”."),
                            isNear ? known : QStringList());
}

/// True if the command does not run.
bool checkOwner(const Inspection &it, const Call &call)
{
    constexpr QStringView rule = u"script-command";
    const Sort owner = it.script.owner;
    const Word *own = wordNamed(Word::Command, call.word->name, owner);
    const bool isPortable = call.head.startsWith('%');
    if (call.isTyped)
        return !it.setting.isStock
               || it.warn(rule, call.head,
                          Tr::tr("After “force” or a mobile’s “at”, only players’ commands work."));
    if (call.writtenFor != owner || (!own && call.word->type == Word::Command && it.setting.isStock))
        return it.warn(rule, call.head, Tr::tr("“%1” is for another kind of owner."),
                       own ? own->spelling(owner).toUtf8() : QByteArray());
    const bool isStatement = call.word->type == Word::Statement;
    const int topic = isStatement ? ScriptStatements : isPortable ? ScriptVariables : int(owner);
    return !it.setting.source.isEmpty()
           && !it.setting.has(topic, ownerLetters.mid(topic, 1).toByteArray() + call.word->name, true)
           && it.warn(u"script-unknown-command", call.head, Tr::tr("This game’s source has no “%1”."));
}

bool checkSpell(const Inspection &it, View text)
{
    const QByteArrayList parts = text.toByteArray().split('\'');
    const QByteArrayList spells = listNamed("aimed-spells").words + listNamed("other-spells").words;
    if (const View name = text.left(text.indexOf('%')).trimmed(); parts.size() < 2)
        return it.warn(argumentRule, name, Tr::tr("A spell’s name must be in single quotes."),
                       spells.contains(name) ? '\'' + name.toByteArray() + '\'' : QByteArray());
    const QByteArrayList words = parts[1].simplified().split(' ');
    const auto spell = std::ranges::find_if(spells, [&](const QByteArray &name) {
        return std::ranges::equal(words, name.split(' ').mid(0, words.size()), shortens);
    });
    if (!it.setting.isStock || parts[1].contains('%'))
        return false;
    if (spell == spells.end())
        return it.warnOfWord(argumentRule, text.sliced(parts[0].size() + 1, parts[1].size()),
                             Tr::tr("A script cannot cast “%1”."), mapped(spells, toText));
    const bool lacksTarget = listNamed("aimed-spells").has(*spell) && parts.value(2).trimmed().isEmpty();
    return lacksTarget && it.warn(argumentRule, text, Tr::tr("This spell needs a target, such as %actor%."));
}

/// A room's broadcasts go through `act`, and other messages through `sub_write`.
bool checkMessage(const Inspection &it, View text, bool readsDollars)
{
    const char escape = readsDollars ? '$' : '\\';
    if (std::ranges::find_first_of(text, View(readsDollars ? "$" : "~|^&*`")) == text.end())
        return false;
    QByteArray mended;
    bool isWrong = false;
    for (qsizetype at = 0; at < text.size(); mended += text[at++]) {
        const char next = at + 1 < text.size() ? text[at + 1] : ' ';
        if (text[at] == escape && at + 1 < text.size()
            && (!readsDollars || View("$nNmMsSeEoOpPaAtTFuU").contains(next))) {
            mended += text[at++];
        } else if (View(readsDollars ? "$" : "~|^&*`").contains(text[at]) && (readsDollars || next != '%')) {
            mended += escape;
            isWrong = isWrong || readsDollars || !isLetter(next) || (at > 0 && isLetter(text[at - 1]));
        }
    }
    const QString message = readsDollars ? Tr::tr("Here $ starts a code, and this one is logged as an error.")
                                         : Tr::tr("Each of ~ | ^ & * ` is shown as “it” or “someone”.");
    return isWrong && it.warn(u"script-message", text, message, mended);
}

/// Whether the server takes what is written out for this argument.
bool fitsSlot(const Inspection &it, const Call &call, const Argument &argument)
{
    const auto &[text, slot, sort] = argument;
    const Word &about = *wordNamed(Word::Argument, slot);
    const View unit = text.sliced(digitsOf(text).size());
    if (slot == "name")
        return !text.contains('.') && !listNamed("fillers").has(text);
    if (slot == "who")
        return !listNamed("openings").has(text);
    if (slot == "delay")
        return unit == text ? shortens("until ", text) : View("st").contains(unit.trimmed().left(1));
    if (!it.setting.isStock || slot == "trigger-or-name"
        || (slot == "place" && (it.script.owner != Sort::Room || call.is("at"))))
        return true;
    if (slot == "number" || sort > Sort::Unknown)
        return std::ranges::none_of(text.left(text.indexOf(' ')), isLetter);
    const auto fits = [&](View one) { return slot == "property" ? isWord(text, one) : shortens(text, one); };
    return about.words.isEmpty() || std::ranges::any_of(about.words, fits);
}

bool checkArgument(const Inspection &it, const Call &call, const Argument &argument)
{
    const auto &[text, slot, sort] = argument;

    if (slot == "spell")
        return checkSpell(it, text);
    if (slot == "message" || slot == "room-message")
        return it.setting.isStock
               && checkMessage(it, text, slot == "room-message" && it.script.owner == Sort::Room);
    if (slot == "format" && text.toByteArray().replace("%%%%", "").contains("%%")) // it goes to printf
        return it.warn(u"script-crash", text, Tr::tr("A percent sign in the log can crash the server."),
                       text.toByteArray().replace("%%", " percent"));
    if (slot == "format" && (text.contains("%speech%") || text.contains("%arg%") || text.contains("%cmd%")))
        return it.warn(u"script-crash", text, Tr::tr("A player who types % crashes the server here."));
    if (slot == "id" && isThing(it.script.sortAt(text)) && it.setting.isStock)
        return it.warn(argumentRule, text, Tr::tr("This needs an id, or it is logged as an error."),
                       text.chopped(1).toByteArray() + ".id%");
    if (text.contains('%') || fitsSlot(it, call, argument))
        return false;
    const Word &about = *wordNamed(Word::Argument, slot);
    const auto meant = std::ranges::find_if(about.words, [&](View one) { return shortens(one, text); });
    return it.warn(argumentRule, text,
                   Tr::tr("“%1” does not work here. The server needs %2.").replace(u"%2"_s, about.help),
                   meant == about.words.end() ? QByteArray() : *meant);
}

bool checkArguments(const Inspection &it, const Call &call)
{
    bool mayHoldMore = false; // as a variable can have several words
    for (const Argument &argument : call.arguments) {
        mayHoldMore =
            mayHoldMore || (argument.text.contains('%') && !isThing(it.script.sortAt(argument.text)));
        if (checkArgument(it, call, argument))
            return true;
    }
    const View rest = call.rest.trimmed();
    const bool isBlankLine = call.writtenFor == Sort::Character
                             && call.word->takes.value(call.arguments.size()).endsWith("message");
    if (call.arguments.size() < call.word->needs)
        return !mayHoldMore && !isBlankLine
               && it.warn(argumentRule, call.head,
                          Tr::tr("This needs more: %1").arg(call.word->usage(it.script.owner)));
    if (!rest.isEmpty() && View("+-*/").contains(rest.front()) && call.arguments.last().slot == "number")
        return it.warn(argumentRule, rest, Tr::tr("Only the first number counts. Use “eval” first."));
    if (!call.is("load") || call.arguments[1].sort != Sort::MobVnum || call[1].end() == call.rest.end()
        || !it.setting.isStock)
        return false;
    return it.warn(argumentRule, {call[1].begin(), call.rest.end()},
                   Tr::tr("No mobile loads if anything follows its vnum, even a space."),
                   call[2].isEmpty() ? call[1].toByteArray() : QByteArray());
}

} // namespace

void checkCalls(const Inspection &it)
{
    for (const Call &call : it.script.calls) {
        if (!call.word)
            checkUnknown(it, call);
        else if (!checkOwner(it, call))
            checkArguments(it, call);
    }
    const Catalog &catalog = catalogOf(it.world);
    for (QSet<QString> told; const auto &[text, slot, sort] : it.script.mentions) {
        const int vnum = it.trigger.grammar().loaded(text.toInt());
        if (!catalog.isWhole()
            || (slot == "zone" ? catalog.zoneOf(vnum) || !it.setting.isStock
                               : catalog.resolve(kindOf(sort), vnum).isValid()))
            continue;
        if (const QString name = mention(kindOf(sort), vnum); !told.contains(name))
            it.warn(u"missing-record", text, Tr::tr("The server cannot find %1.").arg(*told.insert(name)));
    }
}

} // namespace wj::circle::dg
