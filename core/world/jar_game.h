#pragma once

#include "core/world/game.h"

namespace wj {

/// All that follows from a game being made of record jars: a zone is one file, a key is a Ref, and caches can
/// supply a file ready read.
class JarGame : public Game
{
public:
    virtual std::unique_ptr<RecordFile> readJar(const Jar &jar) const = 0;

    QString worldFolderOf(const QString & /*path*/) const override { return {}; }
    bool owns(const QString &path) const override;
    std::unique_ptr<RecordFile> read(const QString &path, const QByteArray &bytes) const override;
    void prepare(World & /*world*/) const override {}
    ZoneFiles zoneAround(const World &world, DocumentId file) const override;
    bool isEnabled(const World & /*world*/, DocumentId /*zone*/) const override { return true; }
    QString dialectOf(const World & /*world*/) const override { return {}; }
    Edit relist(const World & /*world*/, DocumentId /*from*/, DocumentId /*to*/) const override { return {}; }
    QJsonDocument dump(const World &world, DocumentId file) const override;

    Wording wording() const override;
    QList<DocumentId> filesNamedBy(const World &world, RecordAddress record) const override;
    QList<WrittenField> writtenFields(const World &world, const RecordFile &file, int record) const override;
    QString suggestZoneKey(const World &world, const QString &title) const override;
    const changes::Rules *mergeRules() const override { return nullptr; }
};

QJsonDocument dumpJar(const Jar &jar);

} // namespace wj
