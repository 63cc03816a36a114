#pragma once

#include "app/source/shown_text.h"
#include "app/workspace/actions.h"

#include <QPlainTextEdit>

namespace KSyntaxHighlighting {
class Repository;

} // namespace KSyntaxHighlighting

namespace wj {

class Highlighter;

/// A file's text. The widget is only a picture of the bytes: what is typed goes to the document as an edit,
/// and its own text is never saved.
class SourceView : public QPlainTextEdit
{
    Q_OBJECT
public:
    /// With no syntax, it is the file's own.
    explicit SourceView(const Context &context, QString syntax = {});
    ~SourceView() override;

    void open(DocumentId id);
    DocumentId shownDocument() const { return m_document; }
    void goTo(const Place &place);
    QString syntaxName() const;
    const QByteArray &shownBytes() const { return m_shown.bytes(); }
    /// Marks these parts of the text, each given by the positions of its start and end.
    void setFound(const QList<std::pair<int, int>> &spans);
    void selectFound(int begin, int end);

signals:
    /// The user moved the cursor here.
    void visited(const wj::Place &place);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData *source) override;

    /// A view of one part of the file says which, and may vet what is typed.
    virtual ByteRange shownRange() const
    {
        return {0, m_context.workspace.world()[m_document].bytes().size()};
    }
    virtual Result<Edit> editFor(const Splices &splices) { return editOf(m_document, splices); }
    QList<Problem> shownProblems() const;
    QTextCursor cursorAt(ByteRange range) const;
    qsizetype offsetOf(int position) const;

private:
    void reload();
    void catchUp();
    void sendTyping(int position, int added);
    void followCursor();
    void applyLook();
    void mark();
    void layOutGutter();
    void paintGutter();
    ShownText currentText() const;
    QTextCursor cursorBetween(int begin, int end) const;
    ByteRange selectedBytes() const;

    Context m_context;
    QString m_syntax;
    DocumentId m_document = -1;
    ShownText m_shown;
    QList<QTextCursor> m_found;
    bool m_isStale = true;
    bool m_isWriting = false;
    std::unique_ptr<KSyntaxHighlighting::Repository> m_repository;
    std::unique_ptr<Highlighter> m_highlighter; ///< after the definitions, which must outlive it
};

} // namespace wj
