#pragma once

#include "app/proof/proof_pass.h"
#include "app/workspace/actions.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace wj {

/// The note that the pass stands at, with its suggestions and a key for each answer.
class NotePanel : public QWidget
{
    Q_OBJECT
public:
    /// Its commands go into `menu`.
    NotePanel(const Context &context, QMenu *menu, ProofPass &pass, const Notebook &notebook);

signals:
    void editRequested(const wj::proof::Note &note);

private:
    enum class Places { This, All };

    QWidget *addAnswer(const Actions::Spec &spec, const std::function<void()> &run);
    void refresh();
    void showNote(const proof::Note &note);
    void showNoNote();
    void offer(const QStringList &suggestions);
    void enableAnswers();
    void replace(Places places);

    Context m_context;
    QMenu *m_menu;
    ProofPass &m_pass;
    const Notebook &m_notebook;
    QLabel *m_heading;
    QLabel *m_where;
    QLabel *m_message;
    QListWidget *m_suggestions;
    QString m_suggestedFor;
    LatestJob m_job;
    std::function<void()> m_whenSuggested; ///< an answer that was given before the suggestions came
};

} // namespace wj
