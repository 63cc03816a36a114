#pragma once

#include "app/table/table_model.h"

#include <QPointer>
#include <QStyledItemDelegate>

namespace wj {

/// Edits one cell in place. What is typed reaches the world at once, so that a crash cannot lose it, and Esc
/// takes it back. Enter and Tab leave the editor open while its text is refused.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT
public:
    /// Sets that cell, or all that are selected, and says whether the text was taken.
    using Commit = std::function<bool(const QModelIndex &index, const QString &text, bool isForAll)>;

    CellDelegate(Workspace &workspace, const TableModel &model, Commit commit, QObject *parent);

    /// For an editor that was asked for, and not opened by typing over the cell.
    void prepareToAmend();
    /// Takes what the open editor holds, if there is one.
    void flush();

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;

signals:
    /// A cell was finished with Enter.
    void entered();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void sendTyping() const;
    bool commit(bool isForAll) const;
    /// False if the editor stays open.
    bool finish(EndEditHint hint, bool isForAll = false);

    Workspace &m_workspace;
    const TableModel &m_model;
    Commit m_commit;
    // Qt opens editors through constant functions.
    mutable QPointer<QWidget> m_editor;
    mutable QPersistentModelIndex m_index;
    mutable QString m_taken; ///< what the editor held when it last agreed with the cell
    mutable QString m_sent;
};

} // namespace wj
