#include "core/circle/files/grammar.h"

#include "core/text/lists.h"

#include <QStringConverter>

#include <algorithm>
#include <deque>

namespace wj::circle {

namespace {

/// Each with the field that states its texts. Its other fields start with the same word.
constexpr std::array shapedKinds{
    std::pair(Kind::Zone, "ZoneTexts"_L1), std::pair(Kind::Room, "RoomTexts"_L1),
    std::pair(Kind::Mob, "MobTexts"_L1),   std::pair(Kind::Object, "ObjectTexts"_L1),
    std::pair(Kind::Shop, "ShopTexts"_L1), std::pair(Kind::Quest, "QuestTexts"_L1)};

QString wordFor(Kind kind)
{
    const auto found = std::ranges::find(shapedKinds, kind, &std::pair<Kind, QLatin1StringView>::first);
    return found == shapedKinds.end() ? QString() : QString(found->second).remove(u"Texts"_s);
}

Columns stockTexts(Kind kind)
{
    switch (kind) {
    case Kind::Zone:
        return {&zone::builders, &column::name};
    case Kind::Room:
        return {&column::name, &column::description};
    case Kind::Mob:
        return {&column::keywords, &column::shortName, &mob::longName, &column::description};
    case Kind::Object:
        return {&column::keywords, &column::shortName, &object::longName, &object::action};
    case Kind::Shop:
        return mapped(shop::messages, [](const Column &message) { return &message; });
    default:
        return {&column::name, &quest::summary, &quest::accept, &quest::complete, &quest::quit};
    }
}

Columns lineColumns(Kind kind)
{
    if (kind == Kind::Quest)
        return {};
    if (kind == Kind::Room)
        return {&room::zoneNumber, &room::bits, &room::sector};
    if (kind == Kind::Mob)
        return {&mob::bits,  &column::affects, &mob::alignment, &mob::form,          &mob::mark,
                &mob::level, &mob::thac0,      &mob::armour,    &mob::hitPoints,     &mob::damage,
                &mob::gold,  &mob::experience, &mob::position,  &mob::usualPosition, &mob::sex};
    return {&object::type,   &object::bits, &object::wear, &column::affects, &object::spare,
            &object::weight, &object::cost, &object::rent, &object::level,   &object::timer};
}

Result<const Column *> columnKeyed(const Columns &columns, const QString &key, QStringList others)
{
    for (const Column *column : columns) {
        if (key == QLatin1StringView(column->key))
            return column;
        others.append(QString::fromLatin1(column->key));
    }
    return refuse(Tr::tr("“%1” is none of these: %2.").arg(key, commaList(others)));
}

Result<Columns> textsFrom(const QStringList &words, const Columns &stock, bool mayWrap)
{
    if (words.size() > mostOwnValues)
        return refuse(Tr::tr("A line has from 1 to %1 words.").arg(mostOwnValues));
    Columns texts;
    for (const QString &word : words) {
        const Result<const Column *> column =
            word == u"text" || word == u"prose"
                ? &ownText(int(texts.size()), word == u"prose" && mayWrap ? Column::Prose : Column::Line)
                : columnKeyed(stock, word, {u"text"_s, u"prose"_s});
        if (!column)
            return refuse(column.error());
        if (texts.contains(*column))
            return refuse(Tr::tr("“%1” is there twice.").arg(word));
        texts.append(*column);
    }
    return texts;
}

Result<LineShape> lineShapeFrom(Kind kind, int line, const QString &text)
{
    LineShape shape;
    if (text.trimmed() == u"none" && line > 0)
        return shape;
    int place = 0;
    for (const QString &word : text.simplified().split(u' ')) {
        const int words = word.contains(u'*') ? word.section(u'*', 1).toInt() : 1;
        if (words < 1 || words > mostOwnValues - place)
            return refuse(Tr::tr("A line has from 1 to %1 words.").arg(mostOwnValues));
        const Result<const Column *> column =
            word == u"number" ? &ownNumber(line, place)
                              : columnKeyed(lineColumns(kind), word.section(u'*', 0, 0), {u"number"_s});
        if (!column)
            return refuse(column.error());
        if (words > 1 && (*column)->type != Column::Flags)
            return refuse(Tr::tr("Only flags can have several words."));
        shape.append({*column, words});
        place += *column == &mob::mark ? 0 : words;
    }
    return shape;
}

/// Columns are known by their addresses, so these are made once and never move.
class OwnColumns
{
public:
    OwnColumns()
    {
        for (int place = 1; place <= mostOwnValues; ++place) {
            for (const Column::Type type : {Column::Line, Column::Prose})
                add(u"text_%1"_s.arg(place), Tr::tr("Text %1").arg(place), type);
            for (int line = 1; line <= mostOwnLines; ++line)
                add(u"number_%1_%2"_s.arg(line).arg(place), Tr::tr("Line %1, value %2").arg(line).arg(place),
                    Column::Raw);
        }
    }
    static const Column &at(int place, int row)
    {
        static const OwnColumns all;
        return all.m_columns[place * (2 + mostOwnLines) + row];
    }

private:
    void add(const QString &key, const QString &label, Column::Type type)
    {
        m_columns.push_back({.key = m_texts.emplace_back(key.toUtf8()).constData(),
                             .label = m_texts.emplace_back(label.toUtf8()).constData(),
                             .type = type,
                             .help = column::rest.help,
                             .isOwn = true});
    }

    std::deque<QByteArray> m_texts;
    std::vector<Column> m_columns;
};

} // namespace

const Column &ownText(int place, Column::Type type)
{
    return OwnColumns::at(place, type == Column::Prose ? 1 : 0);
}

const Column &ownNumber(int line, int place)
{
    return OwnColumns::at(place, 2 + line);
}

QString textsField(Kind kind)
{
    return wordFor(kind) + u"Texts"_s;
}

QString lineField(Kind kind, int line)
{
    return wordFor(kind) + u"Line_"_s + QString::number(line + 1);
}

QStringList stockLines(Kind kind)
{
    if (kind == Kind::Room)
        return {u"zone flags*4 sector | zone flags sector"_s};
    if (kind == Kind::Mob)
        return {u"flags*4 affects*4 alignment form | flags affects alignment form"_s,
                u"level thac0 ac hp damage"_s, u"gold exp"_s, u"position default_position sex"_s};
    if (kind == Kind::Object)
        return {u"type flags*4 wear*4 affects*4 | type flags wear | type flags wear affects"_s,
                u"value value value value"_s,
                u"weight cost rent | weight cost rent level | weight cost rent level timer"_s};
    // Games made up their own quests, so no number in those is taken for tbaMUD's.
    return kind == Kind::Quest ? QStringList{u"number"_s} : QStringList();
}

Grammar::Grammar()
{
    for (const Kind kind : fileKinds)
        m_shapes[int(kind)].texts = stockTexts(kind);
}

const std::shared_ptr<const Grammar> &Grammar::stock()
{
    static const auto grammar = std::make_shared<const Grammar>();
    return grammar;
}

QString Grammar::fieldNamed(const QString &name)
{
    static const QStringList fields = [] {
        QStringList all{exitTextsField, highestVnumField, shopHeaderField, colourField, encodingField};
        for (const auto &[kind, word] : shapedKinds) {
            all.append(textsField(kind));
            for (int line = 0; line < mostOwnLines && !stockLines(kind).isEmpty(); ++line)
                all.append(lineField(kind, line));
        }
        return all;
    }();
    return fields.value(fields.indexOf(name, 0, Qt::CaseInsensitive));
}

Result<void> Grammar::state(const QString &field, const QString &value)
{
    const QString said = value.simplified();
    const auto owner = std::ranges::find_if(
        shapedKinds, [&](const auto &one) { return field.startsWith(wordFor(one.first)); });
    Result<void> done;
    if (owner == shapedKinds.end() || field == shopHeaderField)
        done = stateOther(field, said);
    else if (field == textsField(owner->first))
        done = stateTexts(owner->first, said.toLower().split(u' '));
    else
        done = stateLine(owner->first, field.section(u'_', 1).toInt() - 1, said.toLower());
    return done.transform([&] { m_statements.insert(field, said); });
}

Result<void> Grammar::stateTexts(Kind kind, const QStringList &words)
{
    const bool isUnknown = words == QStringList{u"unknown"_s} && kind != Kind::Zone;
    const Result<Columns> texts =
        isUnknown ? Columns() : textsFrom(words, stockTexts(kind), kind != Kind::Zone);
    return texts.transform([&](const Columns &columns) {
        m_shapes[int(kind)] = {columns, m_shapes[int(kind)].lines, true, isUnknown};
    });
}

Result<void> Grammar::stateLine(Kind kind, int line, const QString &value)
{
    RecordShape shape = m_shapes[int(kind)];
    QStringList stated = stockLines(kind);
    stated.resize(std::max<qsizetype>(stated.size(), line + 1), u"none"_s);
    stated[line] = value;
    shape.lines.resize(std::max(shape.lines.size(), stated.size()));
    shape.lines[line].clear();
    for (int index = 0; index < stated.size(); ++index) {
        if (!shape.lines[index].isEmpty())
            continue;
        for (const QString &text : stated[index].split(u'|')) {
            const Result<LineShape> one = lineShapeFrom(kind, index, text);
            if (!one)
                return refuse(one.error());
            shape.lines[index].append(*one);
        }
    }
    shape.isOwn = true;
    m_shapes[int(kind)] = shape;
    return {};
}

Result<void> Grammar::stateOther(const QString &field, const QString &value)
{
    if (field == exitTextsField) {
        const Columns stock = Grammar().m_exitTexts;
        const Result<Columns> texts = textsFrom(value.toLower().split(u' '), stock, true);
        if (texts && !(texts->contains(stock[0]) && texts->contains(stock[1])))
            return refuse(Tr::tr("An exit has both description and keywords."));
        return texts.transform([this](const Columns &columns) { m_exitTexts = columns; });
    }
    if (field == highestVnumField) {
        constexpr int most = 999'999'999;
        if (value.toInt() < circle::highestVnum || value.toInt() > most)
            return refuse(Tr::tr("Give a number from %1 to %2.").arg(circle::highestVnum).arg(most));
        m_highestVnum = value.toInt();
    } else if (field == colourField) {
        static const QRegularExpression example(uR"(^([^\w\s]c?)(?:(\d\d)|\w)$)"_s);
        const auto parts = example.match(value);
        if (!parts.hasMatch())
            return refuse(Tr::tr("Give one of the game’s codes, such as &n, {x or &00."));
        const QString code = parts.hasCaptured(2) ? uR"((\d\d|[A-Za-z]))"_s : u"[-+]?([A-Za-z0-9])"_s;
        m_colourCode.setPattern(value[0] == u'@' ? QString()
                                                 : QRegularExpression::escape(parts.captured(1)) + code);
    } else if (field == encodingField) {
        const QByteArray name = value.toLatin1();
        QStringEncoder encoder(name.constData());
        if (!encoder.isValid() || QByteArray(encoder(u"#1~\n"_s)) != "#1~\n")
            return refuse(Tr::tr("Name an encoding such as latin1, windows-1251 or KOI8-R."));
        m_encoding = QStringConverter::encodingForName(name.constData()) == QStringConverter::Utf8
                         ? QByteArray()
                         : name;
    } else if (value.isEmpty()) {
        return refuse(Tr::tr("Give the version in the first line of the files of shops, such as v4.0."));
    }
    return {};
}

Columns Grammar::ownColumns(Kind kind) const
{
    Columns columns = shape(kind).texts;
    for (const LineShape &line : shape(kind).lines | std::views::join) {
        for (const LinePart &part : line) {
            if (!columns.contains(part.column))
                columns.append(part.column);
        }
    }
    columns.removeIf([](const Column *column) { return !column->isOwn; });
    return columns;
}

bool Grammar::isDerived() const
{
    return hasWideVnums() || m_statements.contains(exitTextsField) || m_statements.contains(shopHeaderField)
           || std::ranges::any_of(m_shapes, &RecordShape::isOwn);
}

Limits Grammar::limitsOf(const Column &column) const
{
    const bool isVnum = column.type == Column::Vnum || &column == &column::own || &column == &zone::bottom
                        || &column == &zone::top;
    return isVnum && hasWideVnums() ? Limits{column.limits.least} : column.limits;
}

bool Grammar::endsLists(QByteArrayView header) const
{
    return header.contains("v3.0")
           || (m_statements.contains(shopHeaderField)
               && header.contains(m_statements[shopHeaderField].toUtf8()));
}

QString Grammar::decode(QByteArrayView bytes) const
{
    const auto isAscii = [](char byte) { return uchar(byte) < 0x80; };
    if (m_encoding.isEmpty() || std::ranges::all_of(bytes, isAscii))
        return toText(bytes);
    return QStringDecoder(m_encoding.constData())(bytes);
}

Result<QByteArray> Grammar::encode(const QString &text, QByteArrayView old) const
{
    if (m_encoding.isEmpty())
        return encodeLike(old, text);
    QByteArray bytes = QStringEncoder(m_encoding.constData())(text);
    const QString back = decode(bytes);
    if (back == text)
        return bytes;
    const qsizetype at = std::ranges::mismatch(text, back).in1 - text.begin();
    return refuse(Tr::tr("This world’s files are in %1, which has no “%2”. Write it another way.")
                      .arg(toText(m_encoding), toText(text.mid(at).toUtf8()).left(1)));
}

QString Grammar::withStockColours(const QString &text) const
{
    if (m_colourCode.pattern().isEmpty())
        return text;
    // Numbers go by the terminal's colours, and then by the same again, brighter.
    constexpr QLatin1StringView numbered("nrgybmcwRGYBMCW");
    QString stock;
    qsizetype copied = 0;
    for (const auto &match : m_colourCode.globalMatch(text)) {
        const QString code = match.captured(1);
        QChar letter = code.compare(u"x", Qt::CaseInsensitive) == 0 || code == u"N" ? u'n' : code[0];
        if (letter.isDigit())
            letter = numbered[code.toInt() % numbered.size()];
        stock += text.sliced(copied, match.capturedStart() - copied) + u'@' + letter;
        copied = match.capturedEnd();
    }
    return stock + text.sliced(copied);
}

} // namespace wj::circle
