#include "core/world/game.h"

#include "core/jar/values.h"
#include "core/world/pins.h"

#include <QRegularExpression>

namespace wj {

namespace {

std::unexpected<QString> unsupported()
{
    return refuse(Tr::tr("Worldjar cannot make this change in this kind of file. Make it in the source."));
}

} // namespace

QString Game::worldFolderOf(const QString & /*path*/) const
{
    return {};
}

bool Game::owns(const QString &path) const
{
    return path.endsWith(traits().zoneSuffix, Qt::CaseInsensitive);
}

Document::Role Game::roleOf(const QString & /*path*/, const QByteArray & /*bytes*/) const
{
    return Document::ZoneFile;
}

std::unique_ptr<RecordFile> Game::readCached(const Jar & /*jar*/) const
{
    return nullptr;
}

bool Game::isEnabled(const World & /*world*/, DocumentId /*zone*/) const
{
    return true;
}

void Game::prepare(World & /*world*/) const {}

ZoneFiles Game::zoneAround(const World & /*world*/, DocumentId file) const
{
    return {file, file, {file}};
}

QString Game::dialectOf(const World & /*world*/) const
{
    return {};
}

Edit Game::relist(const World & /*world*/, DocumentId /*from*/, DocumentId /*to*/) const
{
    return {};
}

std::optional<QJsonObject> Game::dump(const World & /*world*/, DocumentId /*file*/) const
{
    return std::nullopt;
}

QList<Field> Game::addableFields(const World & /*world*/, RecordAddress /*record*/) const
{
    return {};
}

QString Game::value(const World &world, RecordAddress record, const QString &field) const
{
    return world[record.document].records().text(record.record, field);
}

std::optional<QStringList> Game::valueNames(const World & /*world*/, RecordAddress /*record*/,
                                            const QString & /*field*/) const
{
    return std::nullopt;
}

QString Game::remark(const World & /*world*/, RecordAddress /*record*/) const
{
    return {};
}

QList<Way> Game::ways(const World & /*world*/, RecordAddress /*room*/) const
{
    return {};
}

QList<Direction> Game::stubs(const World & /*world*/, RecordAddress /*room*/) const
{
    return {};
}

QList<Holding> Game::contents(const World & /*world*/, RecordAddress /*holder*/) const
{
    return {};
}

RecordAddress Game::holderOf(const World & /*world*/, RecordAddress /*thing*/) const
{
    return {};
}

QList<Reference> Game::referencesTo(const World & /*world*/, DocumentId /*file*/,
                                    const QList<int> & /*records*/) const
{
    return {};
}

QList<DocumentId> Game::filesNamedBy(const World &world, RecordAddress record) const
{
    QList<DocumentId> files;
    for (const Way &way : ways(world, record))
        files.append(way.target.document);
    if (const Result<Pin> pin = pinOf(world, record))
        files.append(pin->map);
    return files;
}

Message Game::preview(const World &world, RecordAddress record) const
{
    return {{fold(outline(world, record).name) + u'\n', Phrase::Cyan},
            {fold(value(world, record, traits().proseField))}};
}

RecordDice Game::dice(const World & /*world*/, RecordAddress /*record*/) const
{
    return {};
}

Result<Edit> Game::set(const World &world, RecordAddress record, const QString &field,
                       const std::optional<QString> &text) const
{
    if (!text)
        return unsupported();
    return setExactly(world, {{record, field, *text}});
}

Result<Edit> Game::setExactly(const World & /*world*/, const QList<NewText> & /*texts*/) const
{
    return unsupported();
}

Result<Edit> Game::addField(const World & /*world*/, RecordAddress /*record*/,
                            const QString & /*field*/) const
{
    return unsupported();
}

Result<Edit> Game::rename(const World & /*world*/, RecordAddress /*record*/, const QString & /*key*/,
                          Uses /*uses*/) const
{
    return unsupported();
}

Result<Created> Game::create(const World & /*world*/, RecordAddress /*near*/, RecordKind /*kind*/) const
{
    return unsupported();
}

Result<Created> Game::duplicate(const World & /*world*/, RecordAddress /*record*/) const
{
    return unsupported();
}

Result<Edit> Game::remove(const World & /*world*/, DocumentId /*file*/, const QList<int> & /*records*/) const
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

QString Game::suggestZoneKey(const World & /*world*/, const QString &title) const
{
    static const QRegularExpression gap(uR"([^\p{L}\d]+)"_s);
    return values::keyword(QString(title).remove(gap));
}

Result<Edit> Game::createZone(const World & /*world*/, DocumentId /*file*/, const QString & /*key*/,
                              const QString & /*title*/, const QString & /*author*/) const
{
    return unsupported();
}

const check::GameChecks *Game::checks() const
{
    return nullptr;
}

const table::CellRules *Game::cellRules() const
{
    return nullptr;
}

std::shared_ptr<const balance::CombatRules> Game::makeCombatRules(const World & /*world*/) const
{
    return nullptr;
}

std::shared_ptr<play::PlayRules> Game::makePlayRules(const World & /*world*/) const
{
    return nullptr;
}

} // namespace wj
