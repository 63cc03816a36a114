#pragma once

#include "app/widgets/banner.h"
#include "app/workspace/workspace.h"
#include "core/table/bulk.h"

namespace wj {

/// One field of several records. What it is given goes to them all.
class SharedRow : public QWidget
{
    Q_OBJECT
public:
    static SharedRow *make(Workspace &workspace, const table::SharedField &field);

    const QString &name() const { return m_name; }
    const Field &column() const { return m_column; }
    void setLabelWidth(int width) { m_label->setMinimumWidth(width); }
    /// Shows what these records hold, unless this row has just written it.
    void refresh(const QList<RecordId> &records, const table::SharedField &field);
    void showMenu();
    /// Sends what has been typed and is still waiting.
    virtual void flush() {}

protected:
    using MakeCells = std::function<QList<NewText>(const World &, const table::Rows &)>;

    SharedRow(Workspace &workspace, const table::SharedField &field, QWidget *input);
    /// `isAnother` is true for other records than before.
    virtual void load(const table::SharedField &field, bool isAnother) = 0;
    /// Shows what the records hold, whatever was typed.
    void reload();
    /// Each call replaces the last, until the typing is ended. A refusal brings back what was there.
    bool send(const MakeCells &make);
    /// The same, as a step of its own.
    bool sendOnce(const MakeCells &make);
    bool sendOnce(const QString &text);

    Workspace &workspace() const { return m_workspace; }
    qsizetype recordCount() const { return m_records.size(); }
    bool isRefused() const { return !m_complaint->isHidden(); }

private:
    void clearAll();

    Workspace &m_workspace;
    QString m_name;
    Field m_column;
    QList<RecordId> m_records;
    QLabel *m_label;
    Banner *m_complaint = new Banner;
    bool m_isSending = false;
};

} // namespace wj
