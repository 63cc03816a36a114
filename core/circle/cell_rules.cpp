#include "core/circle/cell_rules.h"

#include "core/circle/edits/fields.h"
#include "core/circle/edits/values.h"
#include "core/circle/files/field_path.h"
#include "core/circle/files/prose.h"
#include "core/circle/vetting.h"

namespace wj::circle {

namespace {

QStringList namesAt(const World &world, const Record &record, const FieldPath &path)
{
    return numberNames(world, *path.column,
                       path.cell ? path.cell->range().in(record.bytes()) : QByteArrayView());
}

/// The number stands in for a name that would not read back as that number.
QString wordFor(const QStringList &names, int value)
{
    const QString name = names.value(value);
    const auto isWordUnit = [](QChar unit) {
        return unit.isLetterOrNumber() || unit == u'-' || unit == u'_';
    };
    const bool readsBack = !name.isEmpty() && name.front().isLetter() && std::ranges::all_of(name, isWordUnit)
                           && names.indexOf(name, 0, Qt::CaseInsensitive) == value;
    return readsBack ? name : QString::number(value);
}

bool hasNamedValues(const FieldPath &path)
{
    return path.shape == FieldPath::Value
           && (path.column->type == Column::Choice || path.column->type == Column::Flags);
}

table::Column::Type cellTypeOf(const FieldPath &path)
{
    if (path.shape != FieldPath::Value)
        return table::Column::Line;
    switch (path.column->type) {
    case Column::Prose:
    case Column::Script:
        return table::Column::Prose;
    case Column::Number:
    case Column::Vnum:
        return table::Column::Number;
    case Column::Choice:
        return table::Column::Choice;
    case Column::Flags:
        return table::Column::Flags;
    default:
        return table::Column::Line;
    }
}

/// Nothing for a whole group, or for the record's own vnum.
std::optional<FieldPath> cellPath(const Record &record, const QString &field)
{
    auto path = pathNamed(record, field);
    return path && path->column && path->column != &column::own ? path : std::nullopt;
}

/// Giving a room somewhere to lead to makes the exit.
bool namesExitTarget(const Record &record, const QString &field)
{
    const auto exit = exitFieldNamed(record, field);
    return exit && exit->key == QLatin1StringView(way::to.key);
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
            names.append(exitName(direction) + u'.' + QLatin1StringView(way::to.key));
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
                names.append(path.name);
        }
        return names;
    }

    std::optional<table::Column> column(const World &world, RecordAddress address,
                                        const QString &field) const override
    {
        const Record record = recordAt(world, address);
        const auto path = cellPath(record, field);
        if (!path && namesExitTarget(record, field))
            return table::Column{
                .label = field, .type = table::Column::Number, .isOwn = true, .namesRecords = true};
        if (!path)
            return std::nullopt;
        // The parts of groups have labels such as Text, which say too little by themselves.
        const bool isPart = field.contains(u'.');
        table::Column result{.label = isPart || !path->column->label ? field : Tr::tr(path->column->label),
                             .type = cellTypeOf(*path),
                             .help = path->column->help ? Tr::tr(path->column->help) : QString(),
                             .isOwn = isPart,
                             .mayBeEmpty = path->column->isString() || path->column->type == Column::Vnum
                                           || path->column->type == Column::Flags
                                           || specOf(*path->column) != nullptr,
                             .namesRecords = path->column->type == Column::Vnum};
        const QStringList names = hasNamedValues(*path) ? namesAt(world, record, *path) : QStringList();
        for (int value = 0; value < names.size(); ++value) {
            if (!names[value].isEmpty())
                result.choices.append(wordFor(names, value));
        }
        return result;
    }

    QString text(const World &world, RecordAddress address, const QString &field) const override
    {
        const Record record = recordAt(world, address);
        const auto path = cellPath(record, field);
        if (!path)
            return {};
        if (!hasNamedValues(*path))
            return textOf(record, *path);
        const QStringList names = namesAt(world, record, *path);
        QStringList words;
        for (const QString &number : textOf(record, *path).split(u' ', Qt::SkipEmptyParts)) {
            // The server sets that one itself, and edits keep it as written.
            if (path->column != &mob::bits || number.toInt() != npcBit)
                words.append(wordFor(names, number.toInt()));
        }
        return words.join(u' ');
    }

    std::optional<QByteArrayView> verbatim(const World &world, RecordAddress address,
                                           const QString &field) const override
    {
        const Record record = recordAt(world, address);
        const auto path = cellPath(record, field);
        if (!path || !path->cell || !path->column->isString())
            return std::nullopt;
        return path->cell->range().in(record.bytes());
    }

    Result<Edit> set(const World &world, const QList<NewText> &cells) const override
    {
        QList<NewText> texts = cells;
        for (NewText &text : texts) {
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
