#include "app/cli/command.h"
#include "core/balance/survey.h"
#include "core/text/lists.h"
#include "core/world/parallel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numeric>

namespace wj::cli {
namespace {

/// `REF`, or `FILE:REF` with the file's name less its suffix. A bare Ref is first sought in the file named.
template <typename Entry>
Result<RecordId> findListed(const OpenedWorld &opened, const QList<Entry> &all, const QString &wanted,
                            const QString &missing)
{
    QStringList spellings;
    RecordId found = RecordId::None;
    for (const Entry &entry : all) {
        const QString spelling =
            opened.world[entry.record.document].fileName().section(u'.', 0, -2) + u':' + entry.ref;
        if (wanted.compare(wanted.contains(u':') ? spelling : entry.ref, Qt::CaseInsensitive) != 0)
            continue;
        found = opened.world.idOf(entry.record);
        if (entry.record.document == opened.named)
            return found;
        if (!spellings.contains(spelling))
            spellings.append(spelling);
    }
    if (spellings.size() > 1)
        return refuse(Tr::tr("Several zones have a %1. Write one of %2.").arg(wanted, commaList(spellings)));
    if (spellings.isEmpty())
        return refuse(missing.arg(wanted));
    return found;
}

Result<balance::Question> kitAskedFor(const Call &call, const World &world)
{
    if (!call.options.isSet(u"kit"_s))
        return {};
    const QString name = call.options.value(u"kit"_s).simplified();
    const QList<kits::Kit> all = kits::read(world);
    for (const kits::Kit &kit : all) {
        if (kit.name.compare(name, Qt::CaseInsensitive) != 0)
            continue;
        if (!kit.lost.isEmpty())
            warn(balance::lostGearText(kit));
        return balance::questionFor(world, kit);
    }
    return refuse(all.isEmpty() ? Tr::tr("This world has no kits. Keep one in the Balance panel.")
                                : Tr::tr("There is no kit “%1”. There are: %2.")
                                      .arg(name, commaList(mapped(all, &kits::Kit::name))));
}

Result<balance::Survey> surveyAskedFor(const Call &call, const OpenedWorld &opened)
{
    const auto rules = opened.world.game().makeCombatRules(opened.world);
    if (!rules
        || (opened.named >= 0 ? rules->zoneName(opened.named).isEmpty()
                              : opened.world.documents(Document::ZoneFile).isEmpty()))
        return refuse(Tr::tr("There are no zones here. Name a zone, or a world’s folder."));
    Result<balance::Question> kit = kitAskedFor(call, opened.world);
    if (!kit)
        return refuse(kit.error());
    balance::Question &question = *kit;
    question.zone = opened.named;
    const qsizetype kitSize = question.gear.size();
    if (call.options.isSet(u"player"_s)) {
        const auto player = rules->careers().playerCalled(call.options.value(u"player"_s));
        if (!player)
            return refuse(player.error());
        question.player = *player;
    }
    if (call.options.isSet(u"as"_s)) {
        const auto mobile = findListed(opened, rules->mobiles(), call.options.value(u"as"_s),
                                       Tr::tr("There is no mobile %1."));
        if (!mobile)
            return refuse(mobile.error());
        question.mobile = *mobile;
    }
    for (const QString &ref : call.options.values(u"with"_s)) {
        const auto item =
            findListed(opened, rules->gear(), ref, Tr::tr("There is nothing to wear or wield called %1."));
        if (!item)
            return refuse(item.error());
        question.gear.insert(kitSize, *item);
    }
    auto survey = balance::Survey::of(opened.world, question);
    // What is asked for by name takes the place of a kit's gear.
    for (const RecordAddress item : survey ? survey->champion().unusedGear : QList<RecordAddress>()) {
        if (!question.gear.first(kitSize).contains(opened.world.idOf(item)))
            return refuse(Tr::tr("The fighter has nowhere left to put %1.")
                              .arg(opened.world[item.document].records().key(item.record)));
    }
    return survey;
}

/// On all cores, in order.
template <typename Work>
auto forEachIndex(qsizetype count, Work work)
{
    QList<qsizetype> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    return mapOnAllCores(indexes, work);
}

QJsonObject jsonOf(const balance::Listed &listed, const balance::FileNamer &nameOf)
{
    return {{u"file"_s, nameOf(listed.record.document)},
            {u"ref"_s, listed.ref},
            {u"name"_s, listed.name},
            {u"zone"_s, listed.zone}};
}

QString lineOf(const balance::Listed &listed)
{
    return u"%1: %2 %3"_s.arg(listed.zone, listed.ref, listed.name.simplified());
}

void printFights(const Call &call, const balance::Survey &survey, const QList<Result<balance::Fight>> &fights,
                 const balance::FileNamer &nameOf)
{
    if (call.options.isSet(u"csv"_s))
        return print(balance::fightsCsv(survey, fights, nameOf).chopped(1));
    QJsonArray objects;
    QStringList lines{
        survey.champion().figures, survey.rules().assumptions(),
        u"%1 %2 %3"_s.arg(Tr::tr("Win"), 8).arg(Tr::tr("Blows"), 7).arg(Tr::tr("Health left"), 12)};
    for (qsizetype index = 0; index < fights.size(); ++index) {
        const balance::Mobile &mobile = survey.mobiles()[index];
        QJsonObject object = jsonOf(mobile, nameOf);
        QStringList notes = mobile.notes;
        QString figures = u"%1"_s.arg(u"-"_s, 8).leftJustified(29);
        object[u"win"] = QJsonValue::Null;
        if (const Result<balance::Fight> &fight = fights[index]) {
            object[u"win"] = fight->win;
            object[u"blows"] = fight->blows;
            object[u"health_left"] = fight->healthLeft ? QJsonValue(*fight->healthLeft) : QJsonValue();
            figures = u"%1% %2 %3"_s.arg(100 * fight->win, 7, 'f', 2)
                          .arg(fight->blows, 7, 'f', 1)
                          .arg(fight->healthLeft ? QString::number(*fight->healthLeft, 'f', 1) : u"-"_s, 12);
        } else {
            object[u"reason"] = fight.error();
            notes.prepend(fight.error());
        }
        if (mobile.level)
            object[u"level"] = *mobile.level;
        object[u"notes"] = QJsonArray::fromStringList(mobile.notes);
        objects.append(object);
        lines.append(figures + u"  "_s + lineOf(mobile)
                     + (notes.isEmpty() ? QString() : u" (%1)"_s.arg(notes.join(u' '))));
    }
    if (call.options.isSet(u"json"_s))
        print(QJsonDocument(objects));
    else
        print(lines.join(u'\n'));
}

void printGains(const Call &call, const balance::Survey &survey, const QList<Result<double>> &gains,
                const balance::FileNamer &nameOf)
{
    if (call.options.isSet(u"csv"_s))
        return print(balance::gainsCsv(survey, gains, nameOf).chopped(1));
    QList<qsizetype> ranked(gains.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, std::greater(),
                             [&](qsizetype index) { return gains[index].value_or(-1); });
    QJsonArray objects;
    for (const qsizetype index : std::as_const(ranked)) {
        const balance::Gear &gear = survey.gear()[index];
        const Result<double> &gain = gains[index];
        QJsonObject object = jsonOf(gear, nameOf);
        object[u"gain"] = gain ? QJsonValue(*gain) : QJsonValue();
        object[u"where"] = gear.where();
        if (!gain)
            object[u"reason"] = gain.error();
        objects.append(object);
        if (!call.options.isSet(u"json"_s))
            print(u"%1  %2 (%3) %4"_s.arg(gain ? QString::asprintf("%+7.2f%%", 100 * *gain) : u"       -"_s,
                                          lineOf(gear), gain.error_or(gear.figures),
                                          gear.where().simplified()));
    }
    if (call.options.isSet(u"json"_s))
        print(QJsonDocument(objects));
}

Status showBalance(const Call &call)
{
    if (call.options.isSet(u"json"_s) && call.options.isSet(u"csv"_s))
        return fail(Tr::tr("Choose one of --json and --csv."), WrongUsage);
    if (call.options.isSet(u"as"_s) && call.options.isSet(u"player"_s))
        return fail(Tr::tr("Choose one of --as and --player."), WrongUsage);
    const QString &path = call.arguments[0];
    const auto opened = openWorld(path);
    if (!opened)
        return fail(opened.error());
    std::ranges::for_each(opened->skipped, warn);
    const Result<balance::Survey> survey = surveyAskedFor(call, *opened);
    if (!survey)
        return failIn(path, survey.error());
    if (const QString doubt = survey->rules().doubt(); !doubt.isEmpty())
        warn(doubt);
    const balance::FileNamer nameOf = [&](DocumentId id) { return shownPath(*opened, id, path); };
    const auto fights =
        forEachIndex(survey->mobiles().size(), [&](qsizetype index) { return survey->fight(index); });
    if (!call.options.isSet(u"gear"_s)) {
        printFights(call, *survey, fights, nameOf);
        return Done;
    }
    const auto benchmarks = survey->benchmarks(fights);
    printGains(
        call, *survey,
        forEachIndex(survey->gear().size(), [&](qsizetype index) { return survey->gain(index, benchmarks); }),
        nameOf);
    return Done;
}

} // namespace

QList<Command> balanceCommands()
{
    return {{u"balance"_s,
             u"PATH"_s,
             Tr::tr("Prints a new player’s chance against every mobile of a zone or a world."),
             {{u"with"_s, Tr::tr("Wears or wields this item. It may be repeated."), u"REF"_s},
              {u"player"_s, Tr::tr("Fights as a typical player, such as warrior:15."), u"CLASS:LEVEL"_s},
              {u"kit"_s, Tr::tr("Fights as the player of this kit, with its gear."), u"NAME"_s},
              {u"as"_s, Tr::tr("Fights as this mobile instead."), u"REF"_s},
              {u"gear"_s, Tr::tr("Ranks weapons and armour by what they add to the chance to win.")},
              {u"json"_s, Tr::tr("Prints JSON.")},
              {u"csv"_s, Tr::tr("Prints CSV.")}},
             showBalance}};
}

} // namespace wj::cli
