// Lists the Ref and Name of each record in a zone's cache, as a game server might load it.
#include <QFile>
#include <worldjar/records.h>

#include <cstdio>

namespace {

int fail(const QString &message)
{
    std::fprintf(stderr, "%s\n", qPrintable(message));
    return 1;
}

} // namespace

int main(int argc, char *argv[])
{
    QFile file(argc == 2 ? QFile::decodeName(argv[1]) : QString());
    if (!file.open(QIODevice::ReadOnly))
        return fail(QStringLiteral("Usage: read-cache CACHE.wjc"));
    const QByteArray bytes = file.readAll();
    auto reader = wj::records::Reader::open(bytes, {"WJC ", 1});
    if (!reader)
        return fail(reader.error());

    // The manifest comes first, then an index that only the editor needs, then the entries.
    const auto entries =
        reader->next().and_then([](wj::records::Record manifest) { return manifest.get<qint64>("entries"); });
    if (!entries || !reader->next())
        return fail(entries.error_or(QStringLiteral("The cache is damaged.")));
    for (qint64 index = 0; index < *entries; ++index) {
        auto entry = reader->next();
        if (!entry)
            return fail(entry.error());
        QString ref;
        QString name;
        for (qsizetype left = entry->count("name"); left > 0; --left) {
            const QString field = entry->get<QString>("name").value_or(QString());
            const QString value = entry->get<QString>("value").value_or(QString());
            ref = field == u"REF" ? value : ref;
            name = field == u"NAME" ? value : name;
        }
        std::printf("%s\t%s\n", qUtf8Printable(ref), qUtf8Printable(name));
    }
    return 0;
}
