#include "core/search/search.h"

namespace wj {

QRegularExpression patternOf(const Query &query)
{
    QString pattern =
        query.isRegex ? query.text : QRegularExpression::escape(query.text).replace(uR"(\ )"_s, u" +"_s);
    // \E ends any quoting that the user left open.
    if (query.wholeWords)
        pattern = uR"((?<!\w)(?:%1\E)(?!\w))"_s.arg(pattern);
    QRegularExpression::PatternOptions options =
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption;
    return QRegularExpression(pattern,
                              options.setFlag(QRegularExpression::CaseInsensitiveOption, !query.matchesCase));
}

Result<void> checkPattern(const Query &query)
{
    if (!query.isRegex)
        return {};
    // As typed first, so that the place is one in the user's own text.
    for (const QRegularExpression &pattern :
         {patternOf({.text = query.text, .isRegex = true}), patternOf(query)}) {
        if (!pattern.isValid())
            return refuse(
                Tr::tr("The regular expression is wrong near character %1: %2. To find a sign such as "
                       "( or * itself, put \\ before it.")
                    .arg(std::clamp<qsizetype>(pattern.patternErrorOffset(), 1, query.text.size()))
                    .arg(pattern.errorString()));
    }
    return {};
}

bool visitMatches(const QRegularExpression &pattern, const QString &text,
                  const std::function<bool(const QRegularExpressionMatch &)> &visit)
{
    auto matches = pattern.globalMatch(text);
    while (matches.hasNext()) {
        const QRegularExpressionMatch match = matches.next();
        // After an empty match at the very end, Qt looks beyond the text and reports that as a failure.
        if (match.capturedStart() == text.size() || (match.capturedLength() > 0 && !visit(match)))
            return true;
    }
    return matches.isValid();
}

} // namespace wj
