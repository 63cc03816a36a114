#pragma once

#include <QCoreApplication>
#include <QString>

#include <expected>

namespace wj {

using namespace Qt::StringLiterals;

/// A value, or a sentence for the user that says why there is none.
template <typename T>
using Result = std::expected<T, QString>;

inline std::unexpected<QString> refuse(QString reason)
{
    return std::unexpected(std::move(reason));
}

/// The translation context for code outside a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(wj::Tr)
};

} // namespace wj
