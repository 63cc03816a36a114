#pragma once

#include <QLineEdit>

namespace wj {

/// A box for a path, with a button that browses for one.
class PathInput : public QWidget
{
    Q_OBJECT
public:
    enum Kind { File, Folder };

    PathInput(Kind kind, const QString &name);
    /// With `~` spelt out.
    QString path() const;
    void setPath(const QString &path) { m_edit->setText(path); }

private:
    QLineEdit *m_edit;
};

/// Asks where a file should go, and before replacing one. Empty if the user cancels.
QString askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                    const QString &suffix);

} // namespace wj
