#pragma once

#include "core/circle/world/catalog.h"

namespace wj::circle {

/// Splices for several files, all worked out from one state of the world.
class Patches
{
public:
    explicit Patches(const World &world) : m_world(world) {}

    /// One that lies inside another's range is dropped, as what it would change is gone.
    void add(DocumentId file, const Splices &splices) { m_splices[file] += splices; }
    void replace(DocumentId file, ByteRange range, QByteArrayView bytes);
    void remove(DocumentId file, ByteRange range) { m_splices[file].append({range, {}}); }
    /// Whole lines, with LF, which take the line ending that the file has there.
    void insert(DocumentId file, qsizetype offset, QByteArray lines);
    Edit edit() const;

private:
    const World &m_world;
    QMap<DocumentId, Splices> m_splices;
};

/// Refuses an edit that gives the server a new reason to stop, or puts vnums out of order. Every change that
/// the forms, the graph and the command line make goes through this.
Result<Edit> vetted(const World &world, const Result<Edit> &edit);
Result<Created> vetted(const World &world, const Result<Created> &created);

} // namespace wj::circle
