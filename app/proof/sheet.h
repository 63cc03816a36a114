#pragma once

#include "core/proof/manuscript.h"

#include <QFont>
#include <QTextCursor>

namespace wj {

/// Some characters of a passage. With no field, the start of the record.
struct Spot
{
    RecordId record = RecordId::None;
    QString field;
    qsizetype begin = 0;
    qsizetype length = 0;
};

/// Lays a run of a manuscript's records out in a text document, and knows which characters are whose.
class Sheet
{
public:
    struct Part
    {
        int section = 0; ///< its record's place in the manuscript
        RecordId record = RecordId::None;
        proof::Passage passage;
        bool startsRecord = false;
        bool isTooLong = false; ///< so only its start is shown, and it cannot be edited
        int begin = 0;
        int length = 0;

        int end() const { return begin + length; }
        bool isOneLine() const
        {
            return passage.role != proof::Passage::Description && passage.role != proof::Passage::Paragraphs;
        }
        /// What it has in place of a line break.
        QString lineBreak() const
        {
            return passage.role == proof::Passage::List ? u" : "_s : isOneLine() ? u" "_s : u"\n"_s;
        }
    };

    explicit Sheet(QTextDocument *document) : m_document(document) {}

    const QFont &fixedFont() const { return m_fixedFont; }
    void setFixedFont(const QFont &font) { m_fixedFont = font; }
    void fill(const World &world, const proof::Manuscript &manuscript, int first, int count);
    const QList<Part> &parts() const { return m_parts; }
    /// Null only if there are no parts.
    const Part *partAt(int position) const;
    /// The record's first part, if it has none for that field. Null if the record is not here.
    const Part *find(RecordId record, const QString &field) const;
    Spot spotAt(int position) const;
    /// Null if the record is not here.
    QTextCursor cursorAt(const Spot &spot) const;

    bool wasTypedIn() const;
    /// Takes in what was typed, which left the caret at `caret`, and gives the part that it changed. Null if
    /// it was not inside one part that can be edited: the sheet must then be filled again.
    const Part *takeTyping(int caret);
    /// Until this is called, filling shows that part as it was typed. The world holds only finished text: it
    /// may lack a last space, or a passage that has been emptied.
    void forgetTyping() { m_typed.reset(); }

private:
    struct Typed
    {
        RecordId record = RecordId::None;
        qsizetype index = 0; ///< among its record's passages
        proof::Passage passage;
    };

    QList<proof::Passage> passagesToShow(const World &world, RecordId record, proof::Extent extent) const;
    QString rawText() const;
    void style(const Part &part);

    QTextDocument *m_document;
    QFont m_fixedFont;
    QList<Part> m_parts;
    QString m_known;
    std::optional<Typed> m_typed;
};

} // namespace wj
