#pragma once

#include "core/store/leftovers.h"
#include "core/text/result.h"

namespace wj {

/// Refuses anything but a regular file of at most `limit` bytes, before reading any of it.
Result<QByteArray> readFile(const QString &path, qsizetype limit);

/// With every link followed, even if the file or some of its folders do not exist.
QString realPath(const QString &path);
/// Where a world's file really is, if a link leads it out of the world or into a hidden folder such as
/// `.git`. Otherwise empty.
QString placeOutside(const QString &root, const QString &path);
/// Refuses a path under `.worldjar` that is a link or passes through one. Such links come with a world that
/// was cloned, and may lead to any file.
Result<void> checkOwnPath(const QString &path);

/// Refuses a read-only file, one in a folder that cannot be written to or made, and what checkOwnPath() does.
Result<void> checkWritable(const QString &path);

/// A file's next content, safely on the disk under another name. It is dropped unless committed.
class StagedFile
{
public:
    enum class Access { Usual, OwnerOnly };
    /// Creates the folder. If there is no file yet, and `model` is of a link to these very bytes, that link
    /// is made again.
    static Result<StagedFile> write(const QString &path, QByteArrayView bytes,
                                    const std::optional<posix::Attributes> &model,
                                    Access access = Access::Usual);
    StagedFile(StagedFile &&other) noexcept;
    StagedFile &operator=(StagedFile &&other) noexcept;
    ~StagedFile();

    /// False if the file is not wholly like its model.
    bool hasModelsAttributes() const { return m_hasModelsAttributes; }
    const QString &temporaryPath() const { return m_staged.path; }
    /// Replaces the file in one step. A symbolic link stays, and what it points at is replaced.
    Result<void> commit();

private:
    explicit StagedFile(QString target) : m_target(std::move(target)) {}

    QString m_target;
    TemporaryName m_staged;
    bool m_hasModelsAttributes = true;
};

/// Replaces a file in one step, keeping its attributes where it may. On any failure the old file is
/// untouched.
Result<void> writeFile(const QString &path, QByteArrayView bytes);
/// The same, for a file that no other user may read, whatever the old one allowed.
Result<void> writePrivateFile(const QString &path, QByteArrayView bytes);
/// Writes over a file's own blocks, so that it keeps its links and owner. A failure may leave it torn.
Result<void> overwriteInPlace(const QString &path, QByteArrayView bytes);

/// Lets the same users read `copy` as can read `source`, or fewer. `top` is a folder above both.
void shareLike(const QString &source, const QString &copy, const QString &top);

/// Whether `path` lies inside `folder`, at any depth.
bool isInFolder(const QString &path, const QString &folder);

} // namespace wj
