#include "core/circle/scripts/script.h"

namespace wj::circle::dg {

namespace {

/// As the server tells them: by how the line starts, some with a space. In the order of Statement::Type.
constexpr std::array<View, 11> keywords{"if ",  "elseif ", "else",  "end",  "while ", "switch ",
                                        "case", "default", "break", "done", "halt"};
/// From the loosest.
constexpr std::array<View, 14> signs{"||", "&&", "==", "!=", "<=", ">=", "<",
                                     ">",  "/=", "-",  "+",  "/",  "*",  "!"};

/// How long the bracket or quotation is that `text` starts with. Zero if nothing closes it.
qsizetype groupIn(View text)
{
    bool isQuoted = false;
    for (qsizetype at = 0, depth = 0; at < text.size(); ++at) {
        isQuoted = isQuoted != (text[at] == '"');
        depth += isQuoted ? 0 : int(text[at] == '(') - int(text[at] == ')');
        if (depth == 0 && !isQuoted)
            return at + 1;
    }
    return 0;
}

/// The first of the loosest operators, outside brackets and quotations. Empty if there is none.
View signIn(View text)
{
    View found;
    for (const View *loosest = signs.data() + signs.size(); !text.isEmpty();) {
        const auto fits = [&](View sign) { return sign.front() == text.front() && text.startsWith(sign); };
        const View *sign = isLetter(text.front()) ? loosest : std::find_if(signs.data(), loosest, fits);
        found = std::exchange(loosest, sign) == sign ? found : text.first(sign->size());
        const qsizetype step = text.front() == '(' || text.front() == '"' ? groupIn(text) : 1;
        text = text.sliced(step > 0 ? step : text.size());
    }
    return found;
}

/// Spaces inside a variable's brackets do not end it.
View firstWordOf(View text)
{
    text = text.trimmed();
    qsizetype end = 0;
    for (bool isInside = false; end < text.size() && !View(" \t\r").contains(text[end]);) {
        isInside = isInside != (text[end] == '%');
        end += isInside && text[end] == '(' ? std::max<qsizetype>(groupIn(text.sliced(end)), 1) : 1;
    }
    return text.first(end);
}

View upTo(View text, View stops)
{
    return {text.begin(), std::ranges::find_first_of(text, stops)};
}

class Parser
{
public:
    Script read(View text, int owner)
    {
        m_script.owner = owner >= 0 && owner <= int(Sort::Room) ? Sort(owner) : Sort::Unknown;
        for (qsizetype at = 0; at < text.size(); at = lineFrom(text, at).next) {
            if (const View line = lineFrom(text, at).in(text); !line.isEmpty())
                readLine({line.trimmed().begin(), line.end()});
        }
        std::ranges::sort(m_script.mentions, {}, [](const Argument &one) { return one.text.data(); });
        return std::move(m_script);
    }

private:
    int current() const { return int(m_script.statements.size()) - 1; }

    void readLine(View line)
    {
        constexpr qsizetype longest = 512; // the server breaks a longer one
        Statement &statement = m_script.statements.emplace_back(Statement{.line = line, .branch = m_branch});
        if (line.trimmed().isEmpty() || line.front() == '*' || line.size() > longest)
            return;
        const auto keyword = std::ranges::find_if(keywords, [&](View one) { return shortens(one, line); });
        statement.type = Statement::Type(keyword - keywords.begin());
        ++m_scope;
        if (statement.type == Statement::Call)
            return readCall(line, false);
        statement.rest = line.sliced(keyword->size()).trimmed();
        matchBlocks(statement);
        if (keyword->endsWith(' ')) {
            const int whole = readTerm(statement.rest, true);
            m_values.insert(current(), m_script.terms[whole].text);
        } else if (statement.type == Statement::Case
                   && !compare(m_values.value(statement.opener), statement.rest)) {
            doubtNumbers(statement.rest);
        }
    }

    /// The server matches each family of blocks by itself.
    void matchBlocks(Statement &statement)
    {
        using enum Statement::Type;
        QList<int> &open = statement.type <= End ? m_ifs : m_loops;
        if (statement.type == If || statement.type == While || statement.type == Switch)
            return open.append(m_branch = current());
        statement.opener = statement.type == Halt ? -1 : open.value(open.size() - 1, -1);
        if (statement.opener < 0 || statement.type == Break)
            return;
        const bool closes = statement.type == End || statement.type == Done;
        statement.branch = m_script.statements[statement.opener].branch;
        m_branch = closes ? statement.branch : current();
        if (closes)
            m_script.statements[open.takeLast()].closer = current();
    }

    void identify(Call &call) const
    {
        const View head = call.head;
        if (const qsizetype end = head.startsWith('%') ? head.indexOf('%', 1) : -1; end > 0) {
            const Word *own = wordNamed(Word::Command, head.sliced(1, end - 1), m_script.owner);
            const Word *word = own ? own : wordNamed(Word::Command, head.sliced(1, end - 1));
            call.word = word && word->isPortable ? word : nullptr;
            call.head = call.word ? head.first(end + 1) : head;
            return;
        }
        call.word = call.isTyped ? nullptr : wordNamed(Word::Statement, head);
        const qsizetype letter = head.size() < 2 ? -1 : ownerLetters.indexOf(char(head.front() | ' '));
        if (call.word || letter < 0)
            return;
        call.word = wordNamed(Word::Command, head.sliced(1), call.writtenFor = Sort(letter));
        if (call.word || call.isTyped || call.writtenFor != m_script.owner
            || m_script.owner == Sort::Character)
            return;
        const auto whole = std::ranges::find_if(allWords(), [&](const Word &word) {
            return word.type == Word::Command && word.suits(m_script.owner)
                   && shortens(head.sliced(1), word.name);
        });
        call.word = whole == allWords().end() ? nullptr : &*whole;
    }

    void readCall(View line, bool isTyped)
    {
        Call call{current(), firstWordOf(line), {}, nullptr, m_script.owner, isTyped, {}};
        identify(call);
        call.rest = {call.head.end(), line.end()};
        for (const View slot : call.word ? std::span(call.word->takes) : std::span<const QByteArray>()) {
            const Word &about = *wordNamed(Word::Argument, slot);
            View text = about.takesRest ? call.rest.trimmed() : firstWordOf(call.rest);
            while (!about.takesRest && slot != "name" && slot != "who" && !call.is("dg_affect")
                   && listNamed("fillers").has(text))
                text = firstWordOf({text.end(), line.end()});
            if (text.isEmpty())
                break;
            call.rest = {text.end(), line.end()};
            call.arguments.append(readArgument(call, {text, slot, about.gives}));
        }
        readVariables(call.word ? call.rest : line, m_scope);
        if (!call.word && (m_script.owner != Sort::Character || call.head.contains('%')))
            doubtNumbers(line);
        m_script.calls.push_back(call);
        const Argument last = call.arguments.value(call.arguments.size() - 1);
        if (last.slot == "script" || last.slot == "command")
            readCall(last.text, isTyped || last.slot == "command" || call.writtenFor == Sort::Character);
        else if (const Sort sort = m_script.sortAt(call[1]); call.arguments.value(0).slot == "name")
            m_locals.insert({call[0]}, m_locals.value({call[0]}, sort) == sort ? sort : Sort::Unknown);
    }

    /// What a thing, a door's value or a text is depends on the argument before it.
    Argument readArgument(const Call &call, Argument argument)
    {
        const auto &[text, slot, sort] = argument;
        const Argument before = call.arguments.value(call.arguments.size() - 1);
        if (slot == "thing" || slot == "value")
            argument.sort = shortens(before.text, "mobile") ? Sort::MobVnum
                            : shortens(before.text, "room") ? Sort::RoomVnum
                            : shortens(before.text, "object") || shortens(before.text, "key")
                                ? Sort::ObjectVnum
                                : sort;
        if (slot == "expression")
            readTerm(text, false);
        else if (slot != "script" && slot != "command")
            readVariables(text, m_scope);
        if (slot == "text" && before.sort == Sort::MobVnum)
            mention({firstWordOf(text), slot, Sort::RoomVnum});
        else if (slot == "text"
                     ? before.slot == "name"
                     : slot == "first" || slot == "last" || (slot == "thing" && sort == Sort::Text))
            doubtNumbers(text);
        else
            mention({firstWordOf(text.sliced(slot == "mobile" && text.startsWith('-') ? 1 : 0)), slot, sort});
        return argument;
    }

    /// Conditions are split first, and each operand is then filled in by itself.
    int readTerm(View text, bool isCondition)
    {
        const View sign = signIn(text = text.trimmed());
        // The server ignores what follows the bracket, such as `then`.
        const qsizetype group = sign.isEmpty() && text.startsWith('(') ? groupIn(text) : 0;
        if (group > 0 && !text.sliced(group).contains('%')) {
            const int inner = readTerm(text.sliced(1, group - 2), isCondition);
            m_script.terms[inner].isBracketed = true;
            return inner;
        }
        const int index = int(m_script.terms.size());
        m_script.terms.push_back({.statement = current(), .text = text, .sign = sign});
        if (sign.isEmpty()) {
            readVariables(text, isCondition ? ++m_scope : m_scope);
            doubtNumbers(text);
            return index;
        }
        const int left = readTerm({text.begin(), sign.begin()}, isCondition);
        const int right = readTerm({sign.end(), text.end()}, isCondition);
        m_script.terms[index].left = left;
        m_script.terms[index].right = right;
        const View one = m_script.terms[left].text, other = m_script.terms[right].text;
        if ((sign == "==" || sign == "!=") && (compare(one, other) || compare(other, one)))
            std::erase_if(m_script.doubts, [&](const Argument &doubt) {
                return doubt.text.data() == m_script.mentions.back().text.data();
            });
        return index;
    }

    /// Older games give a room's vnum for `%actor.room%`, so that is what a number beside it means.
    bool compare(View value, View number)
    {
        const Sort sort = m_script.sortAt(value) == Sort::Room ? Sort::RoomVnum : m_script.sortAt(value);
        return isNumber(number) && mention({number, "expression", sort});
    }

    void readVariables(View text, int scope)
    {
        for (qsizetype at = text.indexOf('%'); at >= 0; at = text.indexOf('%', at))
            at += text.sliced(at).startsWith("%%") ? 2 : readVariable(text.sliced(at), scope);
    }

    /// Returns its length.
    qsizetype readVariable(View text, int scope)
    {
        Variable variable{.statement = current(), .scope = scope, .name = upTo(text.sliced(1), "%.")};
        const Word *known = wordNamed(Word::Variable, variable.name);
        const Sort usual = !known ? Sort::Unknown : known->name == "self" ? m_script.owner : known->gives;
        variable.sort = m_locals.value({variable.name}, usual);
        View rest(variable.name.end(), text.end());
        while (rest.startsWith('.')) {
            FieldUse field{.name = upTo(rest.sliced(1), "%.("), .of = variable.sort};
            rest = {field.name.end(), text.end()};
            const qsizetype group = rest.startsWith('(') ? groupIn(rest) : 0;
            field.argument = group > 0 ? rest.sliced(1, group - 2) : rest.first(0);
            rest = {upTo(rest.sliced(group), "%.").end(), text.end()};
            variable.sort = field.of == Sort::Event ? readOwnField(variable.name, field) : readField(field);
            variable.fields.append(field);
        }
        variable.text = {text.begin(), rest.left(1).end()};
        m_script.variables.push_back(variable);
        for (const FieldUse &field : variable.fields)
            readVariables(field.argument, 0);
        return variable.text.size();
    }

    Sort readOwnField(View variable, const FieldUse &field)
    {
        if (isWord(variable, "people") || shortens("find", variable))
            mention({field.name, "room", Sort::RoomVnum});
        if (shortens("find", variable))
            mention({field.argument, "word", isWord(variable, "findmob") ? Sort::MobVnum : Sort::ObjectVnum});
        return isWord(field.name, "char") ? Sort::Character : Sort::Unknown;
    }

    /// Text may be someone's name, and then has their fields.
    Sort readField(FieldUse &field)
    {
        const Word *own = wordNamed(Word::Field, field.name, isThing(field.of) ? field.of : Sort::Unknown);
        field.word = own ? own : wordNamed(Word::Field, field.name, Sort::Text);
        if (!field.word || (isWord(field.name, "vnum") && !isThing(field.of))) {
            doubtNumbers(field.argument);
            return Sort::Unknown;
        }
        const View slot = field.word->takes.isEmpty() ? View("word") : View(field.word->takes.first());
        mention({field.argument.trimmed(), slot,
                 isWord(field.name, "contents") ? Sort::ObjectVnum : wordNamed(Word::Argument, slot)->gives});
        if (slot == "exit")
            return isWord(field.argument, "room")   ? Sort::Room
                   : isWord(field.argument, "vnum") ? Sort::RoomVnum
                   : isWord(field.argument, "key")  ? Sort::ObjectVnum
                                                    : Sort::Text;
        const bool isTest = field.word->gives > Sort::Unknown && !field.argument.isEmpty();
        return isTest ? Sort::Text : field.word->gives;
    }

    /// 65535 is none, as is 0 in a key or a comparison. A vnum that is read off something needs no help.
    bool mention(const Argument &one)
    {
        if (one.sort <= Sort::Unknown)
            return false;
        const Sort held = one.text.endsWith(".vnum%") ? one.sort : m_script.sortAt(one.text);
        if (one.text.contains('%') && (held == Sort::Unknown || held == Sort::Text))
            m_script.doubts.push_back(one);
        const int least = one.slot != "expression" && one.sort == Sort::RoomVnum && one.text == "0" ? 0 : 1;
        if (!isNumber(one.text) || one.text == "65535" || one.text.toInt() < least)
            return false;
        m_script.mentions.push_back(one);
        return true;
    }

    /// Those outside variables. Up to 100, a number is far more often a count or a delay.
    void doubtNumbers(View text)
    {
        for (bool isInside = false; !text.isEmpty();) {
            const View digits = digitsOf(text);
            isInside = isInside != (text.front() == '%');
            if (!isInside && digits.size() > 2 && digits.toInt() > 100)
                m_script.doubts.push_back({digits});
            text = text.sliced(std::max<qsizetype>(digits.size(), 1));
        }
    }

    Script m_script;
    QList<int> m_ifs, m_loops;
    int m_branch = -1, m_scope = 0;
    QHash<Name, Sort> m_locals; ///< one that is given several sorts has none
    QHash<int, View> m_values;  ///< that each opener tests
};

} // namespace

Sort Script::sortAt(View text) const
{
    const auto startOf = [](const Variable &one) { return one.text.data(); };
    const auto found = std::ranges::lower_bound(variables, text.data(), {}, startOf);
    const bool isAll = found != variables.end() && startOf(*found) == text.data() && found->text == text;
    return isAll ? found->sort : Sort::Unknown;
}

bool Script::alwaysPrecedes(int first, int second) const
{
    int branch = statements[second].branch;
    while (branch > statements[first].branch)
        branch = statements[branch].branch;
    return first < second && branch == statements[first].branch;
}

bool Script::goesOnAfter(int statement) const
{
    using enum Statement::Type;
    for (int next = statement + 1; next < std::ssize(statements) && statements[next].type != Halt; ++next) {
        const auto &[type, line, rest, opener, closer, branch] = statements[next];
        if (opener >= 0 && (type == ElseIf || type == Else || type == Break))
            next = std::max(next, statements[opener].closer);
        else if (type == Done ? opener >= 0 && statements[opener].type == While
                              : type != End && type != Case && type != Comment)
            return true;
    }
    return false;
}

Script readScript(View text, int owner)
{
    return Parser().read(text, owner);
}

View digitsOf(View text)
{
    return {text.begin(), std::ranges::find_if(text, [](char byte) { return byte < '0' || byte > '9'; })};
}

} // namespace wj::circle::dg
