#include "app/grid/tool_options.h"

#include "app/grid/level_inputs.h"
#include "app/grid/swatch.h"
#include "app/widgets/picker.h"
#include "core/edits/stamps.h"

namespace wj {

ToolOptions::ToolOptions(MapState &state, QWidget &view, const Context &context)
    : m_state(state), m_view(view), m_preferences(context.preferences),
      m_size(numberBox(1, 1, MapState::largestBrush)), m_hint(oneLineLabel())
{
    Actions &actions = context.actions;
    QMenu *stamps = actions.addSubmenu(Menu::Map, tr("Sta&mps"));
    actions.add(Menu::Map, {"stamp.save", tr("&Save Stamp…"), "Shift+S", nullptr, &view, stamps},
                [this] { saveStamp(); });
    actions.add(Menu::Map, {"stamp.use", tr("&Use Stamp…"), "Shift+U", nullptr, &view, stamps},
                [this] { pickStamp(tr("Paint with which stamp?"), StampUse::Paint); });
    actions.add(Menu::Map, {"stamp.delete", tr("&Delete Stamp…"), "", nullptr, nullptr, stamps},
                [this] { pickStamp(tr("Delete which stamp?"), StampUse::Delete); });
    m_mix = toolButton(actions.add(Menu::Map, {"tool.mix", tr("Scatter Mi&x…"), "Shift+A", nullptr, &view},
                                   [this] { editMix(); }));

    auto *stampButton = new QToolButton;
    stampButton->setText(tr("Stamps"));
    stampButton->setAutoRaise(true);
    stampButton->setMenu(stamps);
    stampButton->setPopupMode(QToolButton::InstantPopup);
    auto *label = new QLabel(tr("Size"));
    label->setBuddy(m_size);
    m_size->setAccessibleName(tr("Brush size"));
    m_size->setKeyboardTracking(false);
    m_sizing = widgetOf(rowOf({label, m_size, toolButton(actions["tool.round"])}));
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    setLayout(rowOf({m_sizing, m_mix, m_hint, stampButton}));
    layout()->setContentsMargins(6, 0, 4, 2);
    static_cast<QBoxLayout *>(layout())->setStretchFactor(m_hint, 1);
    // One height for every tool, so that the grid never shifts under the pointer.
    setFixedHeight(sizeHint().height());

    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        m_state.setBrushSize(size);
        m_view.setFocus();
    });
    connect(&state, &MapState::toolChanged, this, &ToolOptions::refresh);
    refresh();
}

void ToolOptions::refresh()
{
    const QSignalBlocker quiet(m_size);
    m_size->setValue(m_state.brushSize());
    m_sizing->setVisible(m_state.brushSize() > 0);
    m_mix->setVisible(m_state.tool() == Tool::Scatter);
    m_hint->setText(hint());
}

QString ToolOptions::hint() const
{
    const Legend &legend = m_state.legend();
    switch (m_state.tool()) {
    case Tool::Scatter: {
        QStringList shares;
        for (const ScatterMix::Share &share : m_state.options().mix.shares)
            shares.append(u"%1 × %2"_s.arg(legend[share.glyph].name, QString::number(share.weight)));
        return shares.join(u", ");
    }
    case Tool::Cave:
    case Tool::Room:
        return tr("Builds with %1 and %2. Choose a wall or a floor in the palette to change them.")
            .arg(legend[m_state.masonry().wall].name, legend[m_state.masonry().floor].name);
    case Tool::MoveSpawn:
        return tr("Drag a boss or an artifact. Dragging a lair takes its boss along.");
    case Tool::SelectBox:
    case Tool::Lasso:
    case Tool::SelectConnected:
    case Tool::SelectAlike:
        return tr("Shift adds and Ctrl subtracts. Drag a selection to move it.");
    case Tool::Eraser:
    case Tool::Pick:
    case Tool::Type:
        return {};
    default:
        const QSize size = m_state.stamp().bounds().size();
        return m_state.stamp().count() == 1
                   ? legend[m_state.glyph()].name
                   : tr("Stamp of %1 × %2. Esc puts it down.").arg(size.width()).arg(size.height());
    }
}

void ToolOptions::editMix()
{
    constexpr int rows = 5;
    const ScatterMix &old = m_state.options().mix;
    FormDialog dialog(&m_view, tr("Scatter Mix"));
    auto *density = dialog.add(tr("&Cells covered"), numberBox(old.density, 1, 100));
    density->setSuffix(u" %"_s);
    QList<std::pair<QComboBox *, QSpinBox *>> inputs;
    for (int row = 0; row < rows; ++row) {
        const ScatterMix::Share share = old.shares.value(row, {m_state.legend().floor(), 0});
        const QString name = tr("Glyph %1").arg(row + 1);
        const auto &[glyph, weight] =
            inputs.emplace_back(glyphBox(name, m_state.legend(), m_preferences.fixedFont(), share.glyph),
                                numberBox(share.weight, 0, 99));
        weight->setAccessibleName(tr("Weight of glyph %1").arg(row + 1));
        weight->setPrefix(u"× "_s);
        dialog.add(name, widgetOf(rowOf({glyph, weight})));
    }
    dialog.addHint(
        tr("A glyph of twice the weight comes twice as often. Walls, doors and stairs are spared."));
    dialog.run([&] {
        ScatterMix mix{.density = density->value()};
        for (const auto &[glyph, weight] : std::as_const(inputs)) {
            if (weight->value() > 0)
                mix.shares.append({glyphIn(glyph), weight->value()});
        }
        if (mix.shares.isEmpty())
            return tr("Give at least one glyph a weight.");
        m_state.setOption(&MapState::Options::mix, mix);
        m_state.setTool(Tool::Scatter);
        return QString();
    });
}

void ToolOptions::saveStamp()
{
    Workspace &workspace = m_state.workspace();
    const bool isBrush = m_state.selection().isEmpty() && m_state.stamp().count() > 1;
    if (!isBrush && !m_state.hasSelection())
        return;
    FormDialog dialog(&m_view, tr("Save Stamp"));
    const auto *name = dialog.addLine(tr("&Name"));
    dialog.addHint(tr("It is saved with the world, and replaces any stamp of that name."));
    dialog.run([&] {
        const DocumentId jar = workspace.settingsJar(stampsName);
        const Result<Edit> edit = setStamp(
            workspace.world(), jar,
            {name->text(), isBrush ? m_state.stamp() : m_state.selection().takenFrom(m_state.level())});
        if (edit)
            workspace.perform(tr("Save Stamp"), edit);
        return edit.error_or(QString());
    });
}

void ToolOptions::pickStamp(const QString &prompt, StampUse use)
{
    Workspace &workspace = m_state.workspace();
    QList<Picker::Item> items;
    for (const NamedStamp &stamp : stampsOf(workspace.world())) {
        const QSize size = stamp.cells.bounds().size();
        if (size.isEmpty())
            continue;
        items.append({swatchOf(stamp.cells, m_state.legend(), m_preferences.fixedFont(), *this), stamp.name,
                      u"%1 × %2"_s.arg(size.width()).arg(size.height()), [this, &workspace, stamp, use] {
                          if (use == StampUse::Delete) {
                              workspace.perform(tr("Delete Stamp"),
                                                setStamp(workspace.world(), workspace.settingsJar(stampsName),
                                                         {stamp.name}));
                          } else {
                              m_state.setSelection({});
                              m_state.setStamp(stamp.cells);
                          }
                      }});
    }
    if (items.isEmpty())
        emit workspace.refused(tr("This world has no stamps yet. Select some cells, and choose Save Stamp."));
    else
        new Picker(&m_view, prompt, Picker::among(items));
}

} // namespace wj
