#pragma once

#include "app/manual/manual_search.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace wj {

class ManualPage;

/// The pages of resources/manual, which are built into the program, beside their list or a search's hits.
class ManualWindow : public QDialog
{
    Q_OBJECT
public:
    explicit ManualWindow(QWidget *parent);

    /// Brings the window up, ready for a word to be typed.
    void startSearch();
    void showPage(const QString &file);

protected:
    bool eventFilter(QObject *box, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fillList();
    void showRow(int row);
    void followPage(const QUrl &url);
    void step(int rows);

    ManualSearch m_search;
    QList<ManualSearch::Passage> m_hits;
    bool m_isSearching = false;
    QLineEdit *m_box;
    QLabel *m_count;
    QListWidget *m_list;
    ManualPage *m_page;
};

} // namespace wj
