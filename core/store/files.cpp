#include "core/store/files.h"

#include <QDir>
#include <QLocale>

namespace wj {

namespace {

constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

bool writeAndFlush(QFile &file, QByteArrayView bytes)
{
    // A full disk first cuts a write short, and gives its reason only on the next.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return posix::flushFile(file);
}

QString causeOf(const QFile &file)
{
    return file.error() == QFile::NoError ? posix::lastError() : file.errorString();
}

std::unexpected<QString> refuseToWrite(const QString &path, const QString &cause)
{
    return refuse(Tr::tr("%1: cannot be written: %2. Nothing on disk has changed.").arg(path, cause));
}

Result<void> commitStaged(Result<StagedFile> staged)
{
    return staged.and_then(&StagedFile::commit);
}

} // namespace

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

QString realPath(const QString &path)
{
    constexpr int mostLinks = 40; // they may run in a circle
    QFileInfo known(QFileInfo(path).absoluteFilePath());
    QString rest;
    for (int links = 0; !known.exists() && !known.isRoot();) {
        if (known.isSymLink() && ++links <= mostLinks) {
            known.setFile(QDir(known.dir().canonicalPath()).filePath(known.readSymLink()));
        } else {
            rest.prepend(u'/' + known.fileName());
            known.setFile(known.path());
        }
    }
    return QDir::cleanPath(known.canonicalFilePath() + rest);
}

QString placeOutside(const QString &root, const QString &path)
{
    const QDir top(realPath(root));
    QString real = realPath(path);
    const QString way = top.relativeFilePath(real);
    const bool staysIn = way == QDir(root).relativeFilePath(path) || !(u'/' + way).contains(u"/."_s);
    return staysIn ? QString() : real;
}

Result<void> checkOwnPath(const QString &path)
{
    const qsizetype top = (path + u'/').lastIndexOf(u"/.worldjar/");
    for (QFileInfo part(path); top >= 0 && part.filePath().size() > top + 1; part.setFile(part.path())) {
        if (part.isSymLink())
            return refuse(
                Tr::tr("%1 is a link to %2, and Worldjar never writes its own files through a link. "
                       "Remove the link, or put a copy in its place.")
                    .arg(part.filePath(), part.symLinkTarget()));
    }
    return {};
}

Result<void> checkWritable(const QString &path)
{
    if (auto own = checkOwnPath(path); !own)
        return own;
    const QFileInfo info(path);
    if (info.isDir())
        return refuse(Tr::tr("%1: this is a directory. Name a file.").arg(path));
    // Root, and replacing by rename, would succeed all the same, so the mark has to be honoured here.
    const bool isMarkedWritable =
        info.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
    if (info.exists() && !(isMarkedWritable && info.isWritable()))
        return refuse(
            Tr::tr("%1: the file is read-only. Allow writing, or save under another name.").arg(path));
    QFileInfo folder(QFileInfo(realPath(path)).path());
    while (!folder.exists() && !folder.isRoot())
        folder.setFile(folder.path());
    if (!folder.isDir() || !folder.isWritable())
        return refuse(Tr::tr("%1: this folder cannot be written to.").arg(folder.filePath()));
    return {};
}

Result<StagedFile> StagedFile::write(const QString &path, QByteArrayView bytes,
                                     const std::optional<posix::Attributes> &model, Access access)
{
    if (const auto writable = checkWritable(path); !writable)
        return refuse(writable.error());
    StagedFile staged(realPath(path));
    const QDir folder = QFileInfo(staged.m_target).dir();
    folder.mkpath(u"."_s);
    staged.m_staged = temporaryNameIn(folder.path());
    const bool wasLink = model && !model->link.isEmpty() && !QFileInfo(path).isSymLink();
    if (wasLink && readFile(folder.filePath(model->link), bytes.size()) == bytes
        && QFile::link(model->link, staged.m_staged.path))
        return staged;
    QFile file(staged.m_staged.path);
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered;
    if (!(model || access == Access::OwnerOnly ? file.open(mode, ownerOnly) : file.open(mode)))
        return refuseToWrite(path, causeOf(file));
    staged.m_hasModelsAttributes = !model || (posix::setAttributes(file, *model) && !wasLink);
    if (!writeAndFlush(file, bytes))
        return refuseToWrite(path, causeOf(file));
    return staged;
}

StagedFile::StagedFile(StagedFile &&other) noexcept
{
    *this = std::move(other);
}

StagedFile &StagedFile::operator=(StagedFile &&other) noexcept
{
    std::swap(m_target, other.m_target);
    std::swap(m_staged, other.m_staged);
    std::swap(m_hasModelsAttributes, other.m_hasModelsAttributes);
    return *this;
}

StagedFile::~StagedFile()
{
    if (!m_staged.path.isEmpty())
        QFile::remove(m_staged.path);
}

Result<void> StagedFile::commit()
{
    if (!posix::replaceFile(m_staged.path, m_target))
        return refuseToWrite(m_target, posix::lastError());
    m_staged = {};
    return {};
}

Result<void> writeFile(const QString &path, QByteArrayView bytes)
{
    return commitStaged(StagedFile::write(path, bytes, posix::attributesOf(path)));
}

Result<void> writePrivateFile(const QString &path, QByteArrayView bytes)
{
    return commitStaged(StagedFile::write(path, bytes, {}, StagedFile::Access::OwnerOnly));
}

Result<void> overwriteInPlace(const QString &path, QByteArrayView bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered)
        || !writeAndFlush(file, bytes) || !file.resize(bytes.size()) || !posix::flushFile(file))
        return refuse(Tr::tr("%1: cannot be written: %2.").arg(path, causeOf(file)));
    return {};
}

void shareLike(const QString &source, const QString &copy, const QString &top)
{
    const QFileInfo original(source);
    bool groupMayRead = original.permission(QFile::ReadGroup) && posix::copyGroup(source, copy);
    bool othersMayRead = original.permission(QFile::ReadOther | QFile::ReadGroup);
    for (QFileInfo folder(original.canonicalPath());
         !folder.isRoot() && folder != QFileInfo(top) && folder.exists(); folder.setFile(folder.path())) {
        const bool isOpenToAll = folder.permission(QFile::ExeOther | QFile::ExeGroup);
        othersMayRead = othersMayRead && isOpenToAll;
        groupMayRead = groupMayRead
                       && (isOpenToAll
                           || (folder.permission(QFile::ExeGroup) && folder.groupId() == original.groupId()));
    }
    QFile::Permissions permissions = ownerOnly;
    permissions.setFlag(QFile::ReadGroup, groupMayRead || othersMayRead);
    permissions.setFlag(QFile::ReadOther, othersMayRead);
    QFile::setPermissions(copy, permissions);
}

bool isInFolder(const QString &path, const QString &folder)
{
    return path.startsWith(folder)
           && (folder.endsWith(u'/') || QStringView(path).sliced(folder.size()).startsWith(u'/'));
}

} // namespace wj
