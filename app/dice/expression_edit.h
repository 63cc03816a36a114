#pragma once

#include "core/dice/expression.h"

#include <QLineEdit>

namespace wj {

/// A box for dice that underlines a fault, and wears its curve's colour.
class ExpressionEdit : public QLineEdit
{
    Q_OBJECT
public:
    explicit ExpressionEdit(int colour);
    void setFault(std::optional<dice::Span> fault);
    std::optional<dice::Span> fault() const { return m_fault; }

signals:
    void entered();

protected:
    void paintEvent(QPaintEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    int m_colour;
    std::optional<dice::Span> m_fault;
};

} // namespace wj
