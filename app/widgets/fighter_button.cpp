#include "app/widgets/fighter_button.h"

#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/widgets/progress.h"
#include "core/balance/combat_rules.h"
#include "core/world/rooms.h"

namespace wj {
namespace {

Picker::Item pickerItemFor(const World &world, const balance::Listed &listed, RecordKind kind,
                           const QString &detail, const std::function<void(RecordId)> &take)
{
    return {icon(kind), printable(u"%1 %2 (%3)"_s.arg(listed.ref, listed.name, listed.zone)),
            printable(detail), [take, id = world.idOf(listed.record)] { take(id); }};
}

} // namespace

FighterButton::FighterButton(const QString &name, const World &world) : m_world(world)
{
    setAccessibleName(name);
    setIcon(wj::icon(RecordKind::Mobile));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, &FighterButton::choose);
    refresh();
}

RecordId FighterButton::mobile() const
{
    return isMobile(m_world, m_world.locate(m_mobile)) ? m_mobile : RecordId::None;
}

void FighterButton::setMobile(RecordId mobile)
{
    m_mobile = mobile;
    refresh();
}

void FighterButton::refresh()
{
    constexpr int roomForIcon = 40;
    const RecordAddress record = m_world.locate(mobile());
    const auto rules = m_world.game().makeCombatRules(m_world);
    const QString title =
        record.isValid() && rules
            ? printable(u"%1 (%2)"_s.arg(titleOf(m_world, record), rules->zoneName(record.document)))
            : tr("A new player");
    setText(withoutMnemonic(fontMetrics().elidedText(title, Qt::ElideRight, width() - roomForIcon)));
    setAccessibleDescription(title);
    setToolTip(plainToolTip(title + u'\n' + tr("Press to choose another fighter.")));
    setEnabled(rules != nullptr);
}

void FighterButton::resizeEvent(QResizeEvent * /*event*/)
{
    refresh();
}

void FighterButton::choose()
{
    const World world = m_world;
    QList<balance::Mobile> mobiles;
    runWithProgress(this, tr("Finding the mobiles…"),
                    [&](Progress &) { mobiles = world.game().makeCombatRules(world)->mobiles(); });
    const auto take = [this](RecordId mobile) {
        setMobile(mobile);
        emit chosen();
    };
    QList<Picker::Item> items{{{}, tr("A new player"), {}, [take] { take(RecordId::None); }}};
    for (const balance::Mobile &mobile : std::as_const(mobiles))
        items.append(pickerItemFor(world, mobile, RecordKind::Mobile,
                                   mobile.level ? tr("level %1").arg(*mobile.level) : QString(), take));
    new Picker(this, accessibleName(), Picker::among(items));
}

bool isMobile(const World &world, RecordAddress record)
{
    return record.isValid() && world[record.document].isZone()
           && outlineOf(world, record).kind == RecordKind::Mobile;
}

void pickGear(QWidget *parent, const World &world, const std::function<void(RecordId)> &take)
{
    const auto rules = world.game().makeCombatRules(world);
    if (!rules)
        return;
    QList<balance::Gear> all;
    runWithProgress(parent, Tr::tr("Finding the gear…"), [&](Progress &) { all = rules->gear(); });
    QList<Picker::Item> items;
    for (const balance::Gear &gear : std::as_const(all))
        items.append(pickerItemFor(world, gear, RecordKind::Item, gear.figures.left(36), take));
    new Picker(parent, Tr::tr("Weapon or armour"), Picker::among(items));
}

} // namespace wj
