#pragma once

#include "app/workspace/latest_job.h"
#include "app/workspace/zone_view.h"

class QLabel;
class QLineEdit;

namespace wj {

class WorldCanvas;

/// Every zone and how they join. Choosing one opens its graph.
class WorldView : public ZoneView
{
    Q_OBJECT
public:
    explicit WorldView(const Context &context);

    void open(DocumentId zone) override;
    bool wantsForm() const override { return false; }
    Canvas *canvas() override;
    std::function<Result<void>()> pictureJob(const QString &path) const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void remap();
    void showZone(DocumentId lead);
    void showFirst();
    /// The zones that have the typed text, the best first.
    QList<int> matches() const;
    void find();
    void describe();
    void enter(int zone);

    Context m_context;
    WorldCanvas *m_canvas;
    QLineEdit *m_find;
    QLabel *m_about;
    DocumentId m_zone = -1;
    bool m_isStale = true;
    LatestJob m_mapping;
};

} // namespace wj
