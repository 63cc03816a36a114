#pragma once

#include "core/wolfmud/zone/zone.h"
#include "core/world/document.h"
#include "core/world/jar_file.h"

namespace wj::wolfmud {

/// One of the game's jars, with its reading as a zone. That is worked out on first use, and outlives edits of
/// mere text and the digging of rooms.
class ZoneFile : public JarFile
{
public:
    using JarFile::JarFile;
    std::unique_ptr<RecordFile> clone() const override { return std::make_unique<ZoneFile>(*this); }
    QString label(int index) const override;
    int roomCount() const override;
    Applied apply(const Splices &splices) override;

    const Zone &zone() const;

private:
    /// An index from before some edits, and the one loose room by which it is out of date, if any.
    struct Basis
    {
        std::shared_ptr<const Zone::Index> index;
        int added = -1;
        int removed = -1;

        bool isCurrent() const { return added < 0 && removed < 0; }
        bool isSource(int record) const;
    };

    Basis m_basis;
    Lazy<Zone> m_zone;
};

/// For any of the game's jars. Valid until the document changes.
const Zone &zoneOf(const Document &document);

/// Whether a jar is a zone, or one of the game's other files.
Document::Role roleOfJar(const QString &path, const QByteArray &bytes);

} // namespace wj::wolfmud
