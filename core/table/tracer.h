#pragma once

#include "core/table/rows.h"

#include <QSet>

/// Finds a record again in a later version of its world, in which it may have another key, file or text.
///
/// Its words say most: a name or prose that no other record had. Twins, whose words are the same, are told
/// apart by the routes to them from records that are not. A key counts only where the keys round it show that
/// nothing was renumbered. Where these disagree, the record is not found.
namespace wj::table {

/// Says which record a row of a sheet means.
class RowFinder
{
public:
    RowFinder(const World &world, const QList<DocumentId> &files);

    const Rows &rows() const { return m_rows; }
    /// `path` may be empty where the name alone is clear.
    Result<RecordAddress> find(const QString &path, const QString &name);
    const Result<DocumentId> &fileAt(const QString &path);

private:
    Result<DocumentId> seekFile(QString path) const;

    const World &m_world;
    Rows m_rows;
    QMap<QString, DocumentId> m_paths;
    QMultiHash<QString, RecordAddress> m_byName;
    QHash<std::pair<DocumentId, QString>, int> m_inFile;
    QHash<QString, Result<DocumentId>> m_sought;
};

/// What one record was like. Sheets store it, so its digests must stay as they are.
struct Trace
{
    /// What records of one kind may have in common, the closest likeness first.
    enum Likeness { Everything, Words, Name, Prose, LikenessCount };
    /// Some records, by their number and a digest of their keys.
    struct Roll
    {
        qint64 count = 0;
        quint32 keys = 0;
        bool operator==(const Roll &) const = default;
    };
    struct Route
    {
        quint32 start = 0; ///< a digest that only one record had
        QByteArray steps;
    };

    QString path;
    QString ref;
    std::array<quint32, LikenessCount> digests{}; ///< zero for a name or prose that is empty
    std::array<Roll, LikenessCount> alike;        ///< itself among them
    Roll file;
    quint32 rest = 0; ///< its kind, and the other cells that name no record
    quint32 ways = 0; ///< the directions in and out
    QList<Route> routes;
};

class Tracer
{
public:
    explicit Tracer(const World &world);

    Trace traceOf(RecordAddress record);
    /// Not valid if it is gone, or in doubt.
    RecordAddress find(const Trace &trace);
    /// Whatever has its file and ref now.
    RecordAddress atRef(const Trace &trace)
    {
        return m_finder.find(trace.path, trace.ref).value_or(RecordAddress());
    }

private:
    struct Node
    {
        RecordKind kind = RecordKind::Location;
        std::array<quint32, Trace::LikenessCount> digests{};
        std::optional<quint32> rest;
        quint32 ways = 0;
        QList<std::pair<char, RecordAddress>> steps; ///< to no record where there are several
        QList<Trace::Route> routes;
    };
    struct Family
    {
        Rows members;
        Trace::Roll roll;
    };
    void join(quint32 digest, RecordAddress record);
    void addStep(RecordAddress from, int step, RecordAddress to);
    void link();
    void findRoutes();
    /// Reading every cell is slow, so it waits until records of these words are asked about.
    void readRests(quint32 words);
    quint32 restOf(RecordAddress record);

    Rows byWords(const Trace &trace) const;
    Rows byRoutes(const Trace &trace) const;
    bool hasWordsOf(const Trace &trace, RecordAddress record) const;
    bool hasTheRestOf(const Trace &trace, RecordAddress record);
    bool hasKeptItsKey(const Trace &trace, RecordAddress record);

    const World &m_world;
    RowFinder m_finder;
    QHash<RecordAddress, Node> m_nodes;
    QHash<quint32, Family> m_families; ///< by the digest that they share
    QHash<DocumentId, Trace::Roll> m_files;
    QHash<DocumentId, QStringList> m_names;
    QHash<QString, bool> m_namesRecords; ///< by field
    QSet<quint32> m_restsRead;
    bool m_hasRoutes = false;
};

} // namespace wj::table
