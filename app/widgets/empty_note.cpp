#include "app/widgets/empty_note.h"

#include <QAbstractItemView>
#include <QEvent>

namespace wj {

EmptyNote::EmptyNote(QAbstractItemView *view, const QString &text) : QLabel(view)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(true);
    setMargin(8);
    setAlignment(Qt::AlignCenter);
    setForegroundRole(QPalette::PlaceholderText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    view->viewport()->installEventFilter(this);

    const QAbstractItemModel *model = view->model();
    const auto follow = [this, model] { setVisible(model->rowCount() == 0); };
    connect(model, &QAbstractItemModel::modelReset, this, follow);
    connect(model, &QAbstractItemModel::layoutChanged, this, follow);
    connect(model, &QAbstractItemModel::rowsInserted, this, follow);
    connect(model, &QAbstractItemModel::rowsRemoved, this, follow);
    follow();
}

bool EmptyNote::eventFilter(QObject *viewport, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        setGeometry(static_cast<QWidget *>(viewport)->geometry());
    return false;
}

} // namespace wj
