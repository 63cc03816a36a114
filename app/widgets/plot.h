#pragma once

#include <QWidget>

namespace wj {

/// 1, 2 or 5 times a power of ten, and at least `least`.
double roundStep(double least);
/// Tells curves apart without colour.
Qt::PenStyle dashesOf(qsizetype index);

/// What every chart has: a frame that shows the focus, and a drawing that can also be exported.
class Figure : public QWidget
{
public:
    virtual void draw(QPainter &painter, const QRectF &area, const QPalette &palette) const = 0;

protected:
    explicit Figure(const QString &name);
    void paintEvent(QPaintEvent *event) override;
    /// Clears the area. With nothing to draw, it says `placeholder` there and returns false.
    bool beginDrawing(QPainter &painter, const QRectF &area, const QPalette &palette, bool isEmpty,
                      const QString &placeholder) const;
    /// A line across `frame`, with its value to the left. The one at zero is stronger.
    void drawRule(QPainter &painter, const QRectF &frame, const QPalette &palette, double y,
                  const QString &value, bool isZero) const;
    /// Under `frame`, which has a slot for each whole number from `first` to `last`, as many as fit `gap`
    /// apart.
    void drawNumbers(QPainter &painter, const QRectF &frame, qint64 first, qint64 last, double gap) const;
    void drawTick(QPainter &painter, const QRectF &frame, double x, const QString &text) const;
    /// One entry of the key, in a share of `slot`, which then starts after it.
    void drawKeyEntry(QPainter &painter, QRectF &slot, qsizetype shares, const QString &label,
                      const QColor &colour, Qt::PenStyle dashes) const;
};

/// Lines over whole numbers. The pointer, or the arrow keys, read a point off it.
class Plot : public Figure
{
    Q_OBJECT
public:
    struct Point
    {
        double x = 0;
        double y = 0;
        QString readout;
    };
    struct Line
    {
        QString label;
        int colour = 0;
        QList<Point> points;
    };
    struct Contents
    {
        QList<Line> lines;
        QString xTitle;
        QString yTitle;
        bool showsChances = false; ///< from 0 to 1, as percentages
        QString placeholder;       ///< shown while there are no points
    };

    explicit Plot(const QString &name) : Figure(name) {}
    void setContents(Contents contents);
    void draw(QPainter &painter, const QRectF &area, const QPalette &palette) const override;
    QString readout() const { return m_points.value(m_pointed).readout; }

protected:
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF frameIn(const QRectF &area) const;
    QPointF pixelOf(const Point &point, const QRectF &frame) const;
    QString yText(double y) const;
    void drawAxes(QPainter &painter, const QRectF &frame, const QPalette &palette) const;
    void drawHeading(QPainter &painter, QRectF slot, const QPalette &palette) const;
    void pointAt(qsizetype index);

    Contents m_contents;
    QList<Point> m_points; ///< of all the lines, from left to right
    QRectF m_extent;
    qsizetype m_pointed = -1;
};

} // namespace wj
