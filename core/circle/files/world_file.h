#pragma once

#include "core/circle/files/heads.h"
#include "core/circle/files/record.h"
#include "core/world/world.h"

namespace wj::circle {

struct TriggerScript;

/// One of the game's seven kinds of file, or an index.
class WorldFile : public RecordFile
{
public:
    WorldFile(Kind kind, QByteArray bytes, const std::shared_ptr<const Grammar> &grammar = Grammar::stock());
    std::unique_ptr<RecordFile> clone() const override { return std::make_unique<WorldFile>(*this); }

    const QByteArray &bytes() const override { return m_bytes; }
    int size() const override { return int(m_reading->entries.size()); }
    ByteRange range(int index) const override;
    QString key(int index) const override;
    QString label(int index) const override;
    /// Only the text that people write, so that replacing never changes a number.
    QList<FieldText> fields(int index) const override;
    QString text(int index, const QString &field) const override;
    std::optional<ByteRange> rangeOf(int index, const QString &field) const override;
    ByteRange proseRange(int index) const override { return range(index); }
    QByteArray encoding() const override { return grammar().encoding(); }
    int recordCount() const override;
    int roomCount() const override { return m_kind == Kind::Room ? size() : 0; }
    Applied apply(const Splices &splices) override;

    Kind kind() const { return m_kind; }
    Record operator[](int index) const { return {m_bytes, *m_reading, index}; }
    const Reading &reading() const { return *m_reading; }
    const Grammar &grammar() const { return *m_reading->grammar; }
    /// Each of these looks through the bytes when it is first asked.
    const Heads &heads() const;
    bool isAscii() const;
    const TriggerScript &script(int index) const;

private:
    Kind m_kind;
    QByteArray m_bytes;
    std::shared_ptr<const Reading> m_reading;
    Lazy<Heads> m_heads;
    Lazy<bool> m_isAscii;
    Lazy<std::vector<std::shared_ptr<const TriggerScript>>> m_scripts;
};

/// Null for a map, a folder or one of Worldjar's own jars.
const WorldFile *asWorldFile(const Document &document);
const WorldFile &fileOf(const World &world, DocumentId id);
Record recordAt(const World &world, RecordAddress address);

} // namespace wj::circle
