#include "core/world/game.h"

namespace wj {

std::unexpected<QString> Game::unsupported()
{
    return refuse(Tr::tr("Worldjar cannot make this change in this kind of file. Make it in the source."));
}

std::optional<Field> Game::field(const World &world, RecordAddress record, const QString &name) const
{
    for (const Field &one : fields(world, record)) {
        if (one.name.compare(name, Qt::CaseInsensitive) == 0)
            return one;
    }
    return std::nullopt;
}

QString Game::value(const World &world, RecordAddress record, const QString &field) const
{
    return world[record.document].records().text(record.record, field);
}

RecordKinds Game::life(const World &world, RecordAddress room) const
{
    RecordKinds kinds;
    for (const Holding &held : contents(world, room)) {
        if (held.thing.isValid())
            kinds |= outline(world, held.thing).kind;
    }
    return kinds;
}

QList<Reference> Game::referencesTo(const World & /*world*/, DocumentId /*file*/,
                                    const QList<int> & /*records*/) const
{
    return {};
}

Message Game::preview(const World &world, RecordAddress record) const
{
    return {{fold(outline(world, record).name) + u'\n', Phrase::Cyan},
            {fold(value(world, record, traits().proseField))}};
}

Result<Created> Game::create(const World & /*world*/, RecordAddress /*near*/, RecordKind /*kind*/) const
{
    return unsupported();
}

Result<void> Game::canHold(const World & /*world*/, RecordAddress /*holder*/, RecordAddress /*thing*/) const
{
    return unsupported();
}

Result<Edit> Game::place(const World & /*world*/, RecordAddress /*thing*/, RecordAddress /*from*/,
                         RecordAddress /*to*/) const
{
    return unsupported();
}

Result<Edit> Game::setExit(const World & /*world*/, RecordAddress /*room*/, Direction /*direction*/,
                           RecordAddress /*target*/) const
{
    return unsupported();
}

Result<Created> Game::dig(const World & /*world*/, RecordAddress /*room*/, Direction /*direction*/) const
{
    return unsupported();
}

Result<Created> Game::addDoor(const World & /*world*/, RecordAddress /*room*/, Direction /*direction*/) const
{
    return unsupported();
}

Result<Edit> Game::createZone(const World & /*world*/, DocumentId /*file*/, const QString & /*key*/,
                              const QString & /*title*/, const QString & /*author*/) const
{
    return unsupported();
}

} // namespace wj
