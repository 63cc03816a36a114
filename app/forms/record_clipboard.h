#pragma once

#include "core/edits/transfer.h"

namespace wj {

/// Records on the system's clipboard. Other programs see only their text.
struct RecordClipboard
{
    transfer::Clip clip;
    QStringList spoilers; ///< the keys of those that are
    QByteArray cut;       ///< names the cut that put them there, if one did
    bool isTaken = false; ///< that cut has been pasted

    static RecordClipboard read();
    void write() const;
};

} // namespace wj
