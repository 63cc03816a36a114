#include "app/widgets/percent.h"

#include "core/text/result.h"

#include <QLocale>

namespace wj {

QString percentText(double chance)
{
    const QLocale locale;
    if (chance > 0.99995 && chance < 1 - 1e-12)
        return u'>' + locale.toString(99.99, 'f', 2) + u'%';
    return (chance > 0 && chance < 0.0001 ? locale.toString(chance * 100, 'g', 2)
                                          : locale.toString(chance * 100, 'f', 2))
           + u'%';
}

QString winText(double chance)
{
    constexpr double least = 0.0001;
    return chance > 0 && chance < least ? u'<' + percentText(least) : percentText(chance);
}

} // namespace wj
