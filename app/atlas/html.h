#pragma once

#include "core/world/message.h"

namespace wj::atlas {

/// Markup that can come only from a literal of ours. Every value put into it is escaped, so users' text stays
/// text.
class Html
{
public:
    Html() = default;
    /// `pattern` is ASCII, with `%1` and so on for the values. Its attributes take double quotes.
    template <size_t Length, typename... Values>
    explicit Html(const char (&pattern)[Length], const Values &...values)
    {
        add(pattern, values...);
    }

    template <size_t Length, typename... Values>
    Html &add(const char (&pattern)[Length], const Values &...values)
    {
        const QLatin1StringView literal(pattern, Length - 1);
        if constexpr (sizeof...(values) == 0)
            m_markup += literal;
        else
            m_markup += literal.arg(markupOf(values)...);
        return *this;
    }
    Html &operator+=(const Html &more)
    {
        m_markup += more.m_markup;
        return *this;
    }

    /// A style sheet or script that is built into the program.
    static Html resource(const QString &name);

    const QString &markup() const { return m_markup; }
    bool isEmpty() const { return m_markup.isEmpty(); }

private:
    static QString markupOf(const QString &text);
    static QString markupOf(const Html &html) { return html.m_markup; }
    static QString markupOf(qint64 number) { return QString::number(number); }

    QString m_markup;
};

/// A paragraph in the game's colours, or nothing for a blank one. Signs and pictures keep their columns.
Html proseHtml(const Message &prose);

} // namespace wj::atlas
