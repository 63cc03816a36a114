#pragma once

#include "app/widgets/controls.h"
#include "core/world/world.h"

#include <QTreeWidget>

namespace wj {

/// A search box over a list, for going to a record or running a command. It deletes itself when closed.
class Picker : public QDialog
{
    Q_OBJECT
public:
    struct Item
    {
        QIcon icon;
        QString text;
        QString detail;
        std::function<void()> run;
    };
    using Find = std::function<QList<Item>(const QString &text)>;

    Picker(QWidget *parent, const QString &prompt, Find find);
    /// Offers the rooms of any zone. `world` must outlast the picker.
    static Find rooms(const World &world, const std::function<void(RecordAddress)> &take);
    /// Offers those of `items` that hold every word typed.
    static Find among(const QList<Item> &items);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fill();
    void choose();

    Find m_find;
    QList<Item> m_items;
    QLineEdit *m_text;
    QTreeWidget *m_list;
};

} // namespace wj
