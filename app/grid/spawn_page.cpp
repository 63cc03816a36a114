#include "app/grid/spawn_page.h"

#include "app/grid/level_inputs.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QHeaderView>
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
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_form->setContentsMargins(6, 6, 6, 4);
    m_form->setVerticalSpacing(4);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    setWidget(widgetOf(m_form));
    connect(&state, &MapState::cellsChanged, this, &SpawnPage::refresh);
}

QLineEdit *SpawnPage::textInput(const QString &name, const QString &placeholder,
                                const std::function<void(const QString &)> &send)
{
    QLineEdit *input = lineEdit(name, placeholder);
    const auto finish = [this, input, send] {
        if (!input->isModified())
            return;
        input->setModified(false);
        send(input->text().trimmed());
        refresh();
    };
    // Text that a completion put there does not count as modified by itself.
    connect(input, &QLineEdit::textChanged, input, [input] { input->setModified(true); });
    connect(input, &QLineEdit::editingFinished, this, finish);
    connect(&m_state, &MapState::leavingLevel, this, finish);
    connect(&m_state.workspace(), &Workspace::flushRequested, this, finish);
    return input;
}

QSpinBox *SpawnPage::numberInput(const QString &name, int lowest, int most,
                                 const std::function<void(int)> &send)
{
    QSpinBox *input = numberBox(0, lowest, most);
    input->setAccessibleName(name);
    input->setKeyboardTracking(false);
    input->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    input->setMinimumWidth(70);
    useWorldHistory(input);
    connect(input, &QSpinBox::valueChanged, this, [this, send](int number) {
        send(number);
        refresh();
    });
    connect(&m_state, &MapState::leavingLevel, input, &QSpinBox::interpretText);
    connect(&m_state.workspace(), &Workspace::flushRequested, input, &QSpinBox::interpretText);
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
    for (const auto signal : {&MapState::levelChanged, &MapState::otherFilesChanged})
        connect(&m_state, signal, model,
                [this, model, words] { model->setStringList(m_state.creatures().*words); });
}

QTreeWidget *SpawnPage::listOf(const QString &name, const QStringList &columns)
{
    auto *list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    list->setMinimumHeight(96);
    return list;
}

void SpawnPage::showValue(QLineEdit *input, const QString &text)
{
    if (input->isModified() || input->text() == text)
        return;
    input->setText(text);
    input->setCursorPosition(0);
    input->setModified(false);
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
