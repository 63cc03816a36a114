#include "app/widgets/empty_note.h"

#include "app/widgets/controls.h"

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
    filterEvents(view->viewport(), [this, view](const QEvent *event) {
        if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
            setGeometry(view->viewport()->geometry());
        return false;
    });

    const QAbstractItemModel *model = view->model();
    const auto follow = [this, model] { setVisible(model->rowCount() == 0); };
    connect(model, &QAbstractItemModel::modelReset, this, follow);
    connect(model, &QAbstractItemModel::layoutChanged, this, follow);
    connect(model, &QAbstractItemModel::rowsInserted, this, follow);
    connect(model, &QAbstractItemModel::rowsRemoved, this, follow);
    follow();
}

} // namespace wj
