#pragma once

#include "app/table/cell_grid.h"
#include "app/widgets/controls.h"
#include "app/workspace/zone_view.h"

class QToolBar;

namespace wj {

/// A zone's or the world's rooms, mobiles or items, with what chooses their rows and columns.
class TableView : public ZoneView
{
    Q_OBJECT
public:
    explicit TableView(const Context &context);

    void open(DocumentId zone) override;
    bool wantsForm() const override;

signals:
    void formWishChanged();

private:
    void addCommands(const Context &context, QToolBar *bar);
    void connectGrid();
    RecordKind kind() const;
    bool isWholeWorld() const { return m_scope->currentIndex() == 1; }
    QString settingFor(const QString &name) const;
    QStringList usualFields() const;
    void relist();
    void setFields(const QStringList &fields);
    void moveField(int from, int to);
    void fitColumns();
    void showCount();
    void publishSelection();
    void followSelection();
    /// True if that is another kind than before.
    bool chooseKindOf(RecordAddress record);
    int columnToSelect(const QString &field) const;
    void exportSheet();

    Workspace &m_workspace;
    QSettings &m_settings;
    DocumentId m_zone = -1;
    TableModel *m_model;
    CellGrid *m_grid;
    QLabel *m_advice = nullptr;
    QComboBox *m_kind = comboBox(tr("Kind of record"));
    QComboBox *m_scope = comboBox(tr("Where from"));
    QLineEdit *m_filter = lineEdit(tr("Filter rows"), tr("Filter"));
    QLabel *m_count = oneLineLabel();
    QAction *m_showsForm = nullptr;
    QString m_sheetPath;
    struct
    {
        QList<RecordId> records;
        RecordId current = RecordId::None;
        QString field;
    } m_kept;                   ///< the selection, while the rows are listed afresh
    bool m_followsKind = false; ///< not while a tab opens, which always selects a room
    bool m_isSyncing = false;   ///< the selection or the columns are being changed from here
};

} // namespace wj
