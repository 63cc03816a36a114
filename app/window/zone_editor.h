#pragma once

#include "app/forms/game_editors.h"
#include "app/workspace/editor.h"

class QActionGroup;
class QStackedWidget;
class QToolBar;

namespace wj {

class GraphTools;
class GraphView;
class RecordForm;
class Transcript;
class WorldView;

/// A jar: its exit graph and the player's view beside the selected record's form. A thing with a page gives
/// its form the graph's room too. A plain jar has only the form.
class ZoneEditor : public Editor
{
    Q_OBJECT
public:
    explicit ZoneEditor(const Context &context);

    QList<Panel> panels() const override;
    void open(DocumentId id, const QVariantMap &view) override;
    QVariantMap viewState() const override;
    void goTo(const Place &place) override;
    Canvas *canvas() const override;
    std::function<Result<void>()> pictureJob(const QString &path) const override;

private:
    void addView(const Actions::Spec &spec, QWidget *view);
    /// Null leaves the form alone, as a page.
    void showView(QWidget *view);
    bool hasPage() const;
    /// Between the graph and the selected record's page.
    void turnTo(bool isPage);
    /// Unless `isAsked`, what is picked in the graph leaves it in sight.
    void followSelection(bool isAsked);
    /// Null while the graph is shown.
    ZoneView *otherView() const;
    /// In the form or, where a view has taken its room, in that view.
    void focusField(const QString &name);
    void showPreview();
    /// For the selected record. It has no view if its game gives it none.
    GameEditors::Page page() const;

    Context m_context;
    DocumentId m_document = -1;
    GraphView *m_graph;
    Transcript *m_preview;
    RecordForm *m_form;
    QToolBar *m_bar;
    QActionGroup *m_viewChoice;
    QStackedWidget *m_views;
    GraphTools *m_graphTools;
    WorldView *m_worldView;
    QWidget *m_records;
    QAction *m_pageChoice;
    std::pair<RecordId, bool> m_followed; ///< the selected record, and whether it was alone
    QMultiHash<const Game *, GameEditors::Page> m_pages;
};

} // namespace wj
