#pragma once

#include <QString>

namespace wj {

/// Names the application and gives it its style. Call it once, when the QApplication exists.
void setUpApplication();
/// Installs our translations and Qt's. An empty code follows the system.
void useLanguage(const QString &code);

} // namespace wj
