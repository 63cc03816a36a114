#pragma once

#include "app/widgets/controls.h"
#include "core/page/plan.h"

#include <QPointer>
#include <QScrollArea>

/// What a form is laid out with. core/page/README.md defines a page's words.
namespace wj {

/// Keeps the row that is being worked in where it is on the screen, while those above it grow and shrink.
/// Otherwise the next click would land on something else.
class SteadyScrollArea : public QScrollArea
{
public:
    SteadyScrollArea();

    /// Lasts until the user scrolls, or leaves the row. Null lets go.
    void holdStill(QWidget *row);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followRow();

    QPointer<QWidget> m_row;
    int m_top = 0; ///< of that row, in the viewport
    bool m_isFollowing = false;
};

/// Holds its widgets in one list, and is as tall as its width makes it.
class WrappingLayout : public QVBoxLayout
{
public:
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSize() const override { return {}; }
    QSize maximumSize() const override { return {QLAYOUTSIZE_MAX, QLAYOUTSIZE_MAX}; }
    void setGeometry(const QRect &area) override;

protected:
    /// Gives the height. Only if `isFinal` does it move anything.
    virtual int arrange(const QRect &area, bool isFinal) const = 0;
};

/// What a form shows, in large type, and then a quiet note. A label would have the whole window laid out
/// again at each key of a name.
class FormTitle : public QWidget
{
public:
    void setWords(const QString &title, const QString &note = {});
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::pair<QString, QString> m_words;
};

/// Starts a card, which runs up to the next heading.
class CardHeading : public QWidget
{
    Q_OBJECT
public:
    explicit CardHeading(const QString &title);
    /// A shut one names what it holds.
    void showSection(const page::Section &section, bool isOpen);
    int lane() const { return m_lane; }

signals:
    void toggled(bool isOpen);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QToolButton *m_arrow;
    QLabel *m_summary = oneLineLabel();
    int m_lane = 0;
};

/// Lays its widgets out as cards, in as many lanes as fit, and draws the cards behind them. With no
/// headings, they make a plain column. All have one parent, so going to another page moves none.
class SheetLayout : public WrappingLayout
{
public:
    explicit SheetLayout(QWidget *sheet);

protected:
    int arrange(const QRect &area, bool isFinal) const override;

private:
    mutable QList<QRect> m_cards;
};

/// Words to press, which wrap like text.
class ChipBar : public QWidget
{
public:
    struct Chip
    {
        QString text;
        QString name; ///< for a screen reader
        QString help;
        std::function<void()> run;
        bool isSet = false; ///< pressing it takes it away; the others add or do something
    };

    ChipBar();
    /// The last is the one that takes the focus.
    void showChips(const QList<Chip> &chips);

private:
    QList<Chip> m_chips;
    QList<QAbstractButton *> m_buttons;
};

/// Something on a page that is no field, and shows the selected record.
class PagePart : public QWidget
{
public:
    /// Unless `isAfresh`, only the record's text has changed.
    virtual void refresh(bool isAfresh) = 0;
};

} // namespace wj
