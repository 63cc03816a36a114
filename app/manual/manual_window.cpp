#include "app/manual/manual_window.h"

#include "app/manual/manual_page.h"
#include "app/widgets/controls.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QStyledItemDelegate>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace wj {
namespace {

/// Draws a row's first line in bold, and any second line below it. Each is cut to fit.
class ManualRowDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {0, int(linesOf(index).size()) * option.fontMetrics.height() + 2 * padding};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QStringList lines = linesOf(index);
        QRect box = option.rect.adjusted(padding, padding, -padding, -padding);
        painter->save();
        painter->setPen(option.palette.color(isChosen ? QPalette::HighlightedText : QPalette::Text));
        for (const QString &line : lines) {
            QFont font = option.font;
            font.setBold(&line != &lines.last());
            painter->setFont(font);
            painter->drawText(box, Qt::AlignTop,
                              QFontMetrics(font).elidedText(line, Qt::ElideRight, box.width()));
            box.setTop(box.top() + option.fontMetrics.height());
        }
        painter->restore();
    }

    QString displayText(const QVariant & /*value*/, const QLocale & /*locale*/) const override { return {}; }

private:
    static constexpr int padding = 5;
    static QStringList linesOf(const QModelIndex &index) { return index.data().toString().split(u'\n'); }
};

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent), m_box(lineEdit(tr("Search the manual"), tr("Search all pages"))), m_count(new QLabel),
      m_list(new QListWidget), m_page(new ManualPage)
{
    setWindowTitle(tr("Worldjar Manual"));
    m_box->setClearButtonEnabled(true);
    m_box->setToolTip(tr("Up and Down show each match, and Enter goes to it. F3 shows the next."));
    m_box->installEventFilter(this);
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_list->setAccessibleName(tr("Pages and matches"));
    m_list->setItemDelegate(new ManualRowDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QToolButton *back = toolButton("go-previous", tr("Back"), [this] { m_page->backward(); });
    back->setEnabled(false);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_page);
    splitter->setStretchFactor(1, 1);
    splitter->setCollapsible(1, false);
    QBoxLayout *tools = rowOf({back, m_box, m_count});
    tools->setContentsMargins(4, 4, 8, 0);
    QBoxLayout *column = columnOf({widgetOf(tools), splitter});
    column->setStretchFactor(splitter, 1);
    setLayout(column);
    resize(QSize(1120, 700).boundedTo(screen()->availableSize() - QSize(16, 64)));
    splitter->setSizes({280, width() - 280});

    connect(m_box, &QLineEdit::textChanged, this, &ManualWindow::fillList);
    connect(m_list, &QListWidget::currentRowChanged, this, &ManualWindow::showRow);
    connect(m_list, &QListWidget::itemClicked, this, [this] { showRow(m_list->currentRow()); });
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_page, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
    new QShortcut(QKeySequence::Find, this, this, &ManualWindow::startSearch);
    new QShortcut(Qt::Key_F1, this, this, &ManualWindow::startSearch);
    new QShortcut(Qt::Key_F3, this, [this] { step(1); });
    new QShortcut(Qt::SHIFT | Qt::Key_F3, this, [this] { step(-1); });
    new QShortcut(QKeySequence::Back, this, m_page, &QTextBrowser::backward);
    new QShortcut(QKeySequence::Forward, this, m_page, &QTextBrowser::forward);
    m_page->open(u"README.md"_s);
    fillList();
}

void ManualWindow::startSearch()
{
    show();
    activateWindow();
    m_box->setFocus();
    m_box->selectAll();
}

void ManualWindow::showPage(const QString &file)
{
    m_box->clear();
    startSearch();
    m_page->open(file);
    m_page->setFocus();
}

void ManualWindow::fillList()
{
    // One letter is on every line.
    const QString typed = m_box->text().simplified();
    m_isSearching = typed.size() > 1;
    const QStringList words = m_isSearching ? typed.split(u' ') : QStringList();
    m_hits = m_search.find(words);
    m_page->mark(words);
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
    }
    m_count->setVisible(m_isSearching);
    m_count->setText(m_hits.isEmpty() ? tr("No matches. Try fewer words, in English.")
                                      : tr("%n match(es)", "", int(m_hits.size())));
    for (const ManualSearch::Passage &hit : std::as_const(m_hits)) {
        const QString page = hit.page.title.section(u':', 0, 0);
        const QString place = hit.isHeading || hit.heading.isEmpty() ? page : page + u" › "_s + hit.heading;
        m_list->addItem(place + u'\n' + ManualSearch::excerpt(hit, words));
    }
    if (m_isSearching) {
        m_list->setCurrentRow(0);
        return;
    }
    for (const ManualSearch::Page &page : m_search.pages())
        m_list->addItem(page.title);
    followPage(m_page->source());
}

void ManualWindow::showRow(int row)
{
    if (row < 0)
        return;
    m_page->open((m_isSearching ? m_hits[row].page : m_search.pages()[row]).file);
    if (m_isSearching)
        m_page->showPassage(m_hits[row].begin, m_hits[row].end);
}

void ManualWindow::followPage(const QUrl &url)
{
    const QList<ManualSearch::Page> &pages = m_search.pages();
    const auto shown = std::ranges::find(pages, url.fileName(), &ManualSearch::Page::file);
    if (!m_isSearching)
        m_list->setCurrentRow(int(shown - pages.begin()));
}

void ManualWindow::step(int rows)
{
    if (m_list->count() > 0)
        m_list->setCurrentRow((m_list->currentRow() + rows + m_list->count()) % m_list->count());
}

bool ManualWindow::eventFilter(QObject *box, QEvent *event)
{
    const int key =
        box == m_box && event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        step(key == Qt::Key_Down ? 1 : -1);
    else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp)
        QCoreApplication::sendEvent(m_page, event);
    else
        return QDialog::eventFilter(box, event);
    return true;
}

void ManualWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_page->setFocus();
    else if (event->key() == Qt::Key_Escape && !m_box->text().isEmpty())
        m_box->clear();
    else
        QDialog::keyPressEvent(event);
}

} // namespace wj
