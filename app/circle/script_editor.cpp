#include "app/circle/field_editors.h"
#include "app/forms/field_row.h"
#include "app/forms/inputs.h"
#include "app/source/source_view.h"
#include "app/widgets/look.h"
#include "app/widgets/picker.h"
#include "core/circle/script_editing.h"
#include "core/circle/world/catalog.h"

#include <QCompleter>
#include <QPainter>
#include <QPushButton>
#include <QStringListModel>
#include <QTextBlock>

namespace wj::circle {

namespace {

/// The selected trigger's script.
class ScriptView : public SourceView
{
public:
    explicit ScriptView(const Context &context)
        : SourceView(context, u"DG Script"_s), m_workspace(context.workspace)
    {
        setAccessibleName(Tr::tr("Script"));
        setLineWrapMode(WidgetWidth);
        setTabChangesFocus(true);
        m_completer->setWidget(this);
        m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        m_completer->popup()->setFrameStyle(Box);
        passClicksOn(m_completer);
        connect(m_completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
                [this](const QModelIndex &index) { take(index.row()); });
    }

    /// Null unless a trigger is selected.
    const Cell *cell() const
    {
        const bool isRecord = trigger().isValid() && asWorldFile(m_workspace.world()[trigger().document]);
        return isRecord ? record().find(script::commands) : nullptr;
    }

    /// Marks the lines of the block that this one is part of, and returns what its command does.
    QString followLine(QList<Problem> &problems)
    {
        const QTextBlock block = textCursor().block();
        const ByteRange span{offsetOf(block.position()), offsetOf(block.position() + block.length() - 1) + 1};
        problems = shownProblems();
        problems.removeIf([&](const Problem &problem) { return !span.contains(problem.range.begin); });
        const TriggerScript read = scriptOf(record());
        const auto here = std::ranges::find_if(read.statements, [&](const dg::Statement &one) {
            return span.contains(rangeIn(record(), one.line).begin);
        });
        const int index = int(here - read.statements.begin());
        const dg::Statement line = here == read.statements.end() ? dg::Statement() : *here;
        const int opener = line.closer >= 0 ? index : line.opener;
        QList<std::pair<int, int>> spans;
        for (int place = 0; const dg::Statement &one : read.statements) {
            if (place++ == opener || (opener >= 0 && one.opener == opener)) {
                const QTextCursor keyword = cursorAt(rangeIn(record(), one.line.left(one.line.indexOf(' '))));
                spans.append({keyword.selectionStart(), keyword.selectionEnd()});
            }
        }
        setFound(spans);
        const auto call = std::ranges::find(read.calls, index, &dg::Call::statement);
        const dg::Word *keyword = dg::wordNamed(dg::Word::Keyword, line.line.left(line.line.indexOf(' ')));
        const dg::Word *word = call == read.calls.end() ? keyword : call->word;
        return word ? word->usage(read.owner) + u"  ·  "_s + word->help : QString();
    }

    /// To the name that is shown at this point, or else to the first beside the cursor.
    void followName(std::optional<QPoint> point)
    {
        for (const auto &[box, named] : QList(m_names)) {
            if (box.contains(point.value_or(QPoint(box.x(), cursorRect().center().y()))))
                return m_workspace.revealRecord(named);
        }
    }

protected:
    ByteRange shownRange() const override
    {
        if (!cell() || trigger().document != shownDocument())
            return {};
        const QByteArrayView text = cell()->range().in(record().bytes());
        return {cell()->begin, cell()->end - (text.endsWith("\r\n") ? 2 : int(text.endsWith('\n')))};
    }

    Result<Edit> editFor(const Splices &splices) override
    {
        QString note;
        Result<Edit> edit = typeInScript(m_workspace.world(), trigger(), splices, note);
        if (!note.isEmpty())
            emit m_workspace.informed(note);
        return edit;
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        const bool isTyped = event->modifiers() != Qt::ControlModifier && !event->text().isEmpty()
                             && event->text().at(0).isPrint();
        if (m_completer->popup()->isVisible()
            && (event->key() == Qt::Key_Escape
                || (isReturn && m_completer->popup()->selectionModel()->hasSelection())))
            return event->ignore(); // it is the list's
        // A tilde cannot end a line, so it waits for the key after it.
        if (isTyped && std::exchange(m_holdsTilde, event->text() == u"~" && textCursor().atBlockEnd()))
            insertPlainText(u'~' + event->text());
        else if (isReturn)
            insertPlainText(u'\n' + QString(2 * qsizetype(depthOfLastLine(before() + u"\nx"_s)), u' '));
        else if (!isTyped || !m_holdsTilde)
            SourceView::keyPressEvent(event);
        QTextCursor line = textCursor();
        if (const QString word = line.block().text().trimmed();
            isTyped && line.atBlockEnd() && line.block().text().endsWith(word)
            && dg::wordNamed(dg::Word::Keyword, word.toUtf8())) {
            line.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
            line.insertText(QString(2 * qsizetype(depthOfLastLine(before())), u' ') + word);
        }
        offer(isTyped || (event->key() == Qt::Key_Backspace && m_completer->popup()->isVisible()));
    }

    bool focusNextPrevChild(bool isNext) override
    {
        if (!m_completer->popup()->isVisible())
            return SourceView::focusNextPrevChild(isNext);
        take(std::max(m_completer->popup()->currentIndex().row(), 0));
        return true;
    }

    void paintEvent(QPaintEvent *event) override
    {
        SourceView::paintEvent(event);
        QPainter painter(viewport());
        painter.setFont(QFont(parentWidget()->font().family(), parentWidget()->font().pointSize() - 1));
        m_names.clear();
        for (const Cell &mention : cell() ? scriptOf(record()).cells : std::vector<Cell>()) {
            QTextCursor end = cursorAt(mention.range());
            end.movePosition(QTextCursor::EndOfBlock);
            const RecordAddress named =
                catalogOf(m_workspace.world()).find(mention.column->target, vnumIn(mention));
            QRect box = cursorRect(end);
            if (!named.isValid() || !box.intersects(viewport()->rect()))
                continue;
            const QRect last = m_names.value(m_names.size() - 1).first;
            const QString name = printable(outlineOf(m_workspace.world(), named).name);
            box.setWidth(painter.fontMetrics().horizontalAdvance(name) + 12);
            box.moveLeft(last.y() == box.y() ? last.right() + 6 : box.x() + 16);
            painter.fillRect(box.adjusted(0, 1, 0, -1), palette().window());
            painter.drawText(box, Qt::AlignCenter, name);
            m_names.append({box, named});
        }
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        SourceView::mouseReleaseEvent(event);
        if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
            followName(event->pos());
    }

private:
    RecordAddress trigger() const { return m_workspace.selectedRecord(); }
    Record record() const { return recordAt(m_workspace.world(), trigger()); }
    QString before() const { return toPlainText().left(textCursor().position()); }

    void offer(bool isWanted)
    {
        static const QRegularExpression word(uR"(\w*$)"_s, QRegularExpression::UseUnicodePropertiesOption);
        m_typed = word.match(textCursor().block().text().left(textCursor().positionInBlock())).captured();
        if (isWanted)
            m_offers = completions(m_workspace.world(), trigger(), before().chopped(m_typed.size()), m_typed);
        if (!isWanted || m_offers.isEmpty() || m_offers.first().first == m_typed)
            return m_completer->popup()->hide();
        m_labels->setStringList(mapped(m_offers, [](const auto &one) { return printable(one.second); }));
        m_completer->complete(QRect(cursorRect().topLeft(), QSize(480, cursorRect().height())));
    }

    void take(int row)
    {
        QTextCursor word = textCursor();
        word.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, int(m_typed.size()));
        word.insertText(m_offers.value(row).first);
        m_completer->popup()->hide();
    }

    Workspace &m_workspace;
    QStringListModel *m_labels = new QStringListModel(this);
    QCompleter *m_completer = new QCompleter(m_labels, this);
    QList<std::pair<QString, QString>> m_offers;
    QString m_typed;
    QList<std::pair<QRect, RecordAddress>> m_names; ///< as last painted
    bool m_holdsTilde = false;
};

class ScriptPage : public ZoneView
{
public:
    explicit ScriptPage(const Context &context)
        : m_workspace(context.workspace), m_view(new ScriptView(context))
    {
        m_follow = context.actions.add(
            Menu::Zone, {"script.follow", Tr::tr("Go to What This Line Names"), "Ctrl+J", nullptr, m_view},
            [this] { m_view->followName({}); });
        QBoxLayout *top = rowOf({m_about, pushButton(Tr::tr("Start From…"), [this] { offerStarters(); })});
        top->setStretch(0, 1);
        m_view->setFrameShape(QFrame::NoFrame);
        m_help->setForegroundRole(QPalette::PlaceholderText);
        setLayout(columnOf({cardOf(
            columnOf({sectionHeading(Tr::tr("What it does")), widgetOf(top), m_view, m_problem, m_help}))}));
        layout()->setContentsMargins(gap::row, gap::tight, 0, gap::tight);
        setFocusProxy(m_view);
        m_follow->setVisible(false);
        const auto follow = [this] { refresh(Effect::Text); };
        const auto catchUp = [this](const Change &change) { refresh(change.effect); };
        // Queued, as these come before the view and the bytes agree.
        connect(m_view, &QPlainTextEdit::cursorPositionChanged, this, follow, Qt::QueuedConnection);
        connect(&m_workspace, &Workspace::changed, this, catchUp, Qt::QueuedConnection);
        connect(&m_workspace, &Workspace::problemsChanged, this, follow);
        connect(&m_workspace, &Workspace::selected, this, [this] { refresh(Effect::Structure); });
    }

    void open(DocumentId zone) override
    {
        m_follow->setVisible(zone >= 0);
        refresh(Effect::Structure);
    }

private:
    void refresh(Effect effect)
    {
        const bool isShown = m_follow->isVisible() && m_view->cell();
        const RecordId trigger = isShown ? m_workspace.selection().record : RecordId::None;
        const DocumentId file = isShown ? m_workspace.selection().document : -1;
        if (std::exchange(m_shown, trigger) != trigger || m_view->shownDocument() != file) {
            m_view->open(file);
            m_view->goTo(m_workspace.selection());
        }
        if (!isShown)
            return;
        if (effect == Effect::Structure)
            m_about->setText(printable(triggerInWords(m_workspace.world(), m_workspace.selectedRecord())));
        QList<Problem> problems;
        m_help->setText(m_view->followLine(problems));
        showGravest(m_problem, m_workspace, problems);
    }

    void offerStarters()
    {
        const RecordAddress trigger = m_workspace.selectedRecord();
        const World &world = m_workspace.world();
        QList<Picker::Item> items;
        for (const dg::Word &word : dg::allWords()) {
            const auto start = [&, trigger] {
                m_workspace.perform(Tr::tr("Start a Script"), startScript(world, trigger, word));
            };
            if (word.type == dg::Word::Starter && word.suits(scriptOf(recordAt(world, trigger)).owner))
                items.append({{}, toText(word.name), word.help, start});
        }
        new Picker(this, Tr::tr("Replace the script with…"), Picker::among(items));
    }

    Workspace &m_workspace;
    ScriptView *m_view;
    QAction *m_follow;
    QLabel *m_about = plainLabel();
    Banner *m_problem = new Banner;
    QLabel *m_help = oneLineLabel();
    RecordId m_shown = RecordId::None;
};

/// The form's row, which keeps the script's problems and clashes in sight.
class ScriptButton : public FieldEditor
{
public:
    explicit ScriptButton(const Setup &setup) : FieldEditor(setup)
    {
        const auto show = [this] { workspace().revealRecord(address(), fieldName()); };
        setLayout(rowOf({pushButton(Tr::tr("Edit the Script"), show), nullptr}));
        setFocusProxy(findChild<QPushButton *>());
    }

protected:
    void load() override {}
};

} // namespace

FieldEditor *scriptButton(const FieldEditor::Setup &setup)
{
    return new ScriptButton(setup);
}

ZoneView *scriptPage(const Context &context)
{
    return new ScriptPage(context);
}

} // namespace wj::circle
