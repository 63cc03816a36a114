#pragma once

#include "app/forms/inputs.h"
#include "app/grid/map_state.h"
#include "app/widgets/banner.h"
#include "app/workspace/actions.h"

#include <QCheckBox>
#include <QListView>
#include <QStringListModel>

namespace wj {

/// The Cell row under the cursor as a form, above a list of all the map's. It also has their commands.
class RowPanel : public QWidget
{
    Q_OBJECT
public:
    RowPanel(MapState &state, QWidget &grid, Actions &actions);

protected:
    void showEvent(QShowEvent * /*event*/) override { refresh(); }

private:
    enum LinkKind { NoLink, Teleport, Portal, Stairs };
    using ChangeRow = std::function<void(rows::Row &)>;

    void addActions(QWidget &grid, Actions &actions);
    void connectInputs(QWidget &grid);
    void describe();
    void followCursor();
    void refresh();
    void showRow(const rows::Row &row);
    void listRows();
    rows::Row shownRow() const;

    /// The changes that one input makes in a row are one step of undo.
    void change(const QWidget *input, const ChangeRow &changeRow);
    void sendLink();
    void linkInTwoSteps();
    void editLock();
    void finishTyping();

    MapState &m_state;
    MapPosition m_place;
    std::optional<std::pair<DocumentId, MapPosition>> m_source; ///< of a teleport whose end is being chosen
    const QWidget *m_sender = nullptr;
    QList<MapPosition> m_listed;

    Banner *m_banner = new Banner;
    QLabel *m_heading = headingLabel({});
    GrowingText *m_description = new GrowingText(tr("Cell description"), 3);
    QComboBox *m_kind = comboBox(tr("Link"));
    QComboBox *m_map = comboBox(tr("To map"));
    QLineEdit *m_target = lineEdit(tr("To cell"), u"x, y, z"_s);
    QLabel *m_lock = plainLabel();
    QCheckBox *m_isForOne = new QCheckBox(tr("One player at a time"));
    QFormLayout *m_form = new QFormLayout;
    QListView *m_list = new QListView;
    QStringListModel m_lines;
};

} // namespace wj
