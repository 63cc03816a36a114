#pragma once

#include "app/forms/field_row.h"

#include <QPointer>
#include <QScrollArea>

namespace wj {

/// Keeps the row that is being worked in where it is on the screen, while those above it grow and shrink.
/// Otherwise the next click would land on something else.
class SteadyScrollArea : public QScrollArea
{
public:
    SteadyScrollArea();

    /// Lasts until the user scrolls, or leaves the row. Null lets go.
    void holdStill(QWidget *row);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followRow();

    QPointer<QWidget> m_row;
    int m_top = 0; ///< of that row, in the viewport
    bool m_isFollowing = false;
};

class FieldClashes;
class SeveralForm;

/// The selected record's fields, or those that several share. Rows are kept and reused, so that changing
/// record builds no widgets.
class RecordForm : public QWidget
{
    Q_OBJECT
public:
    explicit RecordForm(const Context &context);
    /// Falls back on the record's name.
    void focusField(const QString &name);

private:
    void refresh();
    void showRows(const QList<FieldRow *> &rows);
    void showHeading();
    void showProblems();
    FieldRow *rowNamed(const QString &name) const;
    FieldRow *rowWith(const QWidget *input) const;
    void followFocus(QWidget *focused);
    void chainTabs();
    void scrollTo(QWidget *row);
    void offerFields();
    void addField(const QString &name);
    const Game &game() const { return m_context.workspace.world().gameOf(record().document); }
    RecordAddress record() const { return m_context.workspace.selectedRecord(); }
    FieldRow *rowFor(const Field &field);

    Context m_context;
    RecordId m_shown = RecordId::None;
    const QWidget *m_lastFocused = nullptr; ///< each box makes undo steps of its own
    QLabel *m_icon = new QLabel;
    QLabel *m_heading = headingLabel({});
    QLabel *m_remark = plainLabel({}, QPalette::PlaceholderText);
    Banner *m_problem = new Banner;
    SteadyScrollArea *m_scroll = new SteadyScrollArea;
    SeveralForm *m_several;
    qsizetype m_severalCount = 0; ///< zero while one record is shown
    QBoxLayout *m_column = columnOf({nullptr});
    QLabel *m_help = plainLabel({}, QPalette::PlaceholderText);
    QHash<QStringList, FieldRow *> m_pool; ///< by game, name and meaning
    QList<FieldRow *> m_rows;
    FieldClashes *m_clashes;
};

} // namespace wj
