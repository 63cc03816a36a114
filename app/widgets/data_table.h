#pragma once

#include <QTreeView>

#include <functional>

namespace wj {

/// A read-only table that sorts by any column. Rows are always numbered as they were given.
class DataTable : public QTreeView
{
    Q_OBJECT
public:
    struct Column
    {
        QString title;
        int letters = 0; ///< its least width; with none, it shares what is left
        Qt::Alignment alignment = Qt::AlignLeft;
        bool operator==(const Column &) const = default;
    };
    struct Cell
    {
        QString text;
        std::optional<double> order; ///< in place of the text's
    };
    using Row = QList<Cell>;

    explicit DataTable(const QString &name);

    /// With the same columns and as many rows as before, the view stays where it is.
    void setContents(const QList<Column> &columns, QList<Row> rows);
    void replaceRows(int first, const QList<Row> &rows);
    /// Shows the rows that hold this text, and that `accepts` does if it is given.
    void setFilter(const QString &text, std::function<bool(int row)> accepts = {});
    /// Gives each row that it has now a tick box, which Space turns.
    void tickAll(bool isTicked);
    bool isTicked(int row) const;
    /// -1 for none.
    int currentRow() const;
    void setCurrentRow(int row);

signals:
    void rowEntered(int row);
    void rowActivated(int row);
    void copyRequested();
    void ticksChanged();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    class Sieve;
    Model *m_model;
    Sieve *m_sieve;
};

} // namespace wj
