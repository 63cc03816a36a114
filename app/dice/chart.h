#pragma once

#include "app/dice/series.h"
#include "app/widgets/plot.h"

namespace wj {

/// A histogram of one or more distributions. The pointer, or the arrow keys, read values off it.
class Chart : public Figure
{
    Q_OBJECT
public:
    Chart() : Figure(tr("Chart")) {}

    void setSeries(const QList<Series> &series, ChanceMode mode);
    void draw(QPainter &painter, const QRectF &area, const QPalette &palette) const override;
    /// The values at the outcome being pointed at.
    QString readout() const;
    QString readoutAt(qint64 outcome, ChanceMode mode) const;
    /// Marks where the outcomes that meet it begin.
    void setTarget(std::optional<qint64> target);

protected:
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Curve
    {
        QString label;
        int colour = 0;
        dice::Distribution distribution;
        std::vector<double> chances;
    };

    void rescale();
    void point(std::optional<qint64> outcome);
    QRectF plotIn(const QRectF &area) const;
    double xOf(double outcome, const QRectF &plot) const;
    /// The tallest value in each column of pixels, so that a million outcomes cost no more than a thousand.
    /// For a line, impossible outcomes are included, so that it does not bridge them.
    QPolygonF pointsOf(const Curve &curve, const QRectF &plot, bool isLine = false) const;
    void drawAxes(QPainter &painter, const QRectF &plot, const QPalette &palette) const;
    void drawLegend(QPainter &painter, const QRectF &plot, const QPalette &palette) const;

    QList<Curve> m_curves;
    ChanceMode m_mode = ChanceMode::Exactly;
    qint64 m_first = 0;
    qint64 m_last = 0;
    double m_top = 1;
    std::optional<qint64> m_pointed;
    std::optional<qint64> m_target;
};

} // namespace wj
