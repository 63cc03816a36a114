#include "app/grid/levels/reshape_commands.h"

#include "app/grid/level_inputs.h"
#include "app/grid/swatch.h"
#include "app/widgets/progress.h"
#include "app/workspace/out_of_sight.h"

namespace wj {

ReshapeCommands::ReshapeCommands(MapState &state, const Context &context, QWidget *parent)
    : m_state(state), m_preferences(context.preferences), m_parent(parent)
{
    QMenu *menu = context.actions.addSubmenu(Menu::Level, tr("&Reshape"));
    const auto add = [&](const char *id, const QString &text, const char *keys,
                         const std::function<void(const QString &)> &run) {
        QAction *action = context.actions.add(Menu::Level, {id, text, keys, nullptr, parent, menu}, {});
        connect(action, &QAction::triggered, this, [this, action, run] {
            if (m_state.hasLevel())
                run(action->iconText());
        });
    };
    add("level.insertColumns", tr("Insert &Columns"), "Ins",
        [this](const QString &title) { splice(title, Reshape::Columns, 1); });
    add("level.insertRows", tr("Insert &Rows"), "Shift+Ins",
        [this](const QString &title) { splice(title, Reshape::Rows, 1); });
    add("level.deleteColumns", tr("Delete C&olumns"), "Ctrl+Del",
        [this](const QString &title) { splice(title, Reshape::Columns, -1); });
    add("level.deleteRows", tr("Delete Ro&ws"), "Ctrl+Shift+Del",
        [this](const QString &title) { splice(title, Reshape::Rows, -1); });
    menu->addSeparator();
    add("level.crop", tr("Crop to &Selection"), "", [this](const QString &title) {
        if (m_state.hasSelection())
            perform(title, {.kind = Reshape::Crop, .box = m_state.selection().bounds()});
    });
    add("level.resize", tr("Resi&ze…"), "", [this](const QString &) { resize(); });
    add("level.trim", tr("&Trim Void"), "",
        [this](const QString &title) { perform(title, {Reshape::Trim}); });
}

void ReshapeCommands::splice(const QString &title, Reshape::Kind kind, int sign)
{
    const QRect box =
        m_state.selection().isEmpty() ? QRect(m_state.cursor(), QSize(1, 1)) : m_state.selection().bounds();
    perform(title, kind == Reshape::Columns ? Reshape{kind, box.left(), sign * box.width()}
                                            : Reshape{kind, box.top(), sign * box.height()});
}

void ReshapeCommands::resize()
{
    const QRect old = m_state.level().bounds();
    FormDialog dialog(m_parent, tr("Resize Level"));
    const auto *width =
        dialog.add(tr("&Width"), numberBox(old.width(), 1, std::max(longestLevelSide, old.width())));
    const auto *height =
        dialog.add(tr("&Height"), numberBox(old.height(), 1, std::max(longestLevelSide, old.height())));
    auto *anchor = dialog.add(tr("&Keep in place"), comboBox(tr("Keep in place")));
    // How many halves of the change fall to the west and to the north.
    anchor->addItem(tr("The north-west corner"), QPoint(0, 0));
    anchor->addItem(tr("The north-east corner"), QPoint(2, 0));
    anchor->addItem(tr("The south-west corner"), QPoint(0, 2));
    anchor->addItem(tr("The south-east corner"), QPoint(2, 2));
    anchor->addItem(tr("The middle"), QPoint(1, 1));
    const auto *ground =
        dialog.add(tr("&Fill with"), glyphBox(tr("Fill with"), m_state.legend(), m_preferences.fixedFont(),
                                              m_state.legend().material(Material::Rock)));
    dialog.addHint(tr("The cells that stay keep their coordinates."));
    dialog.run([&] {
        const QPoint halves = anchor->currentData().toPoint();
        const QRect box(old.x() - (width->value() - old.width()) * halves.x() / 2,
                        old.y() - (height->value() - old.height()) * halves.y() / 2, width->value(),
                        height->value());
        return attempt(tr("Resize Level"), {.kind = Reshape::Resize, .box = box, .ground = glyphIn(ground)});
    });
}

void ReshapeCommands::perform(const QString &title, const Reshape &reshape)
{
    if (const QString refusal = attempt(title, reshape); !refusal.isEmpty())
        emit m_state.workspace().refused(refusal);
}

QString ReshapeCommands::attempt(const QString &title, const Reshape &reshape)
{
    Workspace &workspace = m_state.workspace();
    Result<Edit> edit;
    runWithProgress(
        m_parent, tr("Reshaping the level…"),
        [&, world = workspace.world(), id = m_state.document(), z = m_state.z()](Progress &progress) {
            edit = reshapeLevel(world, id, z, reshape);
            if (progress.isCanceled())
                edit = refuse(tr("Cancelled. Nothing was changed."));
        });
    if (!edit)
        return edit.error();
    if (edit->isEmpty()) {
        emit workspace.informed(tr("That changes nothing."));
    } else if (m_state.allows(edit, moveOf(m_state.z(), reshape))
               && performOrPropose(workspace, title, edit)) {
        emit m_state.stairsAgreed();
        m_state.setSelection({});
    }
    return {};
}

} // namespace wj
