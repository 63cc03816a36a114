#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <expected>
#include <functional>
#include <iterator>

namespace wj {

using namespace Qt::StringLiterals;

/// A value, or a sentence for the user that says why there is none.
template <typename T>
using Result = std::expected<T, QString>;

inline std::unexpected<QString> refuse(QString reason)
{
    return std::unexpected(std::move(reason));
}

/// What `make` gives for each item, in order. It may be a member, and `Into` may be QSet.
template <template <typename> class Into = QList, typename Items, typename Make>
auto mapped(const Items &items, Make make)
{
    Into<std::remove_cvref_t<decltype(std::invoke(make, *std::begin(items)))>> made;
    made.reserve(std::ssize(items));
    for (const auto &item : items)
        made << std::invoke(make, item);
    return made;
}

/// The translation context for code outside a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(wj::Tr)
};

} // namespace wj
