#include "core/circle/scripts/language.h"

#include "core/jar/jar.h"

#include <QResource>

namespace wj::circle::dg {

namespace {

Sort sortNamed(const QString &word)
{
    static const QStringList names =
        u"character object room text player event anything mobile-vnum object-vnum room-vnum quest-vnum trigger-vnum"_s
            .split(u' ');
    return word == u"mobile" ? Sort::Character : Sort(names.indexOf(word.isEmpty() ? u"text"_s : word));
}

Word wordIn(const wj::Record &record)
{
    static const QStringList types =
        u"Keyword Statement Command Variable Field Event Argument List Starter"_s.split(u' ');
    const auto text = [&](QStringView field) { return record.value(field).simplified(); };
    const auto items = [&](QStringView field) { return text(field).split(u' ', Qt::SkipEmptyParts); };
    const QString type = record.names().first();
    Word word{Word::Type(types.indexOf(type)),
              text(type).toUtf8(),
              mapped(items(u"For"), sortNamed),
              sortNamed(text(u"Gives")),
              record.has(u"Portable"),
              record.has(u"Heeds"),
              record.has(u"Rest"),
              text(u"Number"),
              text(u"Awaits"),
              QCoreApplication::translate("wj::Scripts", text(u"Help").toUtf8()),
              record.description().trimmed()};
    word.words =
        mapped(items(u"Variables") + items(u"Events") + text(u"Words").split(u',', Qt::SkipEmptyParts),
               [](const QString &one) { return one.trimmed().toUtf8(); });
    word.takes = mapped(items(u"Takes"), [](QString slot) { return slot.remove(u'?').toUtf8(); });
    word.needs = word.takes.size() - text(u"Takes").count(u'?');
    return word;
}

} // namespace

bool isWord(View text, View word)
{
    return text.size() == word.size() && text.compare(word, Qt::CaseInsensitive) == 0;
}

bool shortens(View text, View word)
{
    return !text.isEmpty() && isWord(text, word.left(text.size()));
}

size_t qHash(Name name, size_t seed)
{
    for (const char letter : name.text)
        seed = seed * 31 + quint8(letter | ' '); // which is in lower case
    return ::qHash(seed);
}

bool Word::suits(Sort sort) const
{
    return sort == Sort::Unknown || owners.isEmpty() || owners.contains(sort)
           || (sort == Sort::Character && owners.contains(Sort::Player));
}

bool Word::has(View word) const
{
    return std::ranges::any_of(words, [&](View one) { return isWord(one, word); });
}

QString Word::spelling(Sort owner) const
{
    if (isPortable || type == Variable)
        return u'%' + toText(name) + u'%';
    return (type == Command ? toText(ownerLetters.mid(int(owner), 1)) : QString()) + toText(name);
}

QString Word::usage(Sort owner) const
{
    QString text = spelling(owner);
    for (qsizetype place = 0; place < takes.size(); ++place)
        text += (place < needs ? u" %1"_s : u" [%1]"_s).arg(toText(takes[place].toUpper()));
    return text;
}

const QList<Word> &allWords()
{
    static const QList<Word> words = [] {
        const Jar jar(QResource(u":/scripts/dg-scripts.wrj"_s).uncompressedData());
        QList<Word> all;
        for (int index = 0; index < jar.size(); ++index) {
            const Word word = wordIn(jar[index]);
            for (const QByteArray &name : word.name.split(word.type == Word::Field ? ' ' : '\n'))
                all.emplaceBack(word).name = name;
        }
        return all;
    }();
    return words;
}

const Word *wordNamed(Word::Type type, View name, Sort sort)
{
    static const auto index = [] {
        QMultiHash<Name, const Word *> all;
        for (const Word &word : allWords() | std::views::reverse)
            all.insert({word.name}, &word);
        return all;
    }();
    for (auto [word, end] = index.equal_range({name}); word != end; ++word) {
        if ((*word)->type == type && (*word)->suits(sort))
            return *word;
    }
    return nullptr;
}

} // namespace wj::circle::dg
