#include "core/circle/scripts/checks/inspection.h"

namespace wj::circle::dg {

namespace {

bool isCalled(const Record &thing, View word)
{
    const auto fits = [&](View keyword) { return shortens(word, keyword); };
    return std::ranges::any_of(thing.written(column::keywords).toByteArray().split(' '), fits);
}

bool checkEvent(const Inspection &it, const Word &event)
{
    constexpr QStringView rule = u"script-event";
    const int number = it.trigger.number(script::amount);
    const View argument = it.trigger.written(script::argument);
    const View written = it.trigger.find(script::amount) ? it.trigger.written(script::amount) : argument;
    if ((event.number == u"chance" && number <= 0) || (event.number == u"places" && number % 8 == 0)
        || (event.number == u"hour" && number > 23))
        return it.warn(rule, written,
                       Tr::tr("With this number, the trigger never runs on “%1”.").arg(toText(event.name)));
    if (!event.awaits.isEmpty() && argument.isEmpty())
        return it.warn(rule, argument, Tr::tr("This event needs an argument, or it only logs an error."));
    if (event.number == u"match" && it.script.owner == Sort::Character && number == 0 && argument == "*")
        return it.warn(rule, written, Tr::tr("On a mobile, * matches only if the number is not 0."));
    const bool returns = it.anyCall([](const Call &call) { return call.is("return"); });
    return event.awaits == u"command" && argument.startsWith('*') && !returns
           && it.warn(rule, argument, Tr::tr("Without “return 0”, this takes every command, even quit."));
}

bool isEndless(const Script &script, const Statement &loop)
{
    const auto leaves = [](const Statement &one) {
        return one.type == Statement::Halt || one.type == Statement::Break || one.line.contains("purge");
    };
    return loop.type == Statement::While && loop.closer >= 0 && !loop.rest.contains('%')
           && std::none_of(&loop, &script.statements[loop.closer], leaves);
}

struct Deed
{
    const Inspection &it;
    const Call &call;

    bool warn(const QString &message, QStringView rule = u"script-run") const
    {
        return it.warn(rule, it.script.statements[call.statement].line, message);
    }
    bool follows(View command, View argument = {}) const
    {
        return it.anyCall([&](const Call &one) {
            return one.is(command) && (argument.isEmpty() || one[0] == argument)
                   && it.script.alwaysPrecedes(one.statement, call.statement);
        });
    }
    bool anyOf(Kind kind, const std::function<bool(const Record &)> &holds) const
    {
        const auto recordOf = [&](const Numbered &one) { return recordAt(it.world, one.address); };
        return std::ranges::any_of(catalogOf(it.world).loaded(kind), holds, recordOf);
    }
    bool isOwner(Kind kind, int vnum) const
    {
        return it.setting.owners.contains(it.trigger.vnum(), catalogOf(it.world).find(kind, vnum));
    }

    /// In a way that the server does not notice: by a player's command, or along with its container.
    bool destroysItsObject() const
    {
        const View target = call.word ? call[0] : call.rest.trimmed();
        const bool isForced = call.isTyped && listNamed("destroying-commands").has(call.head);
        const auto holdsIt = [&](RecordAddress load) {
            const RecordAddress box =
                catalogOf(it.world).find(Kind::Object, recordAt(it.world, load).vnum(reset::container));
            return box.isValid() && isCalled(recordAt(it.world, box), target);
        };
        const auto isDestroyed = [&](RecordAddress owner) {
            if (shortens("%self.name", target) || isCalled(recordAt(it.world, owner), target))
                return isForced;
            return !isForced && std::ranges::any_of(bootOf(it.world).loadsOf(owner), holdsIt);
        };
        return (isForced || call.is("purge"))
               && std::ranges::any_of(it.setting.owners.values(it.trigger.vnum()), isDestroyed);
    }

    /// Its first argument is left out, or is a variable that a get trigger never has.
    bool namesNothing() const
    {
        const View name =
            call[0].size() > 2 && call[0].count('%') == 2 ? call[0].sliced(1).chopped(1) : View();
        return call[0].isEmpty()
               || (!name.isEmpty() && !name.contains('.') && !isWord(name, "self") && !isWord(name, "actor")
                   && !it.sets(name) && !it.setting.keeps(name));
    }
    /// A freed trigger has lost its vnum and its variables. The server crashes when it logs anything about
    /// it, or comes back to it.
    bool needsItsTriggerLater() const
    {
        const auto &statements = it.script.statements;
        QSet<int> later;
        for (int next = call.statement + 1; next < std::ssize(statements); ++next) {
            const Statement &one = statements[next];
            const bool opens = one.type == Statement::If || one.type == Statement::Switch;
            const bool parts = one.type == Statement::ElseIf || one.type == Statement::Else;
            if (one.type == Statement::While || (opens && one.closer < 0)
                || ((parts || one.type == Statement::End) && one.opener < 0))
                return true;
            if (parts && one.opener < call.statement)
                next = std::max(next, statements[one.opener].closer);
            later.insert(next);
        }
        static const QByteArrayList mayLog =
            QByteArray("wait global remote rdelete dg_affect dg_cast dg_letter makeuid extract").split(' ');
        const auto isUnknown = [](const FieldUse &field) { return field.of != Sort::Unknown && !field.word; };
        return it.anyCall([&](const Call &one) {
            return later.contains(one.statement) && one.word && mayLog.contains(one.word->name);
        }) || std::ranges::any_of(it.script.variables, [&](const Variable &one) {
                   return later.contains(one.statement) && std::ranges::any_of(one.fields, isUnknown);
               });
    }

    /// While a command goes through a list of things, or a reset equips this one, the server holds on to
    /// them.
    bool pullsThingsAway() const
    {
        constexpr int deadly = 100;
        const auto isEquipped = [&](RecordAddress owner) {
            return std::ranges::contains(bootOf(it.world).loadsOf(owner), 'E', [&](RecordAddress load) {
                return recordAt(it.world, load).letter();
            });
        };
        if (call.is("purge") && isWord(call[0], "%self%"))
            return (it.runsOn("wear") || it.runsOn("load"))
                   && std::ranges::any_of(it.setting.owners.values(it.trigger.vnum()), isEquipped);
        if (call.is("purge"))
            return it.runsOn("get") && namesNothing();
        return it.runsOn("drop")
               && ((call.isTyped && isWord(call.head, "drop") && isWord(call.rest.trimmed(), "all"))
                   || (call.is("damage") && isWord(call[0], "%actor%") && call[1].toInt() > deadly));
    }

    bool checkDoor() const
    {
        const auto isMeant = [&](const QString &one) { return shortens(call[1], one.toLatin1()); };
        const QStringList &ways = stockNames(List::Direction);
        const int way = int(std::ranges::find_if(ways, isMeant) - ways.begin());
        const RecordAddress room = catalogOf(it.world).resolve(Kind::Room, call[0].toInt());
        if (!isNumber(call[0]) || !room.isValid() || way == ways.size()
            || it.anyCall([](const Call &one) { return one.is("door") && shortens(one[2], "room"); }))
            return false;
        if (shortens(call[2], "purge"))
            return doorReset(it.world, room, way).isValid()
                   && warn(Tr::tr("Purging this exit disables its door’s reset, with an error in the log."));
        return !recordAt(it.world, room).block(Part::Exit, way)
               && warn(Tr::tr("This makes an exit to the world’s first room. Give it a “room” too."));
    }

    bool checkPurge() const
    {
        const auto isDue = [&](const Record &one) { return isOwner(Kind::Mob, one.vnum(quest::values[5])); };
        if (isWord(call[0], "%object%") && follows("wait") && it.script.statements[call.statement].branch < 0
            && anyOf(Kind::Quest, isDue))
            return warn(Tr::tr("A quest has taken this object already, so the purge logs an error."));
        return it.script.owner == Sort::Object && isWord(call[0], "%self%") && !follows("wait")
               && (it.runsOn("timer") || it.runsOn("random") || it.runsOn("leave")
                   || (it.runsOn("command") && follows("return", "0")))
               && warn(Tr::tr("The server uses the object after this, and may crash. Put “wait 1” first."));
    }

    bool check() const
    {
        const Sort owner = it.script.owner;
        const bool goesOn = it.script.goesOnAfter(call.statement);
        const QList<Numbered> &rooms = catalogOf(it.world).loaded(Kind::Room);
        const auto heeds = [](const Word *event) { return event && event->heedsReturn; };
        if (call.is("wait") && goesOn && it.events.size() == 1 && it.runsOn("death") && !follows("wait"))
            return warn(Tr::tr("The mobile is gone by the end of this wait, so the rest never runs."));
        if (call.is("return") && call[0] == "0" && std::ranges::any_of(it.events, heeds) && follows("wait")
            && !follows("return", "0"))
            return warn(Tr::tr("After a wait it is too late to call anything off. Put this first."));
        if (call.is("load") && it.runsOn("load") && it.script.statements[call.statement].branch < 0
            && isOwner(shortens(call[0], "mob") ? Kind::Mob : Kind::Object, call[1].toInt()))
            return warn(Tr::tr("Each copy that this loads runs the trigger again, and loads another."),
                        it.events.size() > 1 && it.setting.isStock ? u"script-crash" : u"script-run");
        if (!it.setting.isStock)
            return false;
        if (owner == Sort::Object && goesOn && destroysItsObject())
            return warn(Tr::tr("Going on after this crashes the server. Use %purge% %self%."),
                        u"script-crash");
        if (owner == Sort::Object && pullsThingsAway() && !follows("wait"))
            return warn(
                Tr::tr(
                    "This takes away what the server is still using, and can crash it. Put “wait 1” first."),
                u"script-crash");
        if (owner == Sort::Object && call.is("move") && call[0] == "all")
            return warn(Tr::tr("An object moves only itself. Sent to no room, it can crash the server."),
                        u"script-crash");
        if (call.is("wait") && goesOn && owner == Sort::Room && !rooms.isEmpty()
            && isOwner(Kind::Room, rooms.last().vnum) && !follows("wait"))
            return warn(Tr::tr("In the world’s last room, nothing runs after a wait. Add a room after it."));
        if (call.is("detach") && goesOn && (call[0] == "all" || call[0].toInt() == it.trigger.vnum())
            && isWord(call[1], "%self.id%"))
            return warn(Tr::tr("This frees the running trigger, which may crash the server. Put it last."),
                        needsItsTriggerLater() ? u"script-crash" : u"script-run");
        if (call.is("move") && owner == Sort::Room && call[0] != "all"
            && anyOf(Kind::Object, [&](const Record &one) { return isCalled(one, call[0]); }))
            return warn(Tr::tr("This also finds one elsewhere, or carried. Use %self.contents(VNUM)%."));
        return call.is("door") ? checkDoor() : call.is("purge") && checkPurge();
    }
};

} // namespace

void checkRunning(const Inspection &it)
{
    if (it.events.isEmpty() && it.setting.owners.contains(it.trigger.vnum()))
        it.warn(u"script-event", it.trigger.heading().in(it.trigger.bytes()),
                Tr::tr("This trigger has no event, so it never runs."));
    for (const Word *event : it.events) {
        if (event && it.script.goesOnAfter(-1))
            checkEvent(it, *event);
    }
    for (const Statement &one : it.script.statements) {
        if (isEndless(it.script, one))
            it.warn(u"script-run", one.line, Tr::tr("Nothing ends this loop, which fails after 100 rounds."));
    }
    for (const Call &call : it.script.calls)
        Deed{it, call}.check();
}

} // namespace wj::circle::dg
