#pragma once

#include "app/workspace/actions.h"

#include <QListWidget>

namespace wj::circle {

/// The current zone's resets, in the order that they run, in words.
class ResetsPage : public QWidget
{
public:
    explicit ResetsPage(const Context &context);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// The zone file of the selection, or -1.
    DocumentId zoneFile() const;
    /// The selected reset, if one is.
    std::optional<RecordAddress> chosen();
    void rebuild();
    void showSelection();
    void offerCommands();
    void shift(int steps);

    Workspace &m_workspace;
    QListWidget *m_list = new QListWidget;
    DocumentId m_listed = -1;
};

} // namespace wj::circle
