#include "app/widgets/controls.h"

#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace wj {
namespace {

QBoxLayout *boxOf(QBoxLayout::Direction direction, std::initializer_list<QWidget *> widgets)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget *widget : widgets)
        widget ? layout->addWidget(widget) : layout->addStretch(1);
    return layout;
}

class EventFilter : public QObject
{
public:
    EventFilter(QObject *watched, std::function<bool(QEvent *)> filter)
        : QObject(watched), m_filter(std::move(filter))
    {
    }
    bool eventFilter(QObject * /*watched*/, QEvent *event) override { return m_filter(event); }

private:
    std::function<bool(QEvent *)> m_filter;
};

class ElidingLabel : public QLabel
{
protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
    }
};

class SteadyComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

/// A tree asks for sizes without saying how wide the column is, so by itself it never wraps.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QTreeView *tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem fitted = option;
        fitted.rect = QRect(0, 0, m_tree->columnWidth(0), 1);
        return QStyledItemDelegate::sizeHint(fitted, index);
    }

private:
    QTreeView *m_tree;
};

} // namespace

QComboBox *comboBox(const QString &name)
{
    auto *box = new SteadyComboBox;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

QLabel *plainLabel(const QString &text, QPalette::ColorRole role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    label->setText(text);
    return label;
}

QLabel *headingLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QLabel *oneLineLabel()
{
    auto *label = new ElidingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setContentsMargins(3, 0, 3, 0);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', u"&&"_s).replace(u'\t', u' ');
}

QLineEdit *lineEdit(const QString &name, const QString &placeholder)
{
    auto *edit = new QLineEdit;
    edit->setAccessibleName(name);
    edit->setPlaceholderText(placeholder);
    edit->setMaxLength(std::numeric_limits<int>::max());
    return edit;
}

QToolButton *toolButton(const char *iconName, const QString &name, const std::function<void()> &run)
{
    auto *button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(name);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    if (run)
        QObject::connect(button, &QToolButton::clicked, button, run);
    return button;
}

QToolButton *toolButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

QToolButton *menuButton(const char *iconName, const QString &name)
{
    QToolButton *button = toolButton(iconName, name);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    return button;
}

QPushButton *pushButton(const QString &text, const std::function<void()> &run)
{
    auto *button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

QPushButton *pushButton(QAction *action)
{
    QPushButton *button = pushButton(withoutMnemonic(action->iconText()), [action] { action->trigger(); });
    button->setToolTip(action->toolTip());
    return button;
}

QSpinBox *numberBox(int value, int lowest, int most)
{
    auto *box = new QSpinBox;
    box->setRange(lowest, most);
    box->setValue(value);
    return box;
}

QDialogButtonBox *dialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto *box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

void showTick(QAction *action, bool isOn)
{
    action->setCheckable(true);
    action->setChecked(isOn);
}

void makeFlat(QTreeView *list, const QString &name)
{
    list->setAccessibleName(name);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
}

void stretchFirstColumn(QTreeView *list)
{
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

QBoxLayout *rowOf(std::initializer_list<QWidget *> widgets)
{
    return boxOf(QBoxLayout::LeftToRight, widgets);
}

QBoxLayout *columnOf(std::initializer_list<QWidget *> widgets)
{
    return boxOf(QBoxLayout::TopToBottom, widgets);
}

QWidget *widgetOf(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QSplitter *splitterOf(const QList<QWidget *> &panes, const QList<int> &widths)
{
    auto *splitter = new QSplitter;
    for (QWidget *pane : panes)
        splitter->addWidget(pane);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes(widths);
    return splitter;
}

QWidget *scrolling(QWidget *widget, QScrollArea *area)
{
    QScrollArea *scroll = area ? area : new QScrollArea;
    scroll->setWidget(widget);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

void filterEvents(QObject *watched, std::function<bool(QEvent *)> filter)
{
    watched->installEventFilter(new EventFilter(watched, std::move(filter)));
}

void useWorldHistory(QWidget *input)
{
    filterEvents(input, [](QEvent *event) {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)
               || key->keyCombination() == (Qt::CTRL | Qt::Key_Y);
    });
}

QMenu *withoutOwnHistory(QMenu *menu)
{
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char *name : {"edit-undo", "edit-redo"})
        delete menu->findChild<QAction *>(name);
    return menu;
}

bool isMidGesture()
{
    return QApplication::activeModalWidget() || QApplication::activePopupWidget()
           || QApplication::mouseButtons() != Qt::NoButton;
}

std::optional<qsizetype> showMessage(QWidget *parent, const QString &heading, const QString &detail,
                                     const QStringList &buttons, const QString &dismissal)
{
    QMessageBox box(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {}, QMessageBox::NoButton,
                    parent);
    box.setTextFormat(Qt::RichText);
    box.setText(u"<b>%1</b>"_s.arg(heading.toHtmlEscaped()) + plainToolTip(detail));
    QList<QPushButton *> choices;
    for (const QString &text : buttons)
        choices.append(box.addButton(text, QMessageBox::ActionRole));
    QPushButton *last = box.addButton(dismissal, QMessageBox::ActionRole);
    box.setDefaultButton(choices.value(0, last));
    box.setEscapeButton(last);
    box.exec();
    const qsizetype place = choices.indexOf(box.clickedButton());
    return place < 0 ? std::nullopt : std::optional(place);
}

bool confirm(QWidget *parent, const QString &question, const QString &detail, const QString &verb)
{
    return showMessage(parent, question, detail, {verb}, Tr::tr("Cancel")).has_value();
}

void turnStackTo(QStackedWidget &stack, QWidget *page)
{
    for (int index = 0; index < stack.count(); ++index) {
        const auto policy = stack.widget(index) == page ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        stack.widget(index)->setSizePolicy(policy, policy);
    }
    stack.setCurrentWidget(page);
}

FormDialog::FormDialog(QWidget *parent, const QString &title) : QDialog(parent)
{
    setWindowTitle(title);
    QPalette red = palette();
    red.setColor(QPalette::WindowText, colourOf(Severity::Error, red));
    m_refusal->setPalette(red);
    m_refusal->hide();
    auto *layout = new QVBoxLayout(this);
    layout->addStrut(360);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_refusal);
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
}

QLineEdit *FormDialog::addLine(const QString &label)
{
    return add(label, lineEdit(label.section(u',', 0, 0).remove(u'&')));
}

QCheckBox *FormDialog::addCheck(const QString &text, bool isOn)
{
    auto *box = add({}, new QCheckBox(text));
    box->setChecked(isOn);
    return box;
}

bool FormDialog::run(std::function<QString()> submit)
{
    m_submit = std::move(submit);
    for (int row = m_form->rowCount() - 1; row >= 0; --row) {
        if (QWidget *input = m_form->itemAt(row, QFormLayout::FieldRole)->widget();
            input->focusPolicy() & Qt::TabFocus)
            input->setFocus();
    }
    return exec() == Accepted;
}

void FormDialog::accept()
{
    m_refusal->setText(m_submit());
    if (m_refusal->text().isEmpty())
        QDialog::accept();
    m_refusal->show();
    resize(width(), std::max(height(), heightForWidth(width())));
}

void wrapTexts(QTreeView *tree)
{
    auto *delegate = new WrappingDelegate(tree);
    tree->setWordWrap(true);
    tree->setItemDelegateForColumn(0, delegate);
    QObject::connect(
        tree->header(), &QHeaderView::sectionResized, tree,
        [tree](int column) {
            if (column == 0)
                tree->doItemsLayout();
        },
        Qt::QueuedConnection);
}

} // namespace wj
