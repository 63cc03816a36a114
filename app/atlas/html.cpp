#include "app/atlas/html.h"

#include "core/text/bytes.h"
#include "core/text/result.h"

#include <QFile>
#include <QRegularExpression>

namespace wj::atlas {

Html Html::resource(const QString &name)
{
    QFile file(u":/atlas/"_s + name);
    Html html;
    if (file.open(QIODevice::ReadOnly | QIODevice::Text))
        html.m_markup = QString::fromUtf8(file.readAll());
    return html;
}

QString Html::markupOf(const QString &text)
{
    return printable(text).toHtmlEscaped();
}

Html proseHtml(const Message &prose)
{
    static const QRegularExpression drawing(uR"((?:\n.*(?:[^\s.!?] {3,}\S|[-=_|*#~/\\]{3}).*){2})"_s);
    QString plain;
    Html words;
    for (const Phrase &phrase : prose) {
        const QString text = QString(phrase.text).replace(u'␠', QChar::Nbsp);
        plain += text;
        if (phrase.colour == Phrase::Plain)
            words.add("%1", text);
        else if (!text.isEmpty())
            words.add(R"(<span class="c%1">%2</span>)", int(phrase.colour), text);
    }
    if (plain.trimmed().isEmpty())
        return {};
    return (u'\n' + plain).contains(drawing) ? Html(R"(<p class="drawn">%1</p>)", words)
                                             : Html(R"(<p class="prose">%1</p>)", words);
}

} // namespace wj::atlas
