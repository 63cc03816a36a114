#include "core/jar/values.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/edits/references.h"
#include "core/wolfmud/play/turn.h"
#include "core/world/rooms.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

/// The new record, under this name unless it is empty.
Result<Edit> withName(const World &world, DocumentId zone, const Result<Created> &created,
                      const QString &name)
{
    Draft draft(world);
    draft.apply(created.transform(editIn));
    if (!draft.isRefused() && !name.isEmpty())
        draft.apply(editValue(draft.world(), {zone, created->record}, u"Name"_s, name));
    return draft.result();
}

} // namespace

void Turn::dig()
{
    const auto direction = directionFrom(m_rest.section(u' ', 0, 0));
    if (!direction)
        return reply(u"Dig which way? For example: @dig north Wine cellar"_s);
    const QString name = m_rest.section(u' ', 1).trimmed();
    if (m_turn.build(Tr::tr("Dig"),
                     digNamedRoom(m_stage.world(), m_here, *direction, name).transform(editIn)))
        m_turn.go(*direction);
}

void Turn::describe()
{
    QStringList words = m_rest.section(u'=', 0, 0).simplified().toUpper().split(u' ');
    const bool isRoom = words == QStringList{u"HERE"_s} && m_rest.contains(u'=');
    const QList<Object> things =
        m_rest.contains(u'=') ? takeNamed(m_stage, words, here() + carried()) : QList<Object>();
    const bool isThing = !things.isEmpty() && words.isEmpty();
    // A mistyped name must not overwrite the room's description.
    static const QRegularExpression shortName(uR"(^[^\s=,.]+(?: [^\s=,.]+){0,2} ?=)"_s);
    if (!isThing && !isRoom && shortName.match(m_rest).hasMatch())
        return reply(u"You see no '%1' here. For the room, write: @describe here = TEXT"_s.arg(
            m_rest.section(u'=', 0, 0).trimmed()));
    const QString text = isThing || isRoom ? m_rest.section(u'=', 1).trimmed() : m_rest;
    if (text.isEmpty())
        return reply(u"Describe it how? For example: @describe Dust lies on everything."_s);
    m_turn.build(Tr::tr("Describe"),
                 setValue(m_stage.world(), isThing ? m_stage.recordOf(things.first()) : m_here,
                          u"Description"_s, text));
}

void Turn::set()
{
    QStringList words = m_rest.section(u'=', 0, 0).simplified().split(u' ', Qt::SkipEmptyParts);
    if (!m_rest.contains(u'=') || words.isEmpty())
        return reply(u"Set what? For example: @set lamp Writing = Property of the guild."_s);
    const QString field = words.takeLast();
    const QString value = m_rest.section(u'=', 1).trimmed();
    m_words = words.join(u' ').toUpper().split(u' ', Qt::SkipEmptyParts);
    const QList<Object> things = m_words.isEmpty() || m_words == QStringList{u"HERE"_s}
                                     ? QList<Object>{m_room}
                                     : named(here() + carried(), u"here"_s);
    if (things.isEmpty())
        return;
    const RecordAddress id = m_stage.recordOf(things.first());
    m_turn.build(Tr::tr("Set %1").arg(field), values::keyword(field) == u"REF"
                                                  ? renameRecord(m_stage.world(), id, value)
                                                  : editValue(m_stage.world(), id, field, value));
}

void Turn::create()
{
    if (m_words.isEmpty())
        return reply(u"Create what? For example: @create a brass lamp"_s);
    const World &world = m_stage.world();
    const DocumentId zone = m_here.document;
    m_turn.build(Tr::tr("Create"),
                 withName(world, zone, createRecord(world, zone, RecordKind::Item, m_here.record), m_rest));
}

} // namespace wj::wolfmud
