#pragma once

#include "core/text/result.h"

#include <QFileDevice>

namespace wj {

/// Refuses anything but a regular file of at most `limit` bytes, before reading any of it.
Result<QByteArray> readFile(const QString &path, qsizetype limit);

/// Refuses a read-only file, or one in a folder that cannot be written to or made.
Result<void> checkWritable(const QString &path);

/// A file's next content, safely on the disk under another name. It is dropped unless committed.
class StagedFile
{
public:
    enum class Access { Usual, OwnerOnly };
    /// Creates the folder. With a `model` that exists, the file gets its owner, group, mode and attributes.
    static Result<StagedFile> write(const QString &path, QByteArrayView bytes, const QString &model,
                                    Access access = Access::Usual);
    StagedFile(StagedFile &&other) noexcept;
    StagedFile &operator=(StagedFile &&other) noexcept;
    ~StagedFile();

    /// False if the file is not wholly like its model.
    bool hasModelsAttributes() const { return m_hasModelsAttributes; }
    /// Replaces the file in one step. A symbolic link stays, and what it points at is replaced.
    Result<void> commit();

private:
    explicit StagedFile(QString target) : m_target(std::move(target)) {}

    QString m_target;
    QString m_staged;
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
