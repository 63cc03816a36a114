#pragma once

#include "app/clashes/merging.h"
#include "app/widgets/banner.h"
#include "app/widgets/delay.h"
#include "core/store/journal.h"

namespace wj {

/// Journals every edit, and offers back what an editor that died left unsaved.
class Recovery : public Banner
{
    Q_OBJECT
public:
    explicit Recovery(const Context &context);

signals:
    void openRequested(const QString &root);

private:
    void note(const Result<void> &written);
    void offer();
    void restore(const UnsavedWork &work, std::optional<changes::Side> preferred = {});

    Context m_context;
    Workspace &m_workspace;
    Journal m_journal;
    Delay m_syncDelay{500, [this] {
                          m_journal.sync();
                          note(m_journal.follow(m_workspace.world()));
                      }};
    bool m_hasFailed = false;
};

} // namespace wj
