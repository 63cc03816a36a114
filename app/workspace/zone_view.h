#pragma once

#include "app/workspace/actions.h"

#include <QWidget>

namespace wj {

class Canvas;

/// One of the ways to look at the open zone, which take turns in the graph's place.
/// While it is hidden it should do no work.
class ZoneView : public QWidget
{
public:
    /// Called each time it is shown or the tab changes, with the zone's lead file. -1 lets go of the zone.
    virtual void open(DocumentId zone) = 0;
    /// Whether the selected record's form stands beside it.
    virtual bool wantsForm() const { return true; }
    /// Null if nothing in it zooms.
    virtual Canvas *canvas() { return nullptr; }
};

} // namespace wj
