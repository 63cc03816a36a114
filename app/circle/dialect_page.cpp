#include "app/circle/dialect_page.h"

#include "app/widgets/path_input.h"

#include <QDir>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>

namespace wj::circle {

namespace {

QLabel *labelFor(QWidget *input, const QString &text)
{
    auto *label = new QLabel(text);
    label->setBuddy(input);
    return label;
}

} // namespace

DialectPage::DialectPage(Workspace &workspace, const QFont &fixedFont, QWidget *parent)
    : QDialog(parent), m_workspace(workspace)
{
    setWindowTitle(Tr::tr("Dialect"));
    setAccessibleName(windowTitle());
    setAttribute(Qt::WA_DeleteOnClose);
    m_game->addItem({});
    m_game->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Dialect dialect : {Dialect::Tba, Dialect::Circle, Dialect::Derived})
        m_game->addItem(dialectLabel(dialect), int(dialect));
    m_source->setAccessibleName(Tr::tr("Where the names come from"));
    m_tree->setAccessibleName(Tr::tr("What was learnt"));
    m_tree->setHeaderLabels({Tr::tr("What"), Tr::tr("Name"), Tr::tr("Uses"), Tr::tr("Learnt from")});
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    for (int column = 0; const int characters : {42, 26, 8})
        m_tree->setColumnWidth(column++, characters * fontMetrics().averageCharWidth());
    m_sample->setAccessibleName(Tr::tr("Sample record"));
    m_sample->setReadOnly(true);
    m_sample->setTabChangesFocus(true);
    m_sample->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_sample->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_sample->setFont(fixedFont);
    m_number->setAccessibleName(Tr::tr("Number or bit"));
    m_number->setMaximum(highestNamed);
    m_banner->setObjectName("dialectNews");
    auto *choose = new QPushButton(Tr::tr("Learn from &Source…"));
    auto *done = new QPushButton(Tr::tr("Close"));
    for (QPushButton *button : {choose, m_store, m_forget, m_give, done})
        button->setAutoDefault(false);

    auto *halves = new QSplitter;
    halves->addWidget(m_tree);
    halves->addWidget(widgetOf(columnOf({m_sampleTitle, m_sample})));
    halves->setSizes({620, 380});
    halves->setChildrenCollapsible(false);
    auto *page = new QVBoxLayout(this);
    page->addLayout(rowOf({labelFor(m_game, Tr::tr("&Game")), m_game, nullptr, choose, m_store, m_forget}));
    page->addWidget(m_source);
    page->addWidget(m_banner);
    page->addWidget(halves, 1);
    page->addLayout(rowOf({labelFor(m_number, Tr::tr("N&umber")), m_number,
                           labelFor(m_name, Tr::tr("Your &name")), m_name, m_give, done}));
    setTabOrder({m_game, choose, m_store, m_forget, m_tree, m_number, m_name, m_give, m_sample, done});
    resize(1040, 600);
    m_tree->setFocus();

    connect(m_game, &QComboBox::activated, this, [this](int index) {
        perform([&](const World &world, DocumentId jar) {
            DialectChoice choice = dialectChoice(world);
            choice.dialect =
                index == 0 ? std::nullopt : std::optional(Dialect(m_game->currentData().toInt()));
            return chooseDialect(world, jar, choice);
        });
    });
    connect(choose, &QPushButton::clicked, this, &DialectPage::chooseSource);
    connect(m_store, &QPushButton::clicked, this, [this] {
        perform([](const World &world, DocumentId jar) { return storeLore(world, jar, loreOf(world)); });
    });
    connect(m_forget, &QPushButton::clicked, this, [this] {
        perform([](const World &world, DocumentId jar) { return storeLore(world, jar, std::nullopt); });
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &DialectPage::showRow);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (item->parent())
            m_name->setFocus();
        m_name->selectAll();
    });
    connect(m_name, &QLineEdit::returnPressed, this, &DialectPage::giveName);
    connect(m_give, &QPushButton::clicked, this, &DialectPage::giveName);
    connect(done, &QPushButton::clicked, this, &QDialog::reject);
    new QShortcut(QKeySequence::Undo, this, this, [this] { m_workspace.history().undo(); });
    new QShortcut(QKeySequence::Redo, this, this, [this] { m_workspace.history().redo(); });
    connect(&workspace, &Workspace::changed, this, &DialectPage::refresh);
    connect(&workspace, &Workspace::closing, this, [this] {
        m_workspace.disconnect(this);
        m_reporting.cancel();
        m_learning.cancel();
        close();
    });
    showRow();
    refresh();
}

void DialectPage::refresh()
{
    const World world = m_workspace.world();
    m_reporting.start([world](const std::stop_token &) { return reportDialect(world); },
                      [this, world](const DialectReport &report) {
                          if (m_wantedKey.isEmpty() && row())
                              m_wantedKey = row()->key;
                          m_reported = world;
                          m_report = report;
                          fill();
                      });
}

void DialectPage::fill()
{
    const Habits &habits = catalogOf(m_reported).habits();
    m_game->setItemText(0, Tr::tr("As the files suggest: %1").arg(dialectLabel(habits.found())));
    m_game->setCurrentIndex(habits.choice().dialect ? m_game->findData(int(*habits.choice().dialect)) : 0);
    m_source->setText(printable(m_report.source));
    m_store->setEnabled(loreOf(m_reported) != storedLore(m_reported));
    m_forget->setEnabled(storedLore(m_reported).has_value());

    QMap<QString, bool> wasOpen;
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index)
        wasOpen.insert(m_tree->topLevelItem(index)->text(0), m_tree->topLevelItem(index)->isExpanded());
    const QString oldTitle = m_tree->currentItem() ? m_tree->currentItem()->text(0) : QString();
    const int scrolled = m_tree->verticalScrollBar()->value();
    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    QTreeWidgetItem *current = nullptr;
    for (const DialectReport::Topic &one : std::as_const(m_report.topics)) {
        auto *heading = new QTreeWidgetItem(m_tree, {one.title, {}, {}, printable(one.from)});
        current = !current || (m_wantedKey.isEmpty() && one.title == oldTitle) ? heading : current;
        int unnamed = 0;
        for (const DialectReport::Row &line : one.rows) {
            const bool isGuess =
                line.term.origin == Term::Guess && one.list != List::None && !line.term.name.isEmpty();
            const QString name = line.term.name.isEmpty() ? QString() : ownNameFor(one.list, line.term);
            auto *item =
                new QTreeWidgetItem(heading, {printable(line.label), printable(isGuess ? name + u'?' : name),
                                              line.uses > 0 ? locale().toString(line.uses) : QString(),
                                              printable(originOf(one, line))});
            item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
            item->setToolTip(1, plainToolTip(name));
            unnamed += name.isEmpty() && line.term.meaning < 0 ? 1 : 0;
            current = line.key == m_wantedKey ? item : current;
        }
        heading->setText(1, unnamed > 0 ? Tr::tr("%1 unnamed").arg(unnamed) : QString());
        heading->setExpanded(wasOpen.value(one.title, one.list == List::None));
    }
    m_wantedKey.clear();
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    m_tree->setCurrentItem(current);
    // A name that is being typed outlasts a change made elsewhere.
    if (m_name->hasFocus() && m_name->isModified())
        showSample(row());
    else
        showRow();
}

const DialectReport::Topic *DialectPage::topic() const
{
    QTreeWidgetItem *item = m_tree->currentItem();
    return item ? &m_report.topics[m_tree->indexOfTopLevelItem(item->parent() ? item->parent() : item)]
                : nullptr;
}

const DialectReport::Row *DialectPage::row() const
{
    QTreeWidgetItem *item = m_tree->currentItem();
    return item && item->parent() ? &topic()->rows[item->parent()->indexOfChild(item)] : nullptr;
}

void DialectPage::showRow()
{
    const DialectReport::Row *shown = row();
    const bool isList = topic() && topic()->list != List::None;
    const bool canName = isList || (shown && topic()->subject == DialectReport::Topic::Fields);
    m_number->setEnabled(isList);
    m_number->setValue(!isList ? 0 : shown ? shown->label.toInt() : topic()->rows.last().label.toInt() + 1);
    m_name->setEnabled(canName);
    m_give->setEnabled(canName);
    const bool isOwn = canName && shown && shown->term.origin == Term::User;
    m_name->setText(isOwn ? ownNameFor(topic()->list, shown->term) : QString());
    m_name->setPlaceholderText(
        canName ? Tr::tr("It holds for the whole world. Leave it empty to take it back.") : QString());
    if (!shown && topic())
        shown = &*std::ranges::max_element(topic()->rows, {}, &DialectReport::Row::uses);
    showSample(shown);
}

void DialectPage::showSample(const DialectReport::Row *shown)
{
    m_sample->clear();
    m_sampleTitle->setText(shown ? Tr::tr("No record shows this.") : QString());
    if (!shown || !shown->sample.isValid())
        return;
    const Record record = recordAt(m_reported, shown->sample);
    const auto textUpTo = [&](qsizetype end) {
        return toText(ByteRange{record.range().begin, std::max(record.range().begin, end)}.in(record.bytes()))
            .remove(u'\r');
    };
    m_sampleTitle->setText(
        Tr::tr("Sample: %1, line %2")
            .arg(printable(m_reported.relativePath(shown->sample.document)))
            .arg(positionOf(record.bytes(), std::max(record.range().begin, shown->place.begin)).line));
    m_sample->setPlainText(textUpTo(record.range().end));
    QTextEdit::ExtraSelection mark{m_sample->textCursor()};
    mark.cursor.setPosition(int(textUpTo(shown->place.begin).size()));
    m_sample->setTextCursor(mark.cursor);
    // An empty text is only its tilde.
    mark.cursor.setPosition(int(textUpTo(std::max(shown->place.end, shown->place.begin + 1)).size()),
                            QTextCursor::KeepAnchor);
    mark.format.setBackground(palette().brush(QPalette::Active, QPalette::Highlight));
    mark.format.setForeground(palette().brush(QPalette::Active, QPalette::HighlightedText));
    m_sample->setExtraSelections({mark});
}

void DialectPage::giveName()
{
    const QString key =
        topic()->list == List::None ? row()->key : OwnName{topic()->list, m_number->value()}.field();
    m_wantedKey = key;
    m_tree->setFocus();
    perform(
        [&](const World &world, DocumentId jar) { return nameInDialect(world, jar, key, m_name->text()); });
}

void DialectPage::chooseSource()
{
    const World &world = m_workspace.world();
    FormDialog dialog(this, Tr::tr("Learn from Source"));
    dialog.add({}, plainLabel(Tr::tr(
                       "Choose the folder with the game’s constants.c. Its files are only read, and the "
                       "names are stored with the world.")));
    auto *folder = dialog.add(Tr::tr("&Folder"), new PathInput(PathInput::Folder, Tr::tr("Folder")));
    if (const auto lore = loreOf(world))
        folder->setPath(QDir::cleanPath(QDir(world.root()).filePath(lore->folder)));
    if (dialog.run([&] {
            return QFileInfo(folder->path()).isDir() ? QString() : Tr::tr("There is no such folder.");
        }))
        learn(folder->path());
}

void DialectPage::learn(const QString &folder)
{
    m_banner->tell(Severity::Info, Tr::tr("Reading the source…"), {{Tr::tr("Cancel"), [this] {
                                                                        m_learning.cancel();
                                                                        m_banner->hide();
                                                                    }}});
    m_learning.start(
        [folder, root = m_workspace.world().root()](const std::stop_token &) {
            return learnFrom(folder, root);
        },
        [this](const Result<Lore> &lore) {
            // The snapshot's own reading of this source would otherwise win, though it is older.
            if (lore && lore->folder == usualSourceOf(m_workspace.world().root()))
                m_workspace.prepare([&](World &world) { world.setSurroundings(*lore); });
            perform([&](const World &world, DocumentId jar) {
                return lore.and_then([&](const Lore &read) { return storeLore(world, jar, read); });
            });
        });
}

void DialectPage::perform(const std::function<Result<Edit>(const World &, DocumentId)> &make)
{
    const DocumentId jar = m_workspace.settingsJar(dialectJarName);
    const Result<Edit> edit = make(m_workspace.world(), jar);
    m_banner->hide();
    if (edit)
        m_workspace.perform(windowTitle(), edit);
    else
        m_banner->tell(Severity::Error, edit.error());
    refresh();
}

} // namespace wj::circle
