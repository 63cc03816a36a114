#pragma once

#include "core/wolfmud/zone/zone_file.h"

/// The server's `config.wrj`.
namespace wj::wolfmud {

constexpr QLatin1StringView configName("config.wrj");
bool isConfig(const Document &document);

/// Every setting, with the server's own default as its initial value, and last the greeting.
const QList<FieldInfo> &configFields();
/// Null for a setting that the server ignores.
const FieldInfo *configField(QStringView name);

} // namespace wj::wolfmud
