#pragma once

#include "core/map/autonomy.h"

namespace wj {

/// Changes a level's autonomy block one element at a time, in the layout of its neighbours. It makes the
/// block when that is first needed, and removes one that it has emptied. Indexes into reading() hold until
/// an element before them is added or removed. After a refusal, later steps are ignored.
class BlockEditor
{
public:
    static constexpr int root = 0;

    BlockEditor(const MapFile &map, int z);

    const MapFile &map() const { return m_map; }
    const BlockReading &reading() const { return m_reading; }

    /// Sets a key of the level, or of a boss or an artifact. An empty value removes it.
    void set(int parent, const QString &key, const QString &value);
    /// These take XML.
    void setContent(int element, const QByteArray &content);
    void append(int parent, QByteArray lines);
    void remove(int element);

    /// Refuses a block that the game could not read, before or after.
    Result<Splices> result() const;

    static QByteArray escaped(const QString &text);

private:
    void apply(const Result<Splices> &splices);
    void insertBefore(qsizetype offset, const QByteArray &indent, QByteArray lines);
    /// The white space ahead of this offset, if nothing else is on its line.
    std::optional<QByteArray> indentAt(qsizetype offset) const;

    QByteArray m_original;
    MapFile m_map;
    int m_z;
    BlockReading m_reading;
    QString m_refusal;
};

} // namespace wj
