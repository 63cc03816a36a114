#include "app/grid/levels/level_commands.h"

#include "app/grid/level_inputs.h"
#include "app/grid/levels/generator_dialog.h"
#include "app/widgets/changes_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/exact_text_edit.h"
#include "core/edits/marks.h"
#include "core/map/header_edits.h"
#include "core/map/level_edits.h"

namespace wj {
namespace {

ExactTextEdit *codeBox(const QString &name, const QString &text, const QFont &font)
{
    auto *box = new ExactTextEdit;
    box->setPlainText(text);
    box->setAccessibleName(name);
    box->setFont(font);
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    box->setTabChangesFocus(true);
    box->setMinimumSize(720, 320);
    return box;
}

} // namespace

LevelCommands::LevelCommands(MapState &state, const Context &context, QWidget *parent,
                             std::function<int()> shownPart)
    : m_state(state), m_context(context), m_parent(parent)
{
    Actions &actions = context.actions;
    const auto onLevel = [this](const std::function<void()> &run) {
        return [this, run] {
            if (m_state.hasLevel())
                run();
        };
    };
    actions.add(Menu::Level, {"level.above", tr("Level &Above"), "Ctrl+PgUp", "go-up"},
                [this] { m_state.setZ(m_state.zAbove(1).value_or(m_state.z())); });
    actions.add(Menu::Level, {"level.below", tr("Level &Below"), "Ctrl+PgDown", "go-down"},
                [this] { m_state.setZ(m_state.zAbove(-1).value_or(m_state.z())); });
    actions.addSeparator(Menu::Level);
    actions.add(Menu::Level, {"level.add", tr("A&dd Level…"), "Ctrl+Shift+L", "list-add"}, [this] { add(); });
    actions.add(Menu::Level, {"level.generate", tr("&Generate…"), "Ctrl+Shift+R", "generate"},
                [this] { GeneratorDialog(m_state, m_context.preferences, m_parent, freeZ()).exec(); });
    actions.add(Menu::Level, {"level.duplicate", tr("D&uplicate Level…"), "", "edit-copy"},
                onLevel([this] { duplicate(); }));
    actions.add(Menu::Level, {"level.move", tr("&Shift or Change z…"), "", "transform-move"},
                onLevel([this] { move(); }));
    actions.add(Menu::Level, {"level.delete", tr("De&lete Level"), "", "edit-delete"}, onLevel([this] {
                    const int z = m_state.z();
                    if (m_state.perform(tr("Delete Level"),
                                        removeLevel(m_context.workspace.world(), m_state.document(), z)))
                        emit m_context.workspace.informed(
                            tr("Deleted the level at z=%1. Undo brings it back.").arg(z));
                }));
    actions.addSeparator(Menu::Level);
    actions.add(
        Menu::Level, {"level.comments", tr("&Comments…")}, onLevel([this, shownPart = std::move(shownPart)] {
            const int part = shownPart();
            editText(tr("Level Comments"),
                     tr("Notes for builders, kept above the level’s header. The game skips them."),
                     commentsOf(m_state.map(), part), [part](const MapFile &map, const QString &text) {
                         return setComments(map, part, text);
                     });
        }));
    actions.add(Menu::Level, {"level.tidy", tr("&Tidy Headers…")}, [this] { tidy(); });
}

int LevelCommands::freeZ() const
{
    constexpr int storey = 10;
    const QList<int> heights = m_state.map().heights();
    return heights.isEmpty() ? 0 : std::max(heights.last(), storey - highestLevel) - storey;
}

QString LevelCommands::attempt(const QString &title, const Result<Edit> &edit, int z,
                               const PositionMove &move)
{
    if (!edit)
        return edit.error();
    if (!m_state.perform(title, edit, move))
        return tr("Nothing was changed.");
    m_state.open(m_state.document(), z);
    return {};
}

void LevelCommands::add()
{
    const QRect like = m_state.level().bounds().isEmpty() ? QRect(0, 0, 20, 14) : m_state.level().bounds();
    FormDialog dialog(m_parent, tr("Add Level"));
    const auto *name = dialog.addLine(tr("&Name"));
    const auto *z = dialog.add(tr("&z, in feet"), numberBox(freeZ(), -highestLevel, highestLevel));
    const auto *x = dialog.add(tr("&x of the west edge"), numberBox(like.x(), -farthestCell, farthestCell));
    const auto *y = dialog.add(tr("&y of the north edge"), numberBox(like.y(), -farthestCell, farthestCell));
    const LevelInputs level(dialog, like.size());
    dialog.run([&] {
        const Header header{z->value(), x->value(), y->value(),
                            name->text().isEmpty() ? std::nullopt : std::optional(name->text())};
        return attempt(tr("Add Level"),
                       editOf(m_state.document(), addLevel(m_state.map(), header, level.size(),
                                                           m_state.legend(), level.ground())),
                       header.z);
    });
}

void LevelCommands::duplicate()
{
    FormDialog dialog(m_parent, tr("Duplicate Level"));
    const auto *z = dialog.add(tr("&z of the copy"), numberBox(freeZ(), -highestLevel, highestLevel));
    dialog.run([&] {
        const DocumentId jar = m_context.workspace.settingsJar(marks::jarName);
        const DocumentId map = m_state.document();
        return attempt(tr("Duplicate Level"),
                       marks::withCopyMarked(
                           m_context.workspace.world(), jar, {map, -1, m_state.z()}, {map, -1, z->value()},
                           copyLevel(m_context.workspace.world(), map, m_state.z(), z->value())),
                       z->value());
    });
}

void LevelCommands::move()
{
    FormDialog dialog(m_parent, tr("Shift or Change z"));
    const auto *east =
        dialog.add(tr("Cells to the &east"), numberBox(0, -2 * farthestCell, 2 * farthestCell));
    const auto *south =
        dialog.add(tr("Cells to the &south"), numberBox(0, -2 * farthestCell, 2 * farthestCell));
    const auto *z = dialog.add(tr("New &z, in feet"), numberBox(m_state.z(), -highestLevel, highestLevel));
    const LevelTicks levels(dialog, tr("Levels to move"), m_state.map(), m_state.pickedLevels());
    dialog.addHint(tr("Negative numbers go west and north. The ticked levels move as one, with their pins "
                      "and spawn points."));
    dialog.run([&] {
        const QList<int> heights = levels.ticked();
        if (heights.isEmpty())
            return tr("Tick at least one level.");
        const QPoint offset(east->value(), south->value());
        const qint64 rise = qint64(z->value()) - m_state.z();
        return attempt(heights.size() == 1 ? tr("Move Level") : tr("Move Levels"),
                       moveLevels(m_context.workspace.world(), m_state.document(), heights, offset, rise),
                       heights.contains(m_state.z()) ? z->value() : m_state.z(),
                       moveOf(heights, offset, rise));
    });
}

void LevelCommands::editText(const QString &title, const QString &help, const QString &text,
                             const std::function<Result<Splices>(const MapFile &, const QString &)> &make)
{
    FormDialog dialog(m_parent, title);
    dialog.add({}, plainLabel(help));
    auto *box = dialog.add({}, codeBox(title, text, m_context.preferences.fixedFont()));
    Workspace &workspace = m_context.workspace;
    QString refusal;
    connect(box, &QPlainTextEdit::textChanged, &dialog, [&, id = m_state.document()] {
        const QString typed = box->text();
        const auto edit = [&](const World &world) {
            const auto keepsBytes = [&](const Splices &splices) {
                return unlessLosingBytes(world[id].bytes(), splices);
            };
            return typed == text ? Edit() : editOf(id, make(world[id].map(), typed).and_then(keepsBytes));
        };
        refusal = workspace.amend(box, title, edit).error_or(QString());
    });
    if (!dialog.run([&] { return refusal; }))
        workspace.abandon(box);
    workspace.endTyping();
}

void LevelCommands::tidy()
{
    const MapFile &map = m_state.map();
    const Splices splices = tidyHeaders(map);
    if (splices.isEmpty())
        return emit m_context.workspace.informed(tr("Every header that can be tidied is tidy already."));
    MapFile tidied = map;
    tidied.apply(splices);
    FormDialog dialog(m_parent, tr("Tidy Headers"));
    dialog.add(
        {},
        plainLabel(
            tr("Headers to rewrite: %1. The game will read each exactly as before.").arg(splices.size())));
    dialog.add({}, changesView(tr("Changes"), map.bytes(), tidied.bytes()))->setMinimumSize(720, 320);
    dialog.run([&] {
        return attempt(tr("Tidy Headers"), editOf(m_state.document(), tidyHeaders(m_state.map())),
                       m_state.z());
    });
}

} // namespace wj
