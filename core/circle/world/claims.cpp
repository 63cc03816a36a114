#include "core/circle/world/claims.h"

#include <QHash>

namespace wj::circle {

namespace {

const QList<Claim> &allClaims()
{
    // clang-format off
    static const QList<Claim> claims{
        {Kind::Object, QT_TRANSLATE_NOOP("wj::Tr", "a bulletin board"), "board",
         {1226, 1227, 1228, 3096, 3097, 3098, 3099}, Claim::Board},
        {Kind::Object, QT_TRANSLATE_NOOP("wj::Tr", "a bank"), "bank|teller|cash|\\batm",
         {115, 334, 336, 3034, 3036, 3907, 10640, 10751, 25758}},
        {Kind::Room, QT_TRANSLATE_NOOP("wj::Tr", "a pet shop"), "\\bpet|aviary",
         {3031, 10738, 23281, 25722, 27155, 27616, 31523}, Claim::PetShop},
        {Kind::Mob, QT_TRANSLATE_NOOP("wj::Tr", "a guildmaster"), "master|teacher|trainer",
         {120, 121, 122, 123, 2556, 2559, 2562, 2564, 2800, 3020, 3021, 3022, 3023, 5400, 5401, 5402, 5403,
          11518, 25720, 25721, 25722, 25723, 25726, 25732, 27572, 27573, 27574, 27575, 27721, 29204, 29227,
          31601, 31603, 31605, 31607, 31609, 31611, 31639, 31641}},
        {Kind::Mob, QT_TRANSLATE_NOOP("wj::Tr", "a postmaster"), "post|mail",
         {110, 1201, 3010, 10412, 10719, 25710, 27164, 30128, 31510}},
        {Kind::Mob, QT_TRANSLATE_NOOP("wj::Tr", "a receptionist"), "reception|innkeeper|cryo",
         {1200, 3005, 3095, 5404, 27713, 27730}},
        {Kind::Mob, QT_TRANSLATE_NOOP("wj::Tr", "a character of a stock zone"), "mayor",
         {3105, 15000, 15001, 15003, 15004, 15005, 15006, 15007, 15008, 15009, 15010, 15011, 15012, 15013,
          15016, 15017, 15020, 15021, 15024, 15025, 15026, 15027, 15028, 15029}},
        // What spells make and use up, the stand-in that casts for scripts, and where donations go.
        {Kind::Mob, nullptr, nullptr, {1, 10, 11}},
        {Kind::Object, nullptr, nullptr, {10, 161}},
        {Kind::Room, nullptr, nullptr, {235, 3063, 5510}}};
    // clang-format on
    return claims;
}

} // namespace

const Claim *claimOn(Kind kind, int vnum)
{
    static const auto byVnum = [] {
        QHash<std::pair<Kind, int>, const Claim *> all;
        for (const Claim &claim : allClaims()) {
            for (const int claimed : claim.vnums)
                all.insert({claim.kind, claimed}, &claim);
        }
        return all;
    }();
    return byVnum.value({kind, vnum});
}

} // namespace wj::circle
