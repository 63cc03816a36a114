#include "core/circle/edits/stocking.h"
#include "core/circle/edits/values.h"
#include "core/circle/rules/rules.h"
#include "core/circle/world/fit.h"
#include "core/circle/world/shops.h"

#include <QRegularExpression>

namespace wj::circle {

namespace {

/// The shop that pays most for a type of object, and the share of its cost that it pays.
struct Offer
{
    int shop = -1;
    double share = 0;
};

class ShopChecker
{
public:
    ShopChecker(FileFindings &findings, RecordAddress address)
        : m_findings(findings), m_world(findings.world()), m_address(address),
          m_shop(recordAt(m_world, address))
    {
    }

    void checkValues()
    {
        static const QRegularExpression twoWords(uR"([^\s[({|+&*^']\s+[^\s\])}|+&*])"_s);
        for (const Cell &cell : m_shop.cells()) {
            const QByteArrayView written = cell.range().in(m_shop.bytes());
            const bool isMessage = cell.column->isString() && cell.column->array && !written.isEmpty();
            if (cell.column->type == Column::Decimal)
                checkPrice(cell);
            else if (cell.column == &shop::buyWords && toText(written).contains(twoWords))
                fails(cell,
                      Tr::tr("With no | or & between these keywords, the keeper buys nothing of this type."));
            else if (isMessage && !isSoundMessage(*cell.column, toText(written)))
                m_findings.crashes(u"shop-message", cell.range(), crashIfEmpty(*cell.column, Kind::Shop));
            else if (isMessage && !written.trimmed().startsWith("%s"))
                m_findings.warn(u"shop-message", cell.range(),
                                Tr::tr("The keeper tells this to whoever its first word names, so the player "
                                       "gets no answer. Start it with %s."));
        }
        for (const size_t opens : {0, 2}) {
            if (m_shop.number(shop::hours[opens]) > m_shop.number(shop::hours[opens + 1]))
                fails(*m_shop.find(shop::hours[opens]),
                      Tr::tr(
                          "Hours do not run past midnight, so the shop never opens then. For the night, open "
                          "at 0 and again in the evening."));
        }
    }

    /// `first` is the shop that the server runs for this keeper.
    void checkKeeper(int first)
    {
        const QList<RecordAddress> loads = keeperLoads(m_world, m_shop);
        if (loads.isEmpty())
            return;
        const Cell &keeper = *m_shop.find(shop::keeper);
        const QList<int> rooms = listedIn(m_shop, shop::place);
        const auto isInShop = [&](RecordAddress load) {
            return rooms.contains(recordAt(m_world, load).vnum(reset::room));
        };
        const Record mobile = recordAt(m_world, bootOf(m_world)[loads.first()].thing);
        // Its scripts may walk it there, or load its goods.
        const bool isScripted = mobile.find(column::trigger);
        if (first != m_shop.vnum())
            fails(keeper,
                  Tr::tr("This mobile keeps shop %1 already, and the server runs only that.").arg(first));
        else if (rooms.isEmpty()
                 || (!isScripted && mobile.hasFlag(mob::bits, sentinelBit)
                     && std::ranges::none_of(loads, isInShop)))
            fails(keeper, Tr::tr("The keeper stays in none of the shop’s rooms, so nothing is sold."));
        else if (!isScripted)
            checkStock(loads);
    }

    void checkProducts(const QHash<int, Offer> &offers)
    {
        bool isResold = false;
        for (const auto &[cell, ware] : products()) {
            const int cost = ware.number(object::cost);
            const Offer offer = offers.value(ware.number(object::type));
            const double share = m_shop.written(shop::buyProfit).toDouble();
            if (cost <= 0)
                fails(*cell, Tr::tr("%1 costs nothing, so the keeper does not offer it.").arg(nameOf(*cell)));
            else if (share >= 0 && std::floor(cost * offer.share) > cost * share
                     && !ware.hasFlag(object::bits, noSellBit) && !std::exchange(isResold, true))
                m_findings.report(
                    {u"odd-shop", Severity::Info}, cell->range(),
                    Tr::tr("Shop %1 pays more for %2 than this one asks, so players can resell it "
                           "for ever.")
                        .arg(offer.shop)
                        .arg(nameOf(*cell)));
        }
    }

private:
    static constexpr int noSellBit = 16;

    Problem &fails(const Cell &cell, const QString &message)
    {
        return m_findings.report({u"odd-shop", Severity::Warning}, cell.range(), message);
    }
    QString nameOf(const Cell &product) const { return nameAndVnum(m_world, Kind::Object, vnumIn(product)); }

    QList<std::pair<const Cell *, Record>> products() const
    {
        QList<std::pair<const Cell *, Record>> found;
        for (const Cell &cell : m_shop.cells()) {
            if (cell.column != &shop::product)
                continue;
            if (const RecordAddress ware = m_findings.catalog().resolve(Kind::Object, vnumIn(cell));
                ware.isValid())
                found.append({&cell, recordAt(m_world, ware)});
        }
        return found;
    }

    void checkPrice(const Cell &price)
    {
        const QByteArrayView after = m_shop.bytes().sliced(price.end);
        if (after.size() > 1 && after[0] == ',' && isDigit(after[1]))
            m_findings
                .report({u"misread-value", Severity::Warning}, price.range(),
                        Tr::tr("The server stops reading at the comma, and takes this for %1. Write a point.")
                            .arg(toText(price.range().in(m_shop.bytes()))))
                .fix =
                m_findings.replacing(Tr::tr("Write %1").arg(u'.'), false, {price.end, price.end + 1}, ".");
        else if (price.range().in(m_shop.bytes()).toDouble() < 0)
            fails(price, Tr::tr("Below zero, the gold goes the wrong way."));
    }

    void checkStock(const QList<RecordAddress> &loads)
    {
        for (const auto &[cell, ware] : products()) {
            const auto lacksIt = [&](RecordAddress load) {
                return giftsOf(m_world, load, ware.vnum()).isEmpty();
            };
            if (!std::ranges::all_of(loads, lacksIt))
                continue;
            fails(*cell, Tr::tr("No reset gives the keeper %1, so it is not for sale.").arg(nameOf(*cell)))
                .fix = Fix{
                Tr::tr("Give the keeper its goods"), false,
                [id = m_world.idOf(m_address)](const World &now) { return stockShop(now, now.locate(id)); }};
        }
    }

    FileFindings &m_findings;
    const World &m_world;
    RecordAddress m_address;
    Record m_shop;
};

} // namespace

void checkShops(const World &world, const FindingsOf &findingsOf)
{
    const Catalog &catalog = catalogOf(world);
    if (catalog.habits().dialect() == Dialect::Derived)
        return;
    QList<Numbered> shops = catalog.loaded(Kind::Shop);
    shops.removeIf([&](const Numbered &one) {
        return misfitOf(catalog.habits(), fileOf(world, one.address.document), one.address.record);
    });
    QHash<int, int> firstShops;
    QHash<int, Offer> offers;
    for (const auto &[vnum, address] : std::as_const(shops)) {
        const Record shop = recordAt(world, address);
        firstShops.insert(shop.vnum(shop::keeper), firstShops.value(shop.vnum(shop::keeper), vnum));
        // No keeper pays more than it would ask.
        const double share =
            std::min(shop.written(shop::buyProfit).toDouble(), shop.written(shop::sellProfit).toDouble());
        for (const Block &trade : shop.blocks(Part::Trade)) {
            Offer &best = offers[shop.in(trade).number(shop::buys)];
            if (share > best.share && !shop.in(trade).find(shop::buyWords)
                && !keeperLoads(world, shop).isEmpty())
                best = {vnum, share};
        }
    }
    for (const Numbered &one : std::as_const(shops)) {
        ShopChecker checker(findingsOf(one.address.document), one.address);
        checker.checkValues();
        checker.checkKeeper(firstShops[recordAt(world, one.address).vnum(shop::keeper)]);
        checker.checkProducts(offers);
    }
}

} // namespace wj::circle
