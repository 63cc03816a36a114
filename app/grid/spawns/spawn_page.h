#pragma once

#include "app/grid/map_state.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QTreeWidget>

namespace wj {

/// What the two pages of the Spawns panel share. What is typed reaches the map at once. Half a name is
/// refused, so the reason is told only when the typing is finished.
class SpawnPage : public QScrollArea
{
    Q_OBJECT
protected:
    explicit SpawnPage(MapState &state);

    MapState &state() const { return m_state; }
    QFormLayout *form() const { return m_form; }
    virtual void refresh() = 0;

    /// While an input is being typed in, `make` sees the map from before that.
    void change(const std::function<Result<Splices>(const MapFile &)> &make);

    QLineEdit *textInput(const QString &name, const QString &placeholder,
                         const std::function<void(const QString &)> &send);
    QSpinBox *numberInput(const QString &name, int lowest, int most, const std::function<void(int)> &send);
    /// Completes the word being typed, the last of several with commas between them.
    void complete(QLineEdit *input, QStringList Creatures::*words);
    static QTreeWidget *listOf(const QString &name, const QStringList &columns);
    /// These send nothing, and spare text that is being typed.
    static void showValue(QLineEdit *input, const QString &text);
    static void showValue(QSpinBox *input, int number);
    static void showRows(QTreeWidget *list, const QList<QStringList> &rows, int current);

private:
    void sendTyping(const QWidget *input, bool isName, const std::function<void()> &send);
    void sendText(const QString &text, const std::function<void(const QString &)> &send);
    void finishTyping(const QWidget *input);

    MapState &m_state;
    const QWidget *m_sender = nullptr;
    QString m_complaint;
    bool m_isTrying = false; ///< a change is only asked whether it would be refused
    QFormLayout *m_form = new QFormLayout;
};

} // namespace wj
