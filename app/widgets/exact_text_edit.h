#pragma once

#include <QPlainTextEdit>

namespace wj {

/// The selected text, with its no-break spaces.
QMimeData *copyOf(const QTextCursor &selection);
/// As a description should show it: prose that another program wrapped is joined up again.
QString pastedProse(const QMimeData &data);

/// A text box that keeps no-break spaces, which Qt's own turns into spaces when it is read or copied from.
class ExactTextEdit : public QPlainTextEdit
{
public:
    QString text() const;
    /// Prose is joined up when pasted, and takes a fixed-width font while it holds a drawing or columns.
    void setHoldsProse(bool holdsProse);

protected:
    void insertFromMimeData(const QMimeData *source) override;
    QMimeData *createMimeDataFromSelection() const override;

private:
    void chooseFont();

    bool m_holdsProse = false;
    double m_drawingSize = 0; ///< of the font, or zero for plain prose
};

} // namespace wj
