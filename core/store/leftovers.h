#pragma once

#include "core/system/posix.h"

#include <QTemporaryDir>

#include <memory>

/// Temporary files and folders, and the clearing of those that a kill left. A folder with live ones is held,
/// and a hold ends with its process, so another Worldjar's work is never taken for a leftover.
namespace wj {

/// A name for a temporary file. The file is safe from clearing for as long as this lives.
struct TemporaryName
{
    QString path;
    std::shared_ptr<const posix::Hold> hold;
};
/// The first use of a folder also clears it.
TemporaryName temporaryNameIn(const QString &folder);
void clearTemporaryFiles(const QString &folder);

/// A private folder, `worldjar-run-*`, that goes with this object.
class RunFolder : public QTemporaryDir
{
public:
    RunFolder();
    ~RunFolder();

private:
    posix::Hold m_hold;
};

/// For the start of a program: this user's run folders, and what lies beside the journals.
void clearLeftovers();

} // namespace wj
