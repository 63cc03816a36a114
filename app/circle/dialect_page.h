#pragma once

#include "app/widgets/banner.h"
#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"
#include "core/circle/dialect_report.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace wj::circle {

/// What was learnt of the world's dialect and from where, beside a record that shows it. It stays open beside
/// the main window, and each change in it is a step of undo.
class DialectPage : public QDialog
{
public:
    DialectPage(Workspace &workspace, const QFont &fixedFont, QWidget *parent);

private:
    void refresh();
    void fill();
    /// Null if none is chosen.
    const DialectReport::Topic *topic() const;
    const DialectReport::Row *row() const;
    void showRow();
    void showSample(const DialectReport::Row *shown);
    void giveName();
    void chooseSource();
    void learn(const QString &folder);
    void perform(const std::function<Result<Edit>(const World &, DocumentId jar)> &make);

    Workspace &m_workspace;
    World m_reported; ///< which the report's addresses are of
    DialectReport m_report;
    QString m_wantedKey; ///< the row to choose after the next refresh
    LatestJob m_reporting;
    LatestJob m_learning;
    QComboBox *m_game = comboBox(Tr::tr("Game"));
    QLabel *m_source = plainLabel();
    QPushButton *m_store = new QPushButton(Tr::tr("S&tore the Names"));
    QPushButton *m_forget = new QPushButton(Tr::tr("&Forget Stored Names"));
    QTreeWidget *m_tree = new QTreeWidget;
    QLabel *m_sampleTitle = oneLineLabel();
    QPlainTextEdit *m_sample = new QPlainTextEdit;
    QSpinBox *m_number = new QSpinBox;
    QLineEdit *m_name = lineEdit(Tr::tr("Your name for it"));
    QPushButton *m_give = new QPushButton(Tr::tr("Name It"));
    Banner *m_banner = new Banner;
};

} // namespace wj::circle
