#include "core/circle/scripts/checks/inspection.h"

namespace wj::circle::dg {

namespace {

constexpr QStringView variableRule = u"script-variable";

bool checkName(const Inspection &it, const Variable &variable)
{
    const View name = variable.name;
    const auto isGiven = [&](const Word *word) {
        const auto gives = [&](const Word *event) { return !event || event->has(word->name); };
        if (!word || word->type != Word::Variable)
            return word && word->isPortable;
        return word->owners.isEmpty() || std::ranges::any_of(it.events, gives);
    };
    const Word *word = wordNamed(Word::Variable, name);
    const bool isInTable = isGiven(word) || isGiven(wordNamed(Word::Command, name));
    if ((it.setting.isStock && word ? isInTable : it.setting.has(ScriptVariables, name, isInTable || word))
        || it.sets(name) || (it.setting.keeps(name) && !word))
        return false;
    if (name.isEmpty() || name.contains(' ') || !isLetter(name.front()))
        return it.warn(variableRule, variable.text.first(1),
                       Tr::tr("This % swallows the text after it. A percent sign is %%."),
                       isNumber({variable.text.data() - 1, 1}) ? "%%"_ba : QByteArray());
    if (word && it.setting.isStock)
        return it.warn(variableRule, name, Tr::tr("No event of this trigger sets “%1”, so it is empty."));
    QStringList known;
    for (const Word &one : allWords())
        known.append(isGiven(&one) ? toText(one.name) : QString());
    for (const Call &call : it.script.calls)
        known.append(call.arguments.value(0).slot == "name" ? toText(call[0]) : QString());
    return it.warnOfWord(u"script-unknown-variable", name,
                         Tr::tr("Nothing sets the variable “%1”, so it is empty."), known);
}

bool checkField(const Inspection &it, const Variable &variable, const FieldUse &field)
{
    const View name = field.name;
    const bool isStock = it.setting.isStock;
    const QList<Numbered> &rooms = catalogOf(it.world).loaded(Kind::Room);
    if (name.contains(' '))
        return it.warn(variableRule, variable.text, Tr::tr("This variable has no closing %."));
    if (field.of == Sort::Event)
        return isStock && isWord(variable.name, "global") && !rooms.isEmpty()
               && !recordAt(it.world, rooms.first().address).find(column::trigger)
               && it.warn(variableRule, variable.text,
                          Tr::tr("The world’s first room needs a trigger to keep these variables."));
    if (isStock && isWord(name, "global") && field.of != Sort::Object && field.of != Sort::Room)
        return it.warn(u"script-crash", name,
                       Tr::tr("This crashes the server. Use the variable’s name as the field."));
    if (isStock && field.word)
        return isWord(variable.name, "self") && &field == variable.fields.data()
               && field.word->owners == QList{Sort::Player}
               && it.warn(variableRule, name, Tr::tr("Only players have “%1”."));
    if (name.isEmpty() || it.setting.keeps(name)
        || it.setting.has(ScriptFields, name, !isStock && wordNamed(Word::Field, name)))
        return false;
    QStringList known;
    const Sort sort = isThing(field.of) ? field.of : Sort::Unknown;
    for (const Word &one : allWords())
        known.append(one.type == Word::Field && one.suits(sort) ? toText(one.name) : QString());
    return it.warnOfWord(u"script-unknown-field", name,
                         Tr::tr("This has no field “%1”, and no script stores one, so it is empty."), known);
}

} // namespace

void checkVariables(const Inspection &it)
{
    int faulty = -1;   // the percent signs after a fault may pair up wrongly
    int withText = -1; // the scope whose buffer for arguments is full, as the server never empties that
    for (const Variable &variable : it.script.variables) {
        faulty = variable.statement == faulty || checkName(it, variable) ? variable.statement : faulty;
        for (const FieldUse &field : variable.fields) {
            const bool takesText = !field.argument.isEmpty() || (field.word && !field.word->takes.isEmpty());
            if (variable.statement == faulty || checkField(it, variable, field))
                faulty = variable.statement;
            else if (variable.scope == withText && takesText && it.setting.isStock)
                it.warn(variableRule, field.name,
                        Tr::tr("“%1” also gets the argument before it. Use a line for each."));
            withText = field.argument.isEmpty() || variable.scope == 0 ? withText : variable.scope;
        }
    }
}

} // namespace wj::circle::dg
