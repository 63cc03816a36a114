#include "core/store/files.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>

namespace wj {

Result<QByteArray> readFile(const QString &path, qsizetype limit)
{
    const QFileInfo info(path);
    if (!info.exists())
        return refuse(Tr::tr("%1: there is no such file. Check the name.").arg(path));
    if (!info.isFile())
        return refuse(Tr::tr("%1: this is not an ordinary file. Name a file.").arg(path));
    if (info.size() > limit) {
        return refuse(
            Tr::tr("%1: at %2, this is past the limit of %3. Split it into smaller files.")
                .arg(path, QLocale().formattedDataSize(info.size()), QLocale().formattedDataSize(limit, 0)));
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return refuse(Tr::tr("%1: cannot be read: %2.").arg(path, file.errorString()));
    return bytes;
}

Result<void> checkWritable(const QString &path)
{
    const QFileInfo info(path);
    // Replacing by rename would succeed all the same, so the mark has to be honoured here.
    if (info.exists()
        && !info.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))
        return refuse(
            Tr::tr("%1: the file is read-only. Allow writing, or save under another name.").arg(path));
    if (info.exists() && !QFileInfo(info.canonicalPath()).isWritable())
        return refuse(Tr::tr("%1: this folder cannot be written to.").arg(info.canonicalPath()));
    return {};
}

Result<void> writeFile(const QString &path, QByteArrayView bytes)
{
    if (auto writable = checkWritable(path); !writable)
        return writable;
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    bool isGoing = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A full disk first cuts a write short, and gives its reason only on the next.
    while (isGoing && !bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        isGoing = written > 0;
        bytes = bytes.sliced(std::max<qint64>(written, 0));
    }
    if (!isGoing || !file.commit())
        return refuse(
            Tr::tr("%1: cannot be written: %2. Nothing on disk has changed.").arg(path, file.errorString()));
    return {};
}

bool isUtf16(QByteArrayView bytes)
{
    return bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF");
}

} // namespace wj
