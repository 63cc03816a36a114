#pragma once

#include <QLabel>

class QAbstractItemView;

namespace wj {

/// Says what to do, in the middle of a list or table while that has no rows. The view must have its model.
class EmptyNote : public QLabel
{
    Q_OBJECT
public:
    explicit EmptyNote(QAbstractItemView *view, const QString &text = {});
};

} // namespace wj
