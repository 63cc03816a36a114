#include "app/dice/variable_rows.h"

#include "app/widgets/controls.h"

#include <algorithm>

namespace wj {
namespace {

constexpr int usualValue = 10;
constexpr int largestBoxValue = 1'000'000'000;

int fitForBox(qint64 value)
{
    return int(std::clamp<qint64>(value, -largestBoxValue, largestBoxValue));
}

} // namespace

VariableRows::VariableRows()
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    m_grid->setColumnStretch(2, 1);
    setLayout(m_grid);
    addRow(); // so that the rows have their place in the order of Tab
    hide();
}

void VariableRows::addRow()
{
    const int index = int(m_rows.size());
    const Row row{{}, plainLabel(), new QSpinBox, new QSlider(Qt::Horizontal), lineEdit({}, tr("Range"))};
    row.label->setWordWrap(false);
    row.box->setRange(-largestBoxValue, largestBoxValue);
    row.box->setFixedWidth(fontMetrics().horizontalAdvance(u"00000"_s) + 24);
    row.range->setFixedWidth(fontMetrics().horizontalAdvance(u"000..000"_s) + 20);
    row.range->setToolTip(tr("A range such as 10..20 charts every value in it."));
    for (int column = 0;
         QWidget * part : std::initializer_list<QWidget *>{row.label, row.box, row.slider, row.range})
        m_grid->addWidget(part, index, column++);
    // New widgets would otherwise come last of all in the window.
    if (!m_rows.isEmpty())
        setTabOrder(m_rows.last().range, row.box);
    setTabOrder({row.box, row.slider, row.range});
    m_rows.append(row);

    connect(row.slider, &QSlider::valueChanged, row.box, &QSpinBox::setValue);
    connect(row.box, &QSpinBox::valueChanged, this, [this, index](int value) {
        m_values[m_rows[index].name] = value;
        fitSlider(m_rows[index]);
        emit changed();
    });
    connect(row.range, &QLineEdit::textEdited, this, [this, index](const QString &text) {
        m_rangedName = m_rows[index].name;
        m_rangeText = text;
        showRows();
        emit changed();
    });
}

void VariableRows::fitSlider(const Row &row)
{
    const int value = row.box->value();
    const dice::Range wanted = dice::parseRange(row.range->text()).value_or(dice::Range{0, 2 * usualValue});
    const QSignalBlocker blocker(row.slider);
    // It stretches to a value that was typed, but must hold still while it is being moved.
    if (row.slider->value() != value || !row.slider->hasFocus())
        row.slider->setRange(std::min(fitForBox(wanted.first), value),
                             std::max(fitForBox(wanted.last), value));
    row.slider->setValue(value);
}

void VariableRows::setNames(const QStringList &names)
{
    while (m_rows.size() < names.size())
        addRow();
    for (qsizetype index = 0; index < m_rows.size(); ++index)
        m_rows[index].name = names.value(index);
    showRows();
    setVisible(!names.isEmpty());
}

void VariableRows::showRows()
{
    for (const Row &row : std::as_const(m_rows)) {
        const QString name = u'@' + row.name;
        for (QWidget *part : std::initializer_list<QWidget *>{row.label, row.box, row.slider, row.range})
            part->setVisible(!row.name.isEmpty());
        row.label->setText(fontMetrics().elidedText(name, Qt::ElideRight, 110));
        row.box->setAccessibleName(tr("Value of %1").arg(name));
        row.slider->setAccessibleName(tr("Slider for %1").arg(name));
        row.range->setAccessibleName(tr("Range of %1").arg(name));
        if (const QString range = row.name == m_rangedName ? m_rangeText : QString();
            range != row.range->text())
            row.range->setText(range);
        const QSignalBlocker blocker(row.box);
        if (const int value = m_values.value(row.name, usualValue); value != row.box->value())
            row.box->setValue(value);
        fitSlider(row);
    }
}

QMap<QString, qint64> VariableRows::values() const
{
    QMap<QString, qint64> values;
    for (const Row &row : m_rows) {
        if (!row.name.isEmpty())
            values[row.name] = row.box->value();
    }
    return values;
}

std::optional<Result<dice::Varied>> VariableRows::varied() const
{
    if (m_rangeText.trimmed().isEmpty() || !std::ranges::contains(m_rows, m_rangedName, &Row::name))
        return std::nullopt;
    return dice::parseRange(m_rangeText).transform([this](dice::Range range) {
        return dice::Varied{m_rangedName, range};
    });
}

void VariableRows::setVaried(const std::optional<dice::Varied> &varied)
{
    m_rangeText.clear();
    if (varied) {
        m_rangedName = varied->name;
        m_rangeText = u"%1..%2"_s.arg(varied->range.first).arg(varied->range.last);
        m_values[varied->name] = fitForBox((varied->range.first + varied->range.last) / 2);
    }
    showRows();
}

} // namespace wj
