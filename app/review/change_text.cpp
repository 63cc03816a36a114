#include "app/review/change_text.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

namespace wj {

ChangeText::ChangeText(const Preferences &preferences) : m_preferences(preferences)
{
    setAccessibleName(tr("The change in full"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    useWorldHistory(this);
    connect(&preferences, &Preferences::changed, this, &ChangeText::write);
    followPalette(this, [this] { write(); });
}

void ChangeText::setDifference(const review::Difference &difference)
{
    const QList<review::Stretch> stretches = review::markedText(difference);
    if (stretches == m_stretches && difference.subject == m_subject)
        return;
    m_stretches = stretches;
    m_subject = difference.subject;
    write();
}

void ChangeText::write()
{
    using review::Difference;
    using review::Stretch;
    QTextCharFormat same;
    if (m_subject != Difference::Field)
        same.setFont(m_preferences.fixedFont());
    // Lines through a whole record, or through glyphs, would only make them hard to read.
    const bool hasLines = m_stretches.size() > 1 && m_subject != Difference::Cells;
    const QColor paper = palette().color(QPalette::Base);
    QTextCharFormat old = same;
    old.setBackground(
        mixed(paper, colourOf(Severity::Error, palette()), m_stretches.size() > 1 ? 0.3 : 0.14));
    old.setFontStrikeOut(hasLines);
    QTextCharFormat fresh = same;
    fresh.setBackground(
        mixed(paper, colourOf(Phrase::Green, palette()), m_stretches.size() > 1 ? 0.3 : 0.14));
    fresh.setFontUnderline(hasLines);

    clear();
    setLineWrapMode(m_subject == Difference::Field ? WidgetWidth : NoWrap);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    int firstChange = -1;
    for (auto last = Stretch::Same; const auto &[kind, text] : std::as_const(m_stretches)) {
        // So that 10 and 20 do not read as 1020.
        if (std::exchange(last, kind) == Stretch::Old && kind == Stretch::New
            && m_subject == Difference::Field)
            cursor.insertText(u" "_s, same);
        if (kind != Stretch::Same && firstChange < 0)
            firstChange = cursor.position();
        const bool showsBreaks = kind != Stretch::Same && text.trimmed().isEmpty();
        QString shown = printable(text);
        cursor.insertText(showsBreaks ? shown.replace(u'\n', kind == Stretch::Old ? u"¶"_s : u"¶\n"_s)
                                      : shown,
                          kind == Stretch::Same  ? same
                          : kind == Stretch::Old ? old
                                                 : fresh);
    }
    cursor.endEditBlock();
    cursor.setPosition(std::max(firstChange, 0));
    setTextCursor(cursor);
    centerCursor();
}

} // namespace wj
