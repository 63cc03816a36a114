#include "core/world/plain_jars.h"

#include "core/jar/jar_edits.h"
#include "core/world/jar_file.h"
#include "core/world/jar_game.h"

namespace wj {

namespace {

class PlainJars : public JarGame
{
public:
    const GameTraits &traits() const override
    {
        static const GameTraits traits{.zoneSuffix = u".wrj"_s,
                                       .syntax = u"Record Jar"_s,
                                       .proseField = textField.toString(),
                                       .wrapsProse = true,
                                       .takesAnyField = true};
        return traits;
    }
    Document::Role roleOf(const QString & /*path*/, const QByteArray & /*bytes*/) const override
    {
        return Document::OtherFile;
    }
    std::unique_ptr<RecordFile> readJar(const Jar &jar) const override
    {
        return std::make_unique<JarFile>(jar);
    }

    Outline outline(const World &world, RecordAddress record) const override
    {
        const Record read = world[record.document].jar()[record.record];
        const QString first =
            read.fields().empty() ? QString() : read.value(toText(read.name(read.fields().front())));
        return {.name = first.trimmed()};
    }

    QList<Field> fields(const World &world, RecordAddress record) const override
    {
        QList<Field> fields;
        for (const QString &name : world[record.document].jar()[record.record].names()) {
            if (!isTextField(name))
                fields.append({name});
        }
        return fields << Field{.name = textField.toString(), .type = Field::Prose, .isWide = true};
    }

    Result<Edit> set(const World &world, RecordAddress record, const QString &field,
                     const std::optional<QString> &text) const override
    {
        const Jar &jar = world[record.document].jar();
        if (isTextField(field))
            return editOf(record.document,
                          setTypedDescription(jar, record.record,
                                              values::withSeparatorsIndented(text.value_or(QString()))));
        return editOf(record.document, text ? setField(jar, record.record, field, *text)
                                            : removeField(jar, record.record, field));
    }

    Result<Edit> setExactly(const World &world, const QList<NewText> &texts) const override
    {
        Draft draft(world);
        for (const NewText &text : texts)
            draft.apply(set(draft.world(), text.record, text.field, text.text));
        return draft.result();
    }

    Result<Edit> addField(const World &world, RecordAddress record, const QString &field) const override
    {
        if (world[record.document].records().rangeOf(record.record, field))
            return refuse(Tr::tr("This record has %1 already.").arg(field));
        return set(world, record, field, QString());
    }

    Result<Created> duplicate(const World &world, RecordAddress record) const override
    {
        return Created{{{record.document, copyRecord(world[record.document].jar(), record.record)}},
                       record.record + 1};
    }

    Result<Edit> remove(const World &world, DocumentId file, const QList<int> &records) const override
    {
        return editOf(file, removeRecords(world[file].jar(), records));
    }
};

} // namespace

const Game &plainJars()
{
    static const PlainJars game;
    return game;
}

} // namespace wj
