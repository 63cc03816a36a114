#pragma once

#include "app/grid/map_state.h"

namespace wj {

/// One use of a tool, from press to release.
class Gesture
{
public:
    virtual ~Gesture() = default;
    /// With Shift, the brush and eraser draw a line from the cursor, and the selection tools add. Ctrl
    /// subtracts.
    static std::unique_ptr<Gesture> start(MapState &state, Tool tool, QPoint cell,
                                          Qt::KeyboardModifiers modifiers);

    virtual void moveTo(QPoint cell, Qt::KeyboardModifiers modifiers) = 0;
    virtual void finish() = 0;
    virtual void cancel() {}
    /// What finish() would paint.
    const Cells &preview() const { return m_preview; }
    /// What is shown as selected meanwhile.
    const Cells &selection() const { return m_selection ? *m_selection : m_state.selection(); }
    /// The spawns as they are shown meanwhile.
    const LevelSpawns &spawns() const { return m_spawns ? *m_spawns : m_state.spawns(); }
    /// Where whatever marks this cell is shown meanwhile.
    virtual QPoint carried(QPoint cell) const { return cell; }
    /// The box being dragged, if any.
    QRect box() const { return m_box; }

protected:
    explicit Gesture(MapState &state) : m_state(state) {}
    MapState &state() const { return m_state; }
    Cells &painted() { return m_preview; }
    /// A selection keeps paint inside it.
    Cells confined(Cells cells) const;
    /// Paints the preview, or says why there is none.
    void paint(const QString &title);
    void showSelected(Cells cells) { m_selection = std::move(cells); }
    void showSpawns(LevelSpawns spawns) { m_spawns = std::move(spawns); }
    /// Drags stop short of a size that could not be painted anyway.
    void setBox(QPoint from, QPoint to);

private:
    MapState &m_state;
    Cells m_preview;
    std::optional<Cells> m_selection;
    std::optional<LevelSpawns> m_spawns;
    QRect m_box;
};

/// Glyphs typed at the cursor, two characters to a cell. They reach the document at once, and so the journal.
class Typing : public Gesture
{
public:
    explicit Typing(MapState &state) : Gesture(state), m_margin(state.cursor().x()) {}

    void type(const QString &text);
    void backspace();
    void newLine();
    void moveTo(QPoint cell, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void cancel() override;

private:
    Result<void> send();

    int m_margin;
    bool m_isHalfTyped = false;
};

} // namespace wj
