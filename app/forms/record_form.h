#pragma once

#include "app/forms/field_row.h"
#include "app/forms/sheet.h"

namespace wj {

class FieldClashes;
class SeveralForm;

/// The selected record's fields, as a page if its game has one for it, or else those that several share.
/// Rows are kept and reused, so that changing record builds no widgets. A shut card has none.
class RecordForm : public QWidget
{
    Q_OBJECT
public:
    using MakePart = std::function<PagePart *(const QString &name)>;

    RecordForm(const Context &context, MakePart makePart);
    /// Opens its card. Falls back on the record's name.
    void focusField(const QString &name);

protected:
    bool focusNextPrevChild(bool isNext) override;

private:
    void refresh(Effect effect = Effect::Structure);
    /// False if it shows the same widgets as before.
    bool showPlan(bool isAfresh);
    QWidget *headingFor(const page::Section &section);
    QList<QWidget *> widgetsFor(const page::Section &section, bool isAfresh);
    bool isOpen(const page::Section &section) const;
    /// A problem or a clash opens its card, unless the user has just shut that. False if none is to open.
    bool noteTroubledCards();
    void openTroubledCards();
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
    FieldRow *rowFor(const page::Item &item);

    Context m_context;
    MakePart m_makePart;
    page::Plan m_plan;
    RecordId m_shown = RecordId::None;
    const QWidget *m_lastFocused = nullptr; ///< each box makes undo steps of its own
    QLabel *m_icon = new QLabel;
    FormTitle *m_title = new FormTitle;
    QToolButton *m_add;
    QLabel *m_remark = plainLabel({}, QPalette::PlaceholderText);
    Banner *m_problem = new Banner;
    SteadyScrollArea *m_scroll = new SteadyScrollArea;
    SeveralForm *m_several;
    qsizetype m_severalCount = 0; ///< zero while one record is shown
    QBoxLayout *m_column = new SheetLayout(new QWidget);
    QLabel *m_help = plainLabel({}, QPalette::PlaceholderText);
    QHash<QStringList, FieldRow *> m_pool; ///< by game, name and meaning
    QHash<QString, PagePart *> m_parts;
    QList<FieldRow *> m_rows;
    QList<QWidget *> m_widgets; ///< the rows, and all that lies between them but clashes
    QList<QWidget *> m_chained;
    // By the title of a card.
    QHash<QString, CardHeading *> m_headings;
    QHash<QString, ChipBar *> m_offers;
    QHash<QString, bool> m_isLeftOpen;
    QHash<QString, bool> m_isOpenHere; ///< for this record only
    FieldClashes *m_clashes;
};

} // namespace wj
