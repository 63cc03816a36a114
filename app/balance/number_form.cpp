#include "app/balance/number_form.h"

#include "app/widgets/controls.h"

namespace wj {

NumberForm::NumberForm(QString nameForm) : m_nameForm(std::move(nameForm))
{
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(2);
    setLayout(m_form);
    addBox(); // so that the boxes have their place in the order of Tab
    m_form->setRowVisible(0, false);
}

void NumberForm::addBox()
{
    const qsizetype index = m_boxes.size();
    QLineEdit *box = lineEdit({});
    QLabel *label = plainLabel();
    label->setWordWrap(false);
    m_form->addRow(label, box);
    if (index > 0)
        setTabOrder(m_boxes.last(), box);
    m_boxes.append(box);
    connect(box, &QLineEdit::textEdited, this, [this, index](const QString &text) {
        const balance::Number number = m_numbers[index];
        emit typed(number.key, text.trimmed().isEmpty() || text.trimmed() == number.text
                                   ? std::nullopt
                                   : std::optional(text));
    });
}

void NumberForm::setNumbers(const QList<balance::Number> &numbers, const QMap<QString, QString> &typed)
{
    const bool isSameRecord = std::exchange(m_numbers, numbers) == numbers;
    while (m_boxes.size() < numbers.size())
        addBox();
    for (int row = 0; row < m_boxes.size(); ++row) {
        m_form->setRowVisible(row, row < numbers.size());
        const auto [key, label, text] = numbers.value(row);
        QLineEdit *box = m_boxes[row];
        static_cast<QLabel *>(m_form->labelForField(box))->setText(label);
        box->setAccessibleName(m_nameForm.arg(label));
        box->setPlaceholderText(text);
        if (!isSameRecord || !box->hasFocus())
            box->setText(typed.value(key, text));
        QFont face = font();
        face.setBold(typed.contains(key));
        box->setFont(face);
    }
}

} // namespace wj
