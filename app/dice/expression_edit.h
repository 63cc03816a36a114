#pragma once

#include "core/dice/expression.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace wj {

/// A box for dice that colours their parts, completes names, underlines a fault, and wears its curve's
/// colour.
class ExpressionEdit : public QLineEdit
{
    Q_OBJECT
public:
    explicit ExpressionEdit(int colour);
    void setScope(const dice::Scope &scope) { m_scope = scope; }
    void setFault(std::optional<dice::Span> fault);
    std::optional<dice::Span> fault() const { return m_fault; }

signals:
    void entered();

protected:
    void paintEvent(QPaintEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    bool event(QEvent *event) override;

private:
    void highlight();
    void offerCompletions();
    void complete(const QString &completion);

    int m_colour;
    std::optional<dice::Span> m_fault;
    dice::Scope m_scope;
    QStringListModel *m_completions = new QStringListModel(this);
    QCompleter *m_completer = new QCompleter(m_completions, this);
    bool m_isComposing = false;
};

} // namespace wj
