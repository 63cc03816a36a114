#pragma once

#include "app/widgets/banner.h"
#include "app/workspace/zone_view.h"

#include <QTableView>

namespace wj::circle {

class ResetsModel;

/// The zone's resets, in the order that they run. A cell is edited with the form's own editor.
class ResetsPage : public ZoneView
{
public:
    explicit ResetsPage(const Context &context);
    void open(DocumentId zone) override;

private:
    /// The zone file of the selection, or -1.
    DocumentId zoneFile() const;
    /// The selected reset, if one is.
    std::optional<RecordAddress> chosen();
    void refresh();
    void showSelection();
    void offerCommands();
    void shift(int steps);

    Workspace &m_workspace;
    ResetsModel *m_model;
    QTableView *m_table = new QTableView;
    Banner *m_complaint = new Banner;
    bool m_isOpen = false;
};

} // namespace wj::circle
