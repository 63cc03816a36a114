#pragma once

#include "core/check/findings.h"
#include "core/circle/world/boot.h"

namespace wj::circle {

/// The problems of one of the game's files.
class FileFindings : public check::Findings
{
public:
    FileFindings(const World &world, DocumentId id, int limit = check::mostListed)
        : Findings(world, id, limit), m_file(fileOf(world, id)), m_catalog(catalogOf(world))
    {
    }

    const WorldFile &file() const { return m_file; }
    const Catalog &catalog() const { return m_catalog; }
    const Habits &habits() const { return m_catalog.habits(); }

    /// Names the form's row that holds these bytes.
    Problem &report(check::Rule rule, ByteRange range, const QString &message);
    void warn(QStringView rule, ByteRange range, const QString &message)
    {
        report({rule, Severity::Warning}, range, message);
    }
    /// An error in a game that runs tbaMUD's own code. Any other may have mended it.
    Problem &crashes(QStringView rule, ByteRange range, const QString &message)
    {
        return report({rule, habits().isTba() && habits().isStock() ? Severity::Error : Severity::Warning},
                      range, message);
    }
    /// A fix that adds a line before the one at `offset`.
    Fix addingLine(bool isSafe, qsizetype offset, const QByteArray &line) const;

protected:
    QString labelOf(int record) const override { return record < 0 ? QString() : m_file.key(record); }

private:
    const WorldFile &m_file;
    const Catalog &m_catalog;
};

/// Gives the findings of any file of the world.
using FindingsOf = std::function<FileFindings &(DocumentId)>;

void checkSlips(FileFindings &findings);
void checkVnums(FileFindings &findings);
void checkDoors(FileFindings &findings);
void checkObjects(FileFindings &findings);
void checkResets(FileFindings &findings);
/// The limits of the game's `zcheck` command, once for each field of a file.
void checkAdvice(FileFindings &findings);
void checkInPlay(FileFindings &findings);

/// The indexes, the order of the records, and what the server needs in order to start.
void checkLoading(const World &world, const FindingsOf &findingsOf);
void checkArrival(const World &world, const FindingsOf &findingsOf);
void checkShops(const World &world, const FindingsOf &findingsOf);
void checkCourse(const World &world, const FindingsOf &findingsOf);
void noteHabits(const World &world, const FindingsOf &findingsOf);

/// Why the server would stop, as far as these files and the world's loading go.
QStringList reasonsToStop(const World &world, const QList<DocumentId> &files);

const check::GameChecks &checks();

} // namespace wj::circle
