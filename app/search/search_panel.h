#pragma once

#include "app/widgets/delay.h"
#include "app/workspace/actions.h"
#include "app/workspace/latest_job.h"
#include "core/search/map_search.h"
#include "core/search/search.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace wj {

class SearchScope;

/// Finds and replaces text across the world, and lists the usages of a record.
class SearchPanel : public QWidget
{
    Q_OBJECT
public:
    explicit SearchPanel(const Context &context);

signals:
    void wanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void visit(int row);
    /// For each hit, words that find it again after an edit, so that it stays unticked.
    QList<QStringList> hitNames() const;
    void search();
    void showHits(const QList<Hit> &hits, const QList<MapHit> &mapHits);
    /// They follow the records' rows, and have no tick, as they are not replaced.
    void addMapRows(const QList<MapHit> &hits);
    void showPreview();
    void showSummary(const QString &text, bool isFault = false);
    void showUsages(RecordId id);
    void listUsages();
    LetterCase letters() const
    {
        return m_keepsCase->isChecked() ? LetterCase::AsFound : LetterCase::AsTyped;
    }
    void replace();
    QTreeWidgetItem *addRow(const Place &place, const QString &text);
    void clear();

    Workspace &m_workspace;
    QLineEdit *m_text;
    QLineEdit *m_replacement;
    QCheckBox *m_matchesCase = new QCheckBox(tr("Match case"));
    QCheckBox *m_wholeWords = new QCheckBox(tr("Whole words"));
    QCheckBox *m_isRegex = new QCheckBox(tr("Regular expression"));
    QCheckBox *m_keepsCase = new QCheckBox(tr("Keep case"));
    SearchScope *m_scope;
    QPushButton *m_replace = new QPushButton(tr("Replace Ticked"));
    QLabel *m_summary;
    QTreeWidget *m_results = new QTreeWidget;
    QList<Hit> m_hits;
    QList<Place> m_places;
    RecordId m_used = RecordId::None; ///< whose usages are listed, if any
    QString m_tally;                  ///< what the summary says of the matches
    Delay m_delay{120, [this] { search(); }};
    LatestJob m_searching;
};

} // namespace wj
