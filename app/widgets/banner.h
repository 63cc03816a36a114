#pragma once

#include "app/widgets/controls.h"
#include "core/check/problem.h"

namespace wj {

/// A coloured bar that tells the user something, with what they can do about it. Hidden until then.
class Banner : public QWidget
{
    Q_OBJECT
public:
    struct Choice
    {
        QString text;
        std::function<void()> run;
        QString toolTip;
    };

    explicit Banner(QWidget *parent = nullptr);
    /// With no text, it hides.
    void tell(Severity severity, const QString &text, const QList<Choice> &choices = {});
    QString text() const { return isHidden() ? QString() : m_text->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Severity m_severity = Severity::Info;
    QLabel *m_text = plainLabel();
    QBoxLayout *m_buttons = rowOf({});
};

/// A banner's coloured ground, for other widgets that belong with them.
void paintNotice(QWidget &widget, Severity severity);

} // namespace wj
