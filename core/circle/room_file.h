#pragma once

#include "core/world/record_file.h"

#include <QHash>

namespace wj::circle {

/// One exit block of a room.
struct ExitSpan
{
    int direction = 0; ///< as the game numbers them
    int door = 0;      ///< 0 for none
    int target = -1;
    ByteRange targetRange;
};

/// Where a room's parts lie in its file. A string's range leaves out its closing tilde.
struct RoomSpan
{
    int vnum = 0;
    ByteRange range;
    ByteRange name;
    ByteRange description;
    QList<ExitSpan> exits;
};

/// A `.wld` file. It goes by the shape of the lines, and passes over the blocks that it does not know.
class RoomFile : public RecordFile
{
public:
    explicit RoomFile(QByteArray bytes);
    std::unique_ptr<RecordFile> clone() const override { return std::make_unique<RoomFile>(*this); }

    const QByteArray &bytes() const override { return m_bytes; }
    int size() const override { return int(m_rooms.size()); }
    ByteRange range(int index) const override { return m_rooms[index].range; }
    QString key(int index) const override { return QString::number(m_rooms[index].vnum); }
    QString label(int index) const override { return key(index) + u' ' + text(index, nameField); }
    QList<FieldText> fields(int index) const override;
    QString text(int index, const QString &field) const override;
    std::optional<ByteRange> rangeOf(int index, const QString &field) const override;
    ByteRange proseRange(int index) const override { return m_rooms[index].description; }
    int roomCount() const override { return size(); }
    Applied apply(const Splices &splices) override;

    const RoomSpan &operator[](int index) const { return m_rooms[index]; }
    /// -1 if no room here has it.
    int find(int vnum) const { return m_byVnum.value(vnum, -1); }
    Result<Splices> setText(int index, const QString &field, const QString &text) const;

    static constexpr QLatin1StringView nameField{"name"};
    static constexpr QLatin1StringView descriptionField{"description"};

private:
    QByteArray m_bytes;
    QList<RoomSpan> m_rooms;
    QHash<int, int> m_byVnum;
};

} // namespace wj::circle
