#include "core/dice/examples.h"

namespace wj::dice {

QList<Example> examples()
{
    return {{Tr::tr("Damage with advantage and criticals"),
             {u"let @r=2d20kh1; if(@r=20,2d8+3,if(@r+5>=15,d8+3,0))"_s}},
            {Tr::tr("The same attack against armour 10 to 20"),
             {u"if(d20+5>=@armour,2d6+3,0)"_s, u"if(d20+8>=@armour,d8+3,0)"_s},
             Varied{u"armour"_s, {10, 20}}},
            {Tr::tr("The better of two dice"), {u"max(d8!,d6!)"_s, u"d8!"_s}, {}, 4},
            {Tr::tr("A pool where ones cancel"), {u"5d10>=8f1"_s}, {}, 1},
            {Tr::tr("How many dice for three successes?"),
             {u"(@dice)d10>=8!"_s, u"(@dice)d10>=8"_s},
             Varied{u"dice"_s, {1, 15}},
             3},
            {Tr::tr("The middle of three dice"), {u"3d20dl1dh1"_s, u"d20"_s}},
            {Tr::tr("Three of a kind"), {u"alike(5d6)"_s}, {}, 3},
            {Tr::tr("Dice with faces of your own"), {u"3d{0,0,1,1,2,3}"_s}}};
}

} // namespace wj::dice
