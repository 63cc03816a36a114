#pragma once

#include <QByteArray>
#include <QtEndian>

namespace wj::records {

template <typename T>
void appendNumber(QByteArray &bytes, T number)
{
    const T stored = qToLittleEndian(number);
    bytes.append(reinterpret_cast<const char *>(&stored), sizeof(T));
}

/// The caller has checked that the bytes are there.
template <typename T>
T numberAt(QByteArrayView bytes, qsizetype offset)
{
    return qFromLittleEndian<T>(bytes.sliced(offset, sizeof(T)).data());
}

} // namespace wj::records
