#pragma once

#include <QCommandLineParser>
#include <QFont>
#include <QHostAddress>

#include <optional>

// The work that worldjar-cli hands over, so that it need not load fonts or the network stack itself. Each
// function returns an exit status.
namespace wj {

int complain(const QString &message, int status = 1);
int exportFile(const QString &path, const QString &output, const QCommandLineParser &options,
               const QFont &font);
int serve(const QString &path, const QHostAddress &address, quint16 port,
          const std::optional<QString> &passphraseFile);

} // namespace wj
