#include "core/map/spawns/block_editor.h"

#include "core/map/level_edits.h"
#include "core/map/paint.h"

#include <algorithm>

namespace wj {

BlockEditor::BlockEditor(const MapFile &map, int z) : m_original(map.bytes()), m_map(map), m_z(z)
{
    apply(checkEditable(map, z).transform([] { return Splices(); }));
}

QByteArray BlockEditor::escaped(const QString &text)
{
    return text.toUtf8().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
}

void BlockEditor::apply(const Result<Splices> &splices)
{
    if (!m_refusal.isEmpty())
        return;
    m_refusal = splices.error_or(QString());
    m_map.apply(splices.value_or(Splices()));
    const AutonomyBlock *block = m_map.blockOf(m_z);
    m_reading = block ? readBlock(m_map, *block) : BlockReading();
    if (block && m_refusal.isEmpty())
        m_refusal = blockFault(m_map, *block).value_or(QString());
}

std::optional<QByteArray> BlockEditor::indentAt(qsizetype offset) const
{
    const QByteArrayView lead = ByteRange{lineStart(m_map.bytes(), offset), offset}.in(m_map.bytes());
    return lead.trimmed().isEmpty() ? std::optional(lead.toByteArray()) : std::nullopt;
}

void BlockEditor::set(int parent, const QString &key, const QString &value)
{
    if (!m_refusal.isEmpty())
        return;
    const auto repeats = [&] {
        if (parent == root)
            return m_reading.named(key);
        const bool isSetting = m_reading.elements[parent].name == u"uniqueEntity" && key != u"entity";
        return m_reading.named(key, isSetting ? m_reading.settingsOf(parent)
                                              : m_reading.elements[parent].children);
    };
    if (value.contains(u'\n') || value.contains(u'\r')) {
        m_refusal = Tr::tr("The game joins the lines of a block, so this must fit on one line.");
    } else if (value.isEmpty()) {
        while (m_refusal.isEmpty() && !repeats().isEmpty())
            remove(repeats().last());
    } else if (repeats().isEmpty()) {
        append(parent, '<' + key.toUtf8() + '>' + escaped(value) + "</" + key.toUtf8() + '>');
    } else if (const int last = repeats().last(); m_reading.elements[last].value != value) {
        setContent(last, escaped(value));
    }
}

void BlockEditor::setContent(int element, const QByteArray &content)
{
    if (!m_refusal.isEmpty())
        return;
    const BlockElement &old = m_reading.elements[element];
    if (old.closerName)
        return apply(unlessLosingBytes(m_map.bytes(), spliceDifference(m_map.bytes(), old.content, content)));
    const QByteArray name = old.name.toUtf8();
    apply(Splices{{old.whole, '<' + name + '>' + content + "</" + name + '>'}});
}

void BlockEditor::insertBefore(qsizetype offset, const QByteArray &indent, QByteArray lines)
{
    if (!indentAt(offset))
        return apply(Splices{{{offset, offset}, lines.replace("\n\t", "").replace('\n', "")}});
    const QByteArray ending = lineEndingNear(m_map.bytes(), offset);
    const qsizetype start = lineStart(m_map.bytes(), offset);
    apply(Splices{{{start, start}, indent + lines.replace('\n', ending + indent) + ending}});
}

void BlockEditor::append(int parent, QByteArray lines)
{
    if (!m_refusal.isEmpty())
        return;
    if (m_reading.elements.isEmpty())
        return apply(setBlockText(m_map, m_z, toText('\t' + lines.replace('\n', "\n\t"))));
    const BlockElement &owner = m_reading.elements[parent];
    if (!owner.closerName)
        return setContent(parent, lines);
    const QByteArray deeper = indentAt(owner.whole.begin).value_or(QByteArray()) + '\t';
    const QByteArray indent =
        owner.children.isEmpty()
            ? deeper
            : indentAt(m_reading.elements[owner.children.first()].whole.begin).value_or(deeper);
    // By custom, a level's own keys come ahead of its bosses and artifacts.
    const auto group = std::ranges::find_if(
        owner.children, [this](int child) { return !m_reading.elements[child].children.isEmpty(); });
    const bool goesAhead = parent == root && group != owner.children.end() && lines.count("</") == 1;
    insertBefore(goesAhead ? m_reading.elements[*group].whole.begin : owner.content.end, indent, lines);
}

void BlockEditor::remove(int element)
{
    if (!m_refusal.isEmpty())
        return;
    ByteRange range = m_reading.elements[element].whole;
    const Line rest = lineFrom(m_map.bytes(), range.end);
    if (indentAt(range.begin) && rest.in(m_map.bytes()).trimmed().isEmpty())
        range = {lineStart(m_map.bytes(), range.begin), rest.next};
    apply(Splices{{range, {}}});
    if (m_refusal.isEmpty() && m_reading.elements[root].content.in(m_map.bytes()).trimmed().isEmpty()) {
        const AutonomyBlock &block = *m_map.blockOf(m_z);
        apply(replaceLines(m_map.bytes(), m_map.linesRange(block.firstLine, block.lastLine), {}));
    }
}

Result<Splices> BlockEditor::result() const
{
    if (!m_refusal.isEmpty())
        return refuse(m_refusal);
    return spliceDifference(m_original, {0, m_original.size()}, m_map.bytes());
}

} // namespace wj
