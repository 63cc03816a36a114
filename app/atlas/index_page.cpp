#include "app/atlas/pages.h"

#include <QMap>
#include <QRegularExpression>

namespace wj::atlas {
namespace {

/// Without case, accents, opening marks or an English article, as most names of things start with one.
QString filingName(const QString &name)
{
    static const QRegularExpression noise(uR"(\p{M}|^[^\p{L}\p{N}]*(?:(?:an?|the|some) +)?)"_s);
    return name.normalized(QString::NormalizationForm_KD).toCaseFolded().remove(noise);
}

QChar initialOf(const QString &filed)
{
    const QChar first = filed.isEmpty() ? u' ' : filed.front();
    const bool isAlphabet = first.script() == QChar::Script_Latin || first.script() == QChar::Script_Greek
                            || first.script() == QChar::Script_Cyrillic;
    return isAlphabet ? first.toUpper() : u'#';
}

/// Namesakes share a line, on which each zone is named once.
Html indexLine(const QList<const IndexLine *> &namesakes)
{
    const IndexLine &first = *namesakes.first();
    Html places;
    for (const IndexLine *before = nullptr; const IndexLine *line : namesakes) {
        if (!before || before->where != line->where)
            places.add("%1%2", before ? u"; "_s : QString(), line->where);
        if (namesakes.size() > 1)
            places.add(R"( <a href="#%1">%2</a>)", line->anchor, line->key.isEmpty() ? u"→"_s : line->key);
        else
            places.add(" %1", line->key);
        before = line;
    }
    return Html(R"(<li><a href="#%1">%2</a> <small>%3</small></li>)", first.anchor, first.name, places);
}

} // namespace

Html indexPage(const QList<IndexLine> &lines)
{
    constexpr qsizetype longIndex = 1500; // beyond which the screen shows one letter at a time
    QMap<QChar, QMap<QString, QList<const IndexLine *>>> letters;
    for (const IndexLine &line : lines) {
        const QString filed = filingName(line.name);
        letters[initialOf(filed)][filed + u'\n' + line.name.toCaseFolded()].append(&line);
    }
    Html tabs;
    Html lists;
    for (const auto &[letter, names] : std::as_const(letters).asKeyValueRange()) {
        const int code = letter.unicode();
        tabs.add(R"(<a href="#index-%1">%2</a>)", code, QString(letter));
        lists.add(R"(<section id="index-%1"><h3>%2</h3><ul>)", code, QString(letter));
        for (const QList<const IndexLine *> &namesakes : names)
            lists += indexLine(namesakes);
        lists.add("</ul></section>\n");
    }
    return Html(
        R"(<section class="page %1" id="index"><header><h2>%2</h2><nav>%3</nav></header>%4</section>)",
        lines.size() > longIndex ? u"long"_s : u"short"_s, Tr::tr("Index"), tabs, lists);
}

} // namespace wj::atlas
