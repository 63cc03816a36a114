#include "app/wolfmud/list_editor.h"

#include "app/forms/spelling.h"
#include "app/widgets/controls.h"
#include "core/jar/values.h"
#include "core/table/typed_text.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/page_rules.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStylePainter>

namespace wj::wolfmud {
namespace {

constexpr qsizetype mostSuggestions = 100;

/// A flat button whose text starts at the left and gives way when there is no room.
class LinkButton : public QToolButton
{
public:
    LinkButton()
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QStylePainter painter(this);
        QFont shown = font();
        shown.setUnderline(isEnabled() && (hasFocus() || underMouse()));
        painter.setFont(shown);
        painter.setPen(palette().color(isEnabled() ? QPalette::Link : QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(3, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width() - 3));
    }
};

/// An action starts with a command already in its box, which gives way to one that is typed after it.
void dropStartBeforeCommand(GrowingText &box, const QString &start)
{
    QTextCursor cursor = box.textCursor();
    const QString text = box.text();
    const QString word = text.mid(start.size()).section(u' ', 0, 0);
    if (!text.startsWith(start) || !actionCommands().contains(word.startsWith(u'$') ? word.toUpper() : word)
        || !cursor.atEnd())
        return;
    cursor.setPosition(0);
    cursor.setPosition(int(start.size()), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
}

} // namespace

ListEditor::ListEditor(const Field &field) : TypedEditor(field)
{
    const QString add = leadsSomewhere()              ? tr("Add Exit")
                        : type() == FieldInfo::Slots  ? tr("Add Body Part")
                        : type() == FieldInfo::Vetoes ? tr("Add Veto")
                        : field.info->isStringList()  ? tr("Add Line")
                                                      : tr("Add Record");
    m_add = toolButton("list-add", add, [this] {
        addEntry();
        store();
    });
    m_add->setAccessibleName(u"%1: %2"_s.arg(field.name, add));
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_column = columnOf({m_add});
    m_column->setSpacing(2);
    if (type() == FieldInfo::Messages) {
        m_column->addWidget(m_preview = plainLabel({}, QPalette::PlaceholderText));
        m_preview->setAccessibleName(tr("How it reads"));
    }
    setLayout(m_column);
    setFocusProxy(m_add);
}

void ListEditor::makeRow()
{
    const qsizetype index = m_rows.size();
    const QString name = u"%1 %2"_s.arg(field().name).arg(index + 1);
    Row row;
    QBoxLayout *layout = rowOf({});
    if (leadsSomewhere()) {
        row.key = directionBox(tr("%1: direction").arg(name));
        connect(row.key, &QComboBox::activated, this, &ListEditor::store);
    } else if (type() == FieldInfo::Slots || type() == FieldInfo::Vetoes) {
        row.key = comboBox(tr("%1: name").arg(name));
        row.key->addItems(type() == FieldInfo::Slots ? usualSlots() : vetoKeys());
        row.key->setEditable(true);
        row.key->setInsertPolicy(QComboBox::NoInsert);
        useWorldHistory(row.key);
        connect(row.key, &QComboBox::editTextChanged, this, &ListEditor::store);
    }
    if (row.key)
        layout->addWidget(row.key, 0, Qt::AlignTop);
    if (field().info->isStringList()) {
        layout->addWidget(row.text = new GrowingText(name, 1), 1);
        connect(row.text, &GrowingText::edited, this, [this, box = row.text] {
            if (type() == FieldInfo::Actions)
                dropStartBeforeCommand(*box, entryStart(*field().info));
            store();
        });
        (new SpellingMarker(workspace(), row.text))->offerCorrections();
        if (type() == FieldInfo::Actions)
            addCompletion(row.text, [this](const QString &before) {
                return wordsForAction(zone(), address().record, before);
            });
        filterEvents(row.text, [this](const QEvent *event) {
            if (event->type() == QEvent::FocusIn && showsSelection())
                showPreview();
            return false;
        });
    } else {
        layout->addWidget(row.word = lineEdit(name, type() == FieldInfo::Slots ? u"1"_s : tr("Find…")),
                          type() == FieldInfo::ZoneLinks ? 2 : 0);
        const auto fitWidth = [this, word = row.word] {
            const int wanted = word->fontMetrics().horizontalAdvance(word->text()) + 16;
            word->setMaximumWidth(type() == FieldInfo::ZoneLinks ? 200 : std::clamp(wanted, 76, 200));
        };
        connect(row.word, &QLineEdit::textChanged, this, fitWidth);
        fitWidth();
        useWorldHistory(row.word);
        connect(row.word, &QLineEdit::textEdited, this, [this](const QString &text) {
            store();
            if (text.contains(u' ') && !suggest(text).isEmpty())
                emit complained({}); // not while it is a search by name
        });
        connect(row.word, &QLineEdit::editingFinished, this, [this, index] {
            if (index < m_shown && entries()[index] != m_rows[index].kept)
                store();
        });
        addCompletion(row.word, [this](const QString &text) { return suggest(text); });
        layout->addWidget(row.target = new LinkButton, 1);
        connect(row.target, &QToolButton::clicked, this, [this, index] {
            emit workspace().reveal(Place::of(workspace().world(), targetOf(entries()[index])));
        });
    }
    QToolButton *remove = toolButton("remove", tr("Remove"), [this, index] {
        QList<Entry> kept = entries();
        kept.removeAt(index);
        workspace().endTyping();
        m_add->setFocus();
        showEntries(kept);
        store();
        workspace().endTyping();
    });
    remove->setAccessibleName(tr("Remove %1").arg(name));
    layout->addWidget(remove, 0, Qt::AlignTop);
    row.widget = widgetOf(layout);
    m_column->insertWidget(int(index), row.widget);
    m_rows.append(row);
}

void ListEditor::load()
{
    for (const Row &row : std::as_const(m_rows)) {
        if (const auto *completer =
                (row.word ? static_cast<QWidget *>(row.word) : row.text)->findChild<QCompleter *>())
            completer->popup()->hide();
    }
    const QList<Entry> held = entriesOf(*field().info, written());
    // A row that has just been added is not in the document until it holds something.
    QList<Entry> filled = entries();
    const bool hasNewRow =
        filled.removeAll(Entry()) > 0 && filled == held && isAncestorOf(window()->focusWidget());
    hasNewRow ? showTargets() : showEntries(held);
}

void ListEditor::showEntries(const QList<Entry> &entries)
{
    while (m_rows.size() < entries.size())
        makeRow();
    m_shown = entries.size();
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        const Row &row = m_rows[index];
        row.widget->setVisible(index < m_shown);
        if (index >= m_shown)
            continue;
        const Entry &entry = m_rows[index].kept = entries[index];
        if (row.key) {
            const QSignalBlocker quiet(row.key);
            leadsSomewhere() ? showDirection(row.key, entry.key) : row.key->setEditText(entry.key);
            row.key->setVisible(!entry.key.isEmpty() || !entry.value.startsWith(u'@'));
        }
        row.text ? row.text->setText(entry.value) : showText(row.word, entry.value);
    }
    const Row first = m_rows.value(0);
    setFocusProxy(m_shown == 0 ? m_add : first.text ? static_cast<QWidget *>(first.text) : first.word);
    showTargets();
}

QList<Entry> ListEditor::entries() const
{
    return mapped(m_rows.first(m_shown), [&](const Row &row) {
        return Entry{!row.key           ? QString()
                     : leadsSomewhere() ? row.key->currentData().toString()
                                        : row.key->currentText(),
                     row.text ? row.text->text() : row.word->text()};
    });
}

RecordAddress ListEditor::targetOf(const Entry &entry) const
{
    const QString ref = values::keyword(entry.value);
    if (ref.startsWith(u'@') || ref.startsWith(u'!'))
        return {address().document, zone().find(ref.sliced(1))};
    if (type() == FieldInfo::ZoneLinks)
        return follow(workspace().world(), address().document,
                      {.zone = ref.section(u':', 0, 0), .ref = ref.section(u':', 1), .isZoneLink = true});
    return {address().document, type() == FieldInfo::Slots ? -1 : zone().find(ref)};
}

void ListEditor::showPreview()
{
    if (!m_preview)
        return;
    const auto focused = std::ranges::find_if(m_rows, [](const Row &row) { return row.text->hasFocus(); });
    QString message = entries().value(focused == m_rows.end() ? 0 : focused - m_rows.begin()).value;
    if (message.startsWith(u'@'))
        message = values::stringList(zone().value(address().record, field().name)).value(0);
    const auto [attacker, defender, onlooker] = combatViews(zone(), address().record, message);
    m_preview->setText(tr("Attacker: %1\nDefender: %2\nOnlooker: %3")
                           .arg(printable(attacker), printable(defender), printable(onlooker)));
    m_preview->setVisible(!message.isEmpty() && !message.startsWith(u'@'));
}

void ListEditor::showTargets()
{
    showPreview();
    const QList<Entry> shown = entries();
    for (qsizetype index = 0; index < shown.size() && m_rows[index].target; ++index) {
        const RecordAddress target = targetOf(shown[index]);
        const QString name =
            target.isValid() ? zoneOf(workspace().world()[target.document]).name(target.record) : QString();
        QToolButton *button = m_rows[index].target;
        button->setEnabled(target.isValid());
        button->setAccessibleName(target.isValid() ? (name.isEmpty() ? tr("Go there") : name)
                                  : type() == FieldInfo::Slots || shown[index].value.isEmpty()
                                      ? u" "_s
                                      : tr("Not found"));
        button->setToolTip(plainToolTip(name));
        button->update();
    }
}

void ListEditor::store()
{
    if (!showsSelection() || isBusy())
        return;
    const QString arrow = arrowNear(zone().jar(), address().record, field().name);
    QList<Entry> wanted = entries();
    QString refusal;
    // A row that cannot be held falls back, and holds up no other.
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        Row &row = m_rows[index];
        const auto refusalOf = [&](const QString &value) {
            return withEntries(*field().info, {}, {Entry{wanted[index].key, value}}, arrow)
                .error_or(QString());
        };
        if (wanted[index] != row.kept && !refusalOf(wanted[index].value).isEmpty())
            wanted[index].value = table::fitted(wanted[index].value, refusalOf, refusal);
        if (const QString reason = wanted[index] == row.kept ? QString() : refusalOf(wanted[index].value);
            !reason.isEmpty()) {
            refusal = reason;
            wanted[index] = row.kept;
        } else if (row.text || !row.word->hasFocus()) {
            row.kept = wanted[index];
        }
    }
    const bool isSent = send([&](const World &world) {
        return withEntries(*field().info, writtenIn(world), wanted, arrow)
            .and_then([&](const QString &value) { return editValue(world, address(), field().name, value); });
    });
    if (isSent)
        complain(refusal);
    showTargets();
}

void ListEditor::addEntry()
{
    // A click does not do this, and the form holds still whichever row has the focus.
    m_add->setFocus();
    QList<Entry> list = entries();
    QStringList keys = type() == FieldInfo::Slots    ? usualSlots()
                       : type() == FieldInfo::Vetoes ? vetoKeys()
                                                     : QStringList();
    const QList<Exit> exits = zone().exits(address().record);
    for (const Direction direction : allDirections) {
        if (leadsSomewhere() && !std::ranges::contains(exits, direction, &Exit::direction))
            keys.append(shortName(direction));
    }
    keys.removeIf([&](const QString &key) {
        return std::ranges::contains(list, key,
                                     [](const Entry &entry) { return values::keyword(entry.key); });
    });
    // Ahead of any @REF, where the game lets a key win.
    const auto place = keys.isEmpty() ? list.end() : std::ranges::find_if(list, [](const Entry &entry) {
        return entry.value.startsWith(u'@');
    });
    const qsizetype index = place - list.begin();
    list.insert(index, {keys.value(0), entryStart(*field().info)});
    showEntries(list);
    focusEntry(index);
}

void ListEditor::focusEntry(qsizetype index)
{
    const Row &row = m_rows[index];
    if (row.text) {
        // Typing replaces the text, but not the command that every action starts with.
        const QString start = entryStart(*field().info);
        QTextCursor cursor(row.text->document());
        cursor.setPosition(row.text->text().startsWith(start) ? int(start.size()) : 0);
        cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
        row.text->setFocus();
        row.text->setTextCursor(cursor);
    } else if (type() == FieldInfo::Slots) {
        row.key->setFocus();
        row.key->lineEdit()->selectAll();
    } else {
        row.word->setFocus();
        row.word->selectAll();
    }
}

void ListEditor::startTyping()
{
    m_shown == 0 ? addEntry() : focusEntry(0);
}

QList<Suggestion> ListEditor::suggest(const QString &text) const
{
    QList<Suggestion> found;
    const World &world = workspace().world();
    if (type() == FieldInfo::ZoneLinks) {
        for (const DocumentId other : zonesBeside(world, address().document)) {
            const QString prefix = zoneId(world[other].jar()) + u':';
            const Jar &jar = world[other].jar();
            for (int record = 0;
                 other != address().document && record < jar.size() && found.size() < mostSuggestions;
                 ++record) {
                const QString value = prefix + jar[record].value(u"Ref").trimmed();
                if (const QString label = value + u' ' + jar[record].value(u"Name").trimmed();
                    label.contains(text, Qt::CaseInsensitive) && isLocation(jar[record]))
                    found.append({value, label});
            }
        }
    } else if (type() != FieldInfo::Slots) {
        const RecordKinds things = RecordKind::Mobile | RecordKind::Item | RecordKind::Narrative;
        const RecordKinds kinds = leadsSomewhere()                    ? RecordKind::Location
                                  : field().info->name == u"Location" ? things | RecordKind::Location
                                                                      : things;
        for (const int record : zone().recordsOf(kinds)) {
            const bool isCarried =
                std::ranges::contains(zone()[address().record].contents, record, &Placement::record);
            if (zone().title(record).contains(text, Qt::CaseInsensitive)
                && (type() != FieldInfo::Equipment || isCarried))
                found.append({zone()[record].ref, zone().title(record)});
        }
    }
    // What was typed in full comes first, as Enter takes the first.
    std::ranges::stable_partition(
        found, [&](const Suggestion &one) { return one.value.compare(text, Qt::CaseInsensitive) == 0; });
    return found.mid(0, mostSuggestions);
}

} // namespace wj::wolfmud
