#pragma once

#include "app/clashes/clashes.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace wj {

class ClashPane;
class Preferences;

/// One clash: both versions with their differences marked, each beside the button that chooses it.
class ClashCard : public QWidget
{
    Q_OBJECT
public:
    enum class Home { Form, Bar };
    ClashCard(Clashes &clashes, const Preferences &preferences, Home home);

    void showClash(const Clashes::Item &item);
    const changes::ClashKey &key() const { return m_item.key; }

signals:
    /// Only in a form, whose own editor then takes the focus.
    void editRequested();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    Clashes &m_clashes;
    Home m_home;
    Clashes::Item m_item;
    QLabel *m_cause;
    QPushButton *m_mine;
    QPushButton *m_theirs;
    ClashPane *m_minePane;
    ClashPane *m_theirPane;
};

} // namespace wj
