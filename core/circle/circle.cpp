#include "core/circle/circle.h"

#include "core/circle/room_file.h"

#include <QDir>

namespace wj::circle {

namespace {

constexpr int startVnum = 3001;
/// By the number after an exit's `D`.
constexpr std::array directionsByNumber{
    Direction::North, Direction::East,      Direction::South,     Direction::West,      Direction::Up,
    Direction::Down,  Direction::NorthWest, Direction::NorthEast, Direction::SouthEast, Direction::SouthWest};

const RoomFile &roomsOf(const Document &document)
{
    return dynamic_cast<const RoomFile &>(document.records());
}

/// An exit to -1 or 0 is only a view.
bool isWayOut(const ExitSpan &exit)
{
    return exit.target > 0 && exit.direction < std::ssize(directionsByNumber);
}

RecordAddress findRoom(const World &world, DocumentId near, int vnum)
{
    if (const int room = roomsOf(world[near]).find(vnum); room >= 0)
        return {near, room};
    for (const DocumentId file : world.documents(Document::ZoneFile)) {
        if (const int room = roomsOf(world[file]).find(vnum); room >= 0)
            return {file, room};
    }
    return {};
}

class Circle : public Game
{
public:
    const GameTraits &traits() const override
    {
        static const GameTraits traits{.id = u"tbamud"_s,
                                       .zoneFolder = u"wld"_s,
                                       .zoneSuffix = u".wld"_s,
                                       .nameField = RoomFile::nameField,
                                       .proseField = RoomFile::descriptionField};
        return traits;
    }
    std::unique_ptr<RecordFile> read(const QByteArray &bytes) const override
    {
        return std::make_unique<RoomFile>(bytes);
    }

    Outline outline(const World &world, RecordAddress record) const override
    {
        const RoomFile &file = roomsOf(world[record.document]);
        return {RecordKind::Location, file.key(record.record),
                file.text(record.record, RoomFile::nameField).simplified(),
                file[record.record].vnum == startVnum};
    }

    QList<Field> fields(const World & /*world*/, RecordAddress /*record*/) const override
    {
        return {{RoomFile::nameField, Field::Line, Tr::tr("The room’s title.")},
                {RoomFile::descriptionField, Field::Prose,
                 Tr::tr("What players read. The game shows its lines as they are written.")}};
    }

    QList<Way> ways(const World &world, RecordAddress room) const override
    {
        QList<Way> ways;
        for (const ExitSpan &exit : roomsOf(world[room.document])[room.record].exits) {
            if (!isWayOut(exit))
                continue;
            const RecordAddress target = findRoom(world, room.document, exit.target);
            ways.append({directionsByNumber[exit.direction], QString::number(exit.target), target,
                         target.document != room.document, exit.door != 0});
        }
        return ways;
    }

    QList<Reference> referencesTo(const World &world, DocumentId file,
                                  const QList<int> &records) const override
    {
        QSet<int> vnums;
        for (const int record : records)
            vnums.insert(roomsOf(world[file])[record].vnum);
        QList<Reference> references;
        for (const DocumentId other : world.documents(Document::ZoneFile)) {
            const RoomFile &rooms = roomsOf(world[other]);
            for (int room = 0; room < rooms.size(); ++room) {
                for (const ExitSpan &exit : rooms[room].exits) {
                    if (isWayOut(exit) && vnums.contains(exit.target))
                        references.append({{other, room},
                                           u"exits"_s,
                                           exit.targetRange,
                                           directionsByNumber[exit.direction]});
                }
            }
        }
        return references;
    }

    Message preview(const World &world, RecordAddress record) const override
    {
        QStringList exits;
        for (const Way &way : ways(world, record)) {
            if (way.target.isValid())
                exits.append(shortName(way.direction).toLower());
        }
        return {{outline(world, record).name + u'\n', Phrase::Yellow},
                {value(world, record, RoomFile::descriptionField)},
                {u"[ Exits: %1 ]"_s.arg(exits.isEmpty() ? u"None!"_s : exits.join(u' ')), Phrase::Cyan}};
    }

    Result<Edit> setExactly(const World &world, const QList<NewText> &texts) const override
    {
        QMap<DocumentId, Splices> byFile;
        for (const auto &[record, field, text] : texts) {
            const auto splices = roomsOf(world[record.document]).setText(record.record, field, text);
            if (!splices)
                return refuse(splices.error());
            byFile[record.document] += *splices;
        }
        Edit edit;
        for (auto [file, splices] : byFile.asKeyValueRange()) {
            sortSplices(splices);
            edit += *editOf(file, splices);
        }
        return edit;
    }
};

} // namespace

const Game &game()
{
    static const Circle circle;
    return circle;
}

bool isWorld(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return path.endsWith(game().traits().zoneSuffix, Qt::CaseInsensitive);
    return std::ranges::any_of(
        std::array{"."_L1, "wld"_L1, "world/wld"_L1, "lib/world/wld"_L1}, [&](QLatin1StringView below) {
            return !QDir(QDir(path).filePath(below)).entryList({u"*.wld"_s}, QDir::Files).isEmpty();
        });
}

} // namespace wj::circle
