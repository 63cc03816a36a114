#include "core/changes/review/habits.h"

namespace wj::review {
namespace {

/// Empty if the file has no line ending, or mixes them.
QByteArray soleLineEnding(const QByteArray &bytes)
{
    if (!bytes.contains("\r\n"))
        return bytes.contains('\n') ? "\n" : "";
    return bytes.count("\r\n") == bytes.count('\n') && !bytes.contains("\r\r\n") ? "\r\n" : "";
}

QByteArray closingOf(const QByteArray &bytes, const QByteArray &other, const Document &file)
{
    const QByteArray &model = bytes.contains('\n') ? bytes : other;
    const QByteArray ending = lineEndingNear(model, model.size());
    QByteArray closing = bytes.size() > contentStart(bytes) && !bytes.endsWith('\n') ? ending : QByteArray();
    if (!file.isMap())
        closing += file.records().missingLastLine(bytes, ending);
    return closing;
}

QString closingInWords(const QByteArray &closing)
{
    const bool lacksEnding = closing.startsWith('\n') || closing.startsWith('\r');
    if (closing.contains('%'))
        return lacksEnding ? Tr::tr("no last %% and no line ending") : Tr::tr("no last %%");
    return lacksEnding ? Tr::tr("no line ending") : Tr::tr("complete");
}

} // namespace

Comparable comparable(const QByteArray &was, const QByteArray &now, const Document &file)
{
    Comparable pair{was};
    const auto note = [&](const QString &label, const QString &before, const QString &after,
                          const QByteArray &undone) {
        const Splices undo = spliceDifference(now, {0, now.size()}, undone);
        if (!undo.isEmpty())
            pair.habits.append({.label = label,
                                .before = before,
                                .after = after,
                                .offset = spanOf(undo).begin,
                                .undo = undo});
    };
    const QByteArray oldMark = was.first(contentStart(was));
    const QByteArray newMark = now.first(contentStart(now));
    if (oldMark != newMark) {
        const auto inWords = [](const QByteArray &mark) {
            return mark.isEmpty() ? Tr::tr("absent") : Tr::tr("present");
        };
        note(Tr::tr("Byte-order mark"), inWords(oldMark), inWords(newMark),
             oldMark + now.sliced(newMark.size()));
        pair.was = newMark + was.sliced(oldMark.size());
    }
    const QByteArray oldEnding = soleLineEnding(was);
    const QByteArray newEnding = soleLineEnding(now);
    if (oldEnding != newEnding && !oldEnding.isEmpty() && !newEnding.isEmpty()) {
        const auto inWords = [](const QByteArray &ending) { return ending == "\n" ? u"LF"_s : u"CRLF"_s; };
        note(Tr::tr("Line endings"), inWords(oldEnding), inWords(newEnding),
             QByteArray(now).replace(newEnding, oldEnding));
        pair.was.replace(oldEnding, newEnding);
    }
    const QByteArray oldClosing = closingOf(pair.was, now, file);
    pair.closing = closingOf(now, pair.was, file);
    pair.now = now + pair.closing;
    if (oldClosing != pair.closing && was.size() > oldMark.size() && now.size() > newMark.size())
        note(Tr::tr("End of the file"), closingInWords(oldClosing), closingInWords(pair.closing),
             reopened(pair.now, oldClosing));
    pair.was += oldClosing;
    return pair;
}

QByteArray reopened(const QByteArray &bytes, const QByteArray &closing)
{
    return bytes.endsWith(closing) ? bytes.chopped(closing.size()) : bytes;
}

} // namespace wj::review
