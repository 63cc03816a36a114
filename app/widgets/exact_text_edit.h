#pragma once

#include <QPlainTextEdit>

namespace wj {

/// A text box that keeps no-break spaces, which Qt's own turns into spaces when it is read or copied from.
class ExactTextEdit : public QPlainTextEdit
{
public:
    QString text() const;

protected:
    QMimeData *createMimeDataFromSelection() const override;
};

} // namespace wj
