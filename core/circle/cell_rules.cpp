#include "core/circle/cell_rules.h"

#include "core/circle/edits/fields.h"
#include "core/circle/edits/values.h"
#include "core/circle/files/field_path.h"
#include "core/circle/files/prose.h"
#include "core/circle/form.h"
#include "core/circle/vetting.h"
#include "core/table/memory.h"
#include "core/table/rows.h"

namespace wj::circle {

namespace {

/// Nothing for a whole group, or for the record's own vnum.
std::optional<FieldPath> cellPath(const World &world, RecordAddress address, const QString &field)
{
    auto path = pathNamed(recordAt(world, address), fieldMeant(world, address, field));
    return path && path->column && path->column != &column::own ? path : std::nullopt;
}

/// By the user's own name for it, if that finds it again.
QString columnName(const World &world, RecordAddress address, const FieldPath &path)
{
    static const QRegularExpression gaps(uR"([^\p{L}\p{N}]+)"_s);
    const QMap<QString, QString> &names = catalogOf(world).habits().choice().fields;
    if (names.isEmpty())
        return path.name;
    const QString own = names.value(ownFieldKey(recordAt(world, address), path))
                            .toLower()
                            .split(gaps, Qt::SkipEmptyParts)
                            .join(u'_');
    const bool isFree =
        !own.isEmpty() && own != table::fileColumn && own != table::refColumn && own != table::memoryColumn;
    return isFree && fieldMeant(world, address, own) == path.name ? own : path.name;
}

class WorldCells : public table::CellRules
{
public:
    QList<int> records(const World &world, DocumentId file, RecordKind kind) const override
    {
        const Kind wanted = kind == RecordKind::Location ? Kind::Room
                            : kind == RecordKind::Mobile ? Kind::Mob
                                                         : Kind::Object;
        const WorldFile &records = fileOf(world, file);
        QList<int> found;
        for (int index = 0; records.kind() == wanted && index < records.size(); ++index)
            found.append(index);
        return found;
    }

    QStringList usualFields(const World & /*world*/, RecordKind kind) const override
    {
        const QString names = kind == RecordKind::Location ? u"name sector flags description"_s
                              : kind == RecordKind::Mobile
                                  ? u"short level ac hp damage gold exp flags description"_s
                                  : u"short type weight cost wear flags long"_s;
        return names.split(u' ');
    }

    QStringList offeredFields(RecordKind kind) const override
    {
        QStringList names;
        for (int direction = 0; kind == RecordKind::Location && direction < firstDiagonal; ++direction)
            names.append(exitName(Vocabulary(), direction) + u'.' + QLatin1StringView(way::to.key));
        for (const mob::Spec &spec : mob::specs) {
            if (kind == RecordKind::Mobile)
                names.append(QString::fromLatin1(spec.column.key));
        }
        return names;
    }

    QStringList fields(const World &world, RecordAddress record) const override
    {
        QStringList names;
        for (const FieldPath &path : valuePathsOf(recordAt(world, record))) {
            if (path.column != &column::own)
                names.append(columnName(world, record, path));
        }
        return names;
    }

    QString text(const World &world, RecordAddress address, const QString &field) const override
    {
        const Record record = recordAt(world, address);
        const auto path = cellPath(world, address, field);
        if (!path)
            return {};
        if (path->shape != FieldPath::Value
            || (path->column->type != Column::Choice && path->column->type != Column::Flags))
            return textOf(record, *path);
        const QStringList names = numberNames(world, *path->column, record.written(*path->column));
        QStringList words;
        for (const QString &number : textOf(record, *path).split(u' ', Qt::SkipEmptyParts)) {
            if (!isSetByServer(world, *path->column, number.toInt()))
                words.append(table::wordFor(names, number.toInt(), path->column->type == Column::Flags));
        }
        return words.join(u' ');
    }

    std::optional<QByteArrayView> verbatim(const World &world, RecordAddress address,
                                           const QString &field) const override
    {
        const Record record = recordAt(world, address);
        const auto path = cellPath(world, address, field);
        if (!path || !path->cell || !path->column->isString())
            return std::nullopt;
        return path->cell->range().in(record.bytes());
    }

    Result<Edit> set(const World &world, const QList<NewText> &cells) const override
    {
        QList<NewText> texts = cells;
        for (NewText &text : texts) {
            text.field = fieldMeant(world, text.record, text.field);
            const auto path = pathNamed(recordAt(world, text.record), text.field);
            if (path && path->column == &column::own)
                return refuse(Tr::tr("A table cannot change a vnum, as its uses must follow. Use Renumber."));
            if (path && path->column && specOf(*path->column) && text.text.trimmed().isEmpty())
                text.text = QString::number(path->column->usual);
            else
                text.text = withoutFinalBreaks(text.text); // or prose would not be wrapped
        }
        // These decide which other fields a record has.
        std::ranges::stable_partition(texts, [](const NewText &text) {
            return text.field.compare(u"type", Qt::CaseInsensitive) == 0
                   || text.field.endsWith(u".to", Qt::CaseInsensitive);
        });
        return vetted(world, setFields(world, texts));
    }
};

} // namespace

const table::CellRules &cellRules()
{
    static const WorldCells rules;
    return rules;
}

} // namespace wj::circle
