#include "core/table/arithmetic.h"

#include "core/world/rooms.h"

#include <QRegularExpression>

#include <cmath>

namespace wj::table {

namespace {

/// Only one of the two does anything.
struct Adjustment
{
    double factor = 1;
    double addend = 0;
};

std::optional<Adjustment> adjustmentIn(const QString &text)
{
    static const QRegularExpression form(uR"(^\s*([-+*/])=\s*(-?[0-9]{0,9}\.?[0-9]{1,6})\s*(%?)\s*$)"_s);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QChar sign = match.capturedView(1).front();
    const bool isPercent = match.capturedLength(3) > 0;
    const double amount = match.capturedView(2).toDouble() / (isPercent ? 100 : 1) * (sign == u'-' ? -1 : 1);
    if (sign == u'/')
        return amount == 0 ? std::nullopt : std::optional(Adjustment{1 / amount});
    return sign == u'*' ? Adjustment{amount} : isPercent ? Adjustment{1 + amount} : Adjustment{1, amount};
}

QString roundedText(double number, int places = 0)
{
    // The nudge rounds 50 × 1.15 up, as on paper. Adding zero drops the sign of -0.
    const double unit = std::pow(10, places);
    return QString::number(std::round(number * unit * (1 + 1e-15)) / unit + 0.0, 'f', places);
}

/// Nothing if `value` is no number.
std::optional<QString> adjusted(const QString &value, Adjustment by)
{
    static const QRegularExpression number(uR"(^[-+]?[0-9]{1,14}(?:\.([0-9]{0,6}))?$)"_s);
    static const QRegularExpression sum(uR"(^(-?[0-9]{1,14})\+([0-9]{1,14})$)"_s);
    static const QRegularExpression dice(uR"(^([0-9]{1,9})[dD]([0-9]{1,9})([-+][0-9]{1,9})?$)"_s);
    if (const auto match = number.match(value); match.hasMatch())
        return roundedText(value.toDouble() * by.factor + by.addend,
                           value.contains(u'.') ? std::max(2, int(match.capturedLength(1))) : 0);
    if (const auto match = sum.match(value); match.hasMatch())
        return roundedText(match.capturedView(1).toDouble() * by.factor + by.addend) + u'+'
               + roundedText(match.capturedView(2).toDouble() * by.factor);
    const auto match = dice.match(value);
    if (!match.hasMatch())
        return std::nullopt;
    // As many dice as comes nearest, and the bonus that makes the average right.
    const double count = match.capturedView(1).toDouble();
    const double meanOfDie = (match.capturedView(2).toDouble() + 1) / 2;
    const double mean = (count * meanOfDie + match.capturedView(3).toDouble()) * by.factor + by.addend;
    const double newCount = std::max(std::min(count, 1.0), std::round(count * by.factor));
    const QString bonus = roundedText(mean - newCount * meanOfDie);
    return roundedText(newCount) + u'd' + match.captured(2) + (bonus.startsWith(u'-') ? bonus : u'+' + bonus);
}

} // namespace

bool isArithmetic(const QString &text)
{
    return adjustmentIn(text).has_value();
}

Result<QList<NewText>> workedOut(const World &world, QList<NewText> cells)
{
    static const QRegularExpression sign(uR"(^\s*(?:[+*/]|-=))"_s);
    for (NewText &cell : cells) {
        if (!cell.text.contains(sign))
            continue;
        const Field column = cellField(world, cell.record, cell.field).value_or(Field());
        QString value = shownText(world, cell.record, cell.field).trimmed();
        const std::optional<Adjustment> by = adjustmentIn(cell.text);
        const bool isNumeric = column.type == Field::Number || adjusted(value, {});
        if (!by && isNumeric)
            return refuse(
                Tr::tr("To add, type +=5 or +=10%. There are also -=, *= and /=. To set a value, type "
                       "it with no sign but a minus."));
        if (!by)
            continue;
        // No armour counts as 0, but no exit is not one to room 0.
        if (value.isEmpty() && column.type == Field::Number && !column.isOwn && by->addend != 0)
            value = u"0"_s;
        const std::optional<QString> result = adjusted(value, *by);
        if (!result && !value.isEmpty())
            return refuse(
                Tr::tr("Nothing was changed. %1: “%2” is no number, so it cannot be added to or scaled.")
                    .arg(titleOf(world, cell.record), value));
        cell.text = result.value_or(QString());
    }
    return cells;
}

} // namespace wj::table
