#include "core/circle/scripts/checks/inspection.h"

namespace wj::circle::dg {

namespace {

/// The first statement from which the server's search for a `done` or a case runs off the end, or null.
const Statement *lostSearch(const std::vector<Statement> &lines)
{
    using enum Statement::Type;
    const auto opens = [&](int index) { return lines[index].type == While || lines[index].type == Switch; };
    const auto closes = [&](int index) { return shortens("don", lines[index].line); };
    // What `find_done` and `find_case` come to when they start to look at each line. Both stop at the last.
    const int last = int(lines.size()) - 1;
    std::vector<int> dones(last + 2, -1), cases = dones;
    dones[last] = cases[last] = last;
    const Statement *lost = nullptr;
    for (int index = last - 1; index >= 0; --index) {
        const int next = !opens(index) ? index + 1 : dones[index + 1] < 0 ? last + 1 : dones[index + 1] + 1;
        dones[index] = closes(index) ? index : dones[next];
        cases[index] = closes(index) || lines[index].type == Default ? index : cases[next];
        const Statement::Type type = lines[index].type;
        if (type == Switch ? cases[index + 1] < 0 : (type == While || type == Break) && dones[index + 1] < 0)
            lost = &lines[index];
    }
    return lost;
}

/// Where the block ends is clear only if it is not indented, and all the rest is.
void warnOfUnclosed(const Inspection &it, int index)
{
    const std::vector<Statement> &lines = it.script.statements;
    const QByteArray closer = lines[index].type == Statement::If ? "end" : "done";
    const QString message = Tr::tr("This block has no “%1”, so some lines may not run.").arg(toText(closer));
    const auto isUnder = [&](const Statement &one) {
        return one.opener == index || one.line.data()[-1] == ' ';
    };
    const qsizetype end = rangeIn(it.trigger, lines.back().line).end;
    const QByteArray added = lineEndingNear(it.trigger.bytes(), end) + closer;
    Problem &problem = it.findings.add({u"unclosed-block", Severity::Warning},
                                       rangeIn(it.trigger, lines[index].line), u"commands", message, {});
    problem.subject = u"commands %1"_s.arg(it.trigger.vnum());
    if (!isUnder(lines[index]) && std::all_of(lines.begin() + index + 1, lines.end(), isUnder))
        problem.fix =
            it.findings.replacing(Tr::tr("Add the line %1").arg(toText(closer)), false, {end, end}, added);
}

bool checkLabel(const Inspection &it, int index)
{
    using enum Statement::Type;
    constexpr QStringView rule = u"script-block";
    const std::vector<Statement> &lines = it.script.statements;
    const Statement &label = lines[index];
    if (label.opener < 0)
        return it.warn(rule, label.line, Tr::tr("No “switch” is open here, so the lines below always run."));
    if (label.rest.contains('%'))
        return it.warn(rule, label.rest, Tr::tr("A variable in a case never matches. Use “if”."));
    const Statement::Type before = lines[index - 1].type;
    return label.type == Default && it.script.owner != Sort::Character && (before == Call || before == Case)
           && it.warn(rule, label.line, Tr::tr("Running on into “default” is an error. Put “break” first."));
}

} // namespace

void checkBlocks(const Inspection &it)
{
    using enum Statement::Type;
    constexpr QStringView rule = u"script-block";
    const Statement *lost = lostSearch(it.script.statements);
    if (lost)
        it.warn(u"script-crash", lost->line,
                Tr::tr("A later block takes the “done” that this needs, which can crash the server."));
    bool hasFalseOpener = false; // which explains the lines that are left over
    for (int index = 0; const Statement &one : it.script.statements) {
        const View head = one.line.left(one.line.indexOf('(') + 1);
        if (!head.isEmpty() && one.type != Case && wordNamed(Word::Keyword, head.chopped(1)))
            hasFalseOpener = it.warn(rule, head, Tr::tr("The bracket needs a space before it."),
                                     head.chopped(1).toByteArray() + " (");
        else if (one.type == Else && shortens("if ", one.rest))
            it.warn(rule, {one.line.begin(), one.rest.begin() + 2},
                    Tr::tr("“%1” is a plain “else”, and its condition is ignored."), "elseif");
        else if (one.type == Else && !one.rest.isEmpty() && one.rest != "if" && !one.rest.startsWith('*'))
            it.warn(rule, one.rest, Tr::tr("The server ignores what follows “else” on its line."));
        else if (one.type >= ElseIf && one.type <= End && one.opener < 0 && !hasFalseOpener)
            it.warn(rule, one.line, Tr::tr("No “if” is open here, so the server logs this line as an error."),
                    one.type == End ? "* " + one.line.toByteArray() : QByteArray());
        else if ((one.type == Case || one.type == Default) && !hasFalseOpener)
            checkLabel(it, index);
        else if (one.closer < 0 && (one.type == If || (!lost && (one.type == While || one.type == Switch))))
            warnOfUnclosed(it, index);
        ++index;
    }
}

} // namespace wj::circle::dg
