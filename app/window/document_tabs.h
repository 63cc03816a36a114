#pragma once

#include "app/workspace/editor.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace wj {

class SourceView;

/// The name of a file or of its zone, with a star while it has unsaved changes.
QString markedTitle(const World &world, DocumentId id);

/// The middle of the window: a tab for each open document, the editor that suits it, and its source.
/// Closing a tab loses nothing, as the world keeps the document and its history.
class DocumentTabs : public QWidget
{
    Q_OBJECT
public:
    DocumentTabs(const Context &context, Editor *mapEditor, Editor *jarEditor, QWidget *welcome,
                 QWidget *notices);

    DocumentId current() const { return m_current; }
    Editor *editor() const { return m_editor; }
    QList<DocumentId> openDocuments() const;
    /// Keeps the tabs and views for the next time this world is opened, and closes them.
    void closeAll();
    /// Reopens what closeAll() kept. False if there was nothing.
    bool restore();

signals:
    void currentChanged();
    void resized();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// The source goes beside the editor, or under it where that would cramp both.
    Qt::Orientation sourceOrientation() const;
    void placeSource();
    void addActions();
    void reveal(Place place);
    /// A zone's tab shows whichever of its files the selection is in.
    void followFile(const Place &place);
    void showTab(DocumentId lead);
    void turnTo(DocumentId id);
    void close(int tab);
    void refreshTabs();
    void remember(const Place &place);
    void travel(int steps);
    QString settingsKey() const;

    Context m_context;
    Editor *m_mapEditor;
    Editor *m_jarEditor;
    QWidget *m_welcome;
    QTabBar *m_tabs = new QTabBar;
    QStackedWidget *m_stack = new QStackedWidget;
    QSplitter *m_splitter = new QSplitter;
    SourceView *m_source;
    Editor *m_editor = nullptr;
    DocumentId m_current = -1;
    QVariantMap m_views; ///< by relative path
    QList<DocumentId> m_closed;
    QList<Place> m_trail;
    qsizetype m_trailIndex = -1;
    bool m_isTravelling = false;
};

} // namespace wj
