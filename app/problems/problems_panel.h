#pragma once

#include "app/workspace/actions.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace wj {

/// The world's problems, with filters, fixes and silencing.
class ProblemsPanel : public QWidget
{
    Q_OBJECT
public:
    explicit ProblemsPanel(const Context &context);

signals:
    /// For the status bar.
    void counted(int errors, int warnings);

protected:
    void showEvent(QShowEvent *event) override;

private:
    class Model;
    Problems narrowedProblems();
    void refresh();
    void showCurrent();
    QString whyEmpty() const;
    const Problem *current() const;
    void visit(const Problem &problem);
    void visitNext(int step);
    QList<Problem> fixableLike(const Problem &problem) const;
    void silenceCurrent(bool isWholeRule);

    Workspace &m_workspace;
    Model *m_model;
    QTreeView *m_list = new QTreeView;
    QLineEdit *m_filter;
    std::array<QCheckBox *, 3> m_severities{};
    QCheckBox *m_thisZone = new QCheckBox(tr("This zone"));
    QCheckBox *m_onlyNew = new QCheckBox(tr("New"));
    QLabel *m_detail;
    QLabel *m_empty;
    QPushButton *m_fix = new QPushButton;
    QPushButton *m_fixAll = new QPushButton;
    QPushButton *m_silence = new QPushButton(tr("Silence"));
    DocumentId m_document = -1;
    QHash<DocumentId, QList<size_t>> m_old; ///< each file's problems when it was first checked
};

} // namespace wj
