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

} // namespace wj::circle
