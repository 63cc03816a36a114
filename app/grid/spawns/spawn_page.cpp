#include "app/grid/spawns/spawn_page.h"

#include "app/forms/inputs.h"
#include "app/grid/level_inputs.h"
#include "core/table/typed_text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStringListModel>

namespace wj {
namespace {

class LastWordCompleter : public QCompleter
{
public:
    explicit LastWordCompleter(QLineEdit *input) : QCompleter(input), m_input(input) {}

    QStringList splitPath(const QString &path) const override { return {path.section(u',', -1).trimmed()}; }
    QString pathFromIndex(const QModelIndex &index) const override
    {
        const QString text = m_input->text();
        const QString earlier = text.left(text.lastIndexOf(u',') + 1);
        return (earlier.isEmpty() ? earlier : earlier + u' ') + index.data().toString();
    }

private:
    QLineEdit *m_input;
};

} // namespace

SpawnPage::SpawnPage(MapState &state) : m_state(state)
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_form->setContentsMargins(6, 6, 6, 4);
    m_form->setVerticalSpacing(4);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    scrolling(widgetOf(m_form), this);
    connect(&state, &MapState::cellsChanged, this, &SpawnPage::refresh);
    // Or typing on would amend a step that was made for another spawn.
    connect(&state, &MapState::pointChosen, &state.workspace(), &Workspace::endTyping);
}

void SpawnPage::change(const std::function<Result<Splices>(const MapFile &)> &make)
{
    Workspace &workspace = m_state.workspace();
    const auto edit = [&](const World &world) {
        return editOf(m_state.document(), make(world[m_state.document()].map()));
    };
    if (m_isTrying)
        m_complaint = edit(workspace.world()).error_or(QString());
    else if (m_sender)
        m_complaint = workspace.amend(m_sender, tr("Change Spawns"), edit).error_or(QString());
    else
        workspace.perform(tr("Change Spawns"), edit(workspace.world()));
}

void SpawnPage::sendTyping(const QWidget *input, bool isName, const std::function<void()> &send)
{
    const QScopedValueRollback guard(m_sender, input);
    send();
    // The `orc` of a refused `orcling` was never meant, but most of a refused sentence was.
    if (!m_complaint.isEmpty() && isName)
        m_state.workspace().abandon(input);
}

void SpawnPage::sendText(const QString &text, const std::function<void(const QString &)> &send)
{
    send(text);
    if (m_complaint.isEmpty())
        return;
    const auto refusalOf = [&](const QString &trial) {
        const QScopedValueRollback guard(m_isTrying, true);
        send(trial);
        return m_complaint;
    };
    QString note;
    send(table::fitted(text, refusalOf, note));
    if (m_complaint.isEmpty())
        m_complaint = note;
}

void SpawnPage::finishTyping(const QWidget *input)
{
    if (m_state.workspace().isTyping(input))
        m_state.workspace().endTyping();
    if (!m_complaint.isEmpty())
        emit m_state.workspace().refused(std::exchange(m_complaint, {}));
    refresh();
}

QLineEdit *SpawnPage::textInput(const QString &name, const QString &placeholder,
                                const std::function<void(const QString &)> &send)
{
    QLineEdit *input = lineEdit(name, placeholder);
    useWorldHistory(input);
    // Also for text that a completion put there, which does not count as modified by itself.
    connect(input, &QLineEdit::textChanged, this, [this, input, send] {
        input->setModified(true);
        sendTyping(input, input->completer() != nullptr, [&] { sendText(input->text().trimmed(), send); });
    });
    const auto finish = [this, input] {
        if (!input->isModified())
            return;
        input->setModified(false);
        finishTyping(input);
    };
    connect(input, &QLineEdit::editingFinished, this, finish);
    connect(&m_state, &MapState::leavingLevel, this, finish);
    // After a save the text stays as it is, as the next key must find its last space still there.
    connect(&m_state.workspace(), &Workspace::flushRequested, this, [this, input] {
        if (input->isModified())
            finishTyping(input);
    });
    connect(&m_state.workspace(), &Workspace::changed, this, [this, input, finish](const Change &change) {
        if (m_sender != input && change.touches(m_state.document()))
            finish();
    });
    return input;
}

QSpinBox *SpawnPage::numberInput(const QString &name, int lowest, int most,
                                 const std::function<void(int)> &send)
{
    QSpinBox *input = numberBox(0, lowest, most);
    input->setAccessibleName(name);
    input->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    input->setMinimumWidth(70);
    useWorldHistory(input);
    connect(input, &QSpinBox::valueChanged, this,
            [this, input, send](int number) { sendTyping(input, true, [&] { send(number); }); });
    connect(input, &QSpinBox::editingFinished, this, [this, input] { finishTyping(input); });
    return input;
}

void SpawnPage::complete(QLineEdit *input, QStringList Creatures::*words)
{
    auto *completer = new LastWordCompleter(input);
    auto *model = new QStringListModel(completer);
    completer->setModel(model);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    input->setCompleter(completer);
    passClicksOn(completer);
    for (const auto signal : {&MapState::levelChanged, &MapState::otherFilesChanged})
        connect(&m_state, signal, model,
                [this, model, words] { model->setStringList(m_state.creatures().*words); });
}

QTreeWidget *SpawnPage::listOf(const QString &name, const QStringList &columns)
{
    auto *list = new QTreeWidget;
    makeFlat(list, name);
    list->setHeaderLabels(columns);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    list->setMinimumHeight(96);
    return list;
}

void SpawnPage::showValue(QLineEdit *input, const QString &text)
{
    const QSignalBlocker quiet(input);
    if (!input->isModified())
        showText(input, text);
}

void SpawnPage::showValue(QSpinBox *input, int number)
{
    const QSignalBlocker quiet(input);
    if (input->value() != number)
        input->setValue(number);
}

void SpawnPage::showRows(QTreeWidget *list, const QList<QStringList> &rows, int current)
{
    const QSignalBlocker quiet(list);
    while (list->topLevelItemCount() > rows.size())
        delete list->takeTopLevelItem(list->topLevelItemCount() - 1);
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem *item =
            row < list->topLevelItemCount() ? list->topLevelItem(row) : new QTreeWidgetItem(list);
        for (int column = 0; column < rows[row].size(); ++column) {
            item->setText(column, printable(rows[row][column]));
            item->setToolTip(column, plainToolTip(item->text(column)));
        }
    }
    list->setCurrentItem(list->topLevelItem(current));
}

} // namespace wj
