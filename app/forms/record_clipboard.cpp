#include "app/forms/record_clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace wj {

namespace {

/// Beside the text, as a file's bytes need not be UTF-8.
constexpr QLatin1StringView recordsFormat("application/x-worldjar-records");
constexpr QLatin1StringView originFormat("application/x-worldjar-origin");
constexpr QLatin1StringView spoilersFormat("application/x-worldjar-spoilers");
constexpr QLatin1StringView cutFormat("application/x-worldjar-cut");
constexpr QLatin1StringView takenFormat("application/x-worldjar-taken");

} // namespace

RecordClipboard RecordClipboard::read()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return {};
    if (!data->hasFormat(recordsFormat))
        return {{data->text().toUtf8()}};
    return {{data->data(recordsFormat), QString::fromUtf8(data->data(originFormat))},
            QString::fromUtf8(data->data(spoilersFormat)).split(u'\n', Qt::SkipEmptyParts),
            data->data(cutFormat),
            data->hasFormat(takenFormat)};
}

void RecordClipboard::write() const
{
    auto *data = new QMimeData;
    data->setText(toText(clip.text));
    data->setData(recordsFormat, clip.text);
    data->setData(originFormat, clip.origin.toUtf8());
    data->setData(spoilersFormat, spoilers.join(u'\n').toUtf8());
    if (!cut.isEmpty())
        data->setData(cutFormat, cut);
    if (isTaken)
        data->setData(takenFormat, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

} // namespace wj
