#include "app/widgets/path_input.h"

#include "app/widgets/controls.h"

#include <QFileDialog>
#include <QPushButton>

namespace wj {

PathInput::PathInput(Kind kind, const QString &name) : m_edit(lineEdit(name))
{
    auto *browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    m_edit->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
    setLayout(rowOf({m_edit, browse}));
    setFocusProxy(m_edit);
    setFocusPolicy(Qt::StrongFocus);
    connect(browse, &QPushButton::clicked, this, [this, kind, name] {
        const QString chosen = kind == Folder ? QFileDialog::getExistingDirectory(this, name, path())
                                              : QFileDialog::getOpenFileName(this, name, path());
        if (!chosen.isEmpty())
            setPath(chosen);
        m_edit->setFocus();
    });
}

QString PathInput::path() const
{
    const QString typed = m_edit->text().trimmed();
    return typed == u"~" || typed.startsWith(u"~/") ? QDir::homePath() + typed.sliced(1) : typed;
}

QString askSavePath(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                    const QString &suffix)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace wj
