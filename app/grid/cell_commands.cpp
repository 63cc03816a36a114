#include "app/grid/cell_commands.h"

#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "core/edits/cell_rows.h"
#include "core/map/passages.h"
#include "core/map/shapes.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>

namespace wj {

CellCommands::CellCommands(MapState &state, GridView &view, const Context &context)
    : m_state(state), m_view(view), m_context(context)
{
    Actions &actions = context.actions;
    addTools();
    actions.addSeparator(Menu::Map);
    addSelectionCommands();
    actions.addSeparator(Menu::Map);
    actions.add(Menu::Map, {"map.goTo", tr("&Go to Cell…"), "Ctrl+Shift+G", "go-jump"},
                [this] { goToCell(); });
    actions.add(Menu::Map, {"map.follow", tr("Follow Stairs, Link or Fall"), "J", "stairs", &view},
                [this] { followPassage(); });
    actions.add(Menu::Map, {"map.pinNew", tr("Pin a New Location Here"), "", "pin"},
                [this] { pinNewRoom(); });
    actions.add(Menu::Map, {"map.pin", tr("Pin a Location Here…"), "Shift+D", nullptr, &view},
                [this] { pinRoom(); });
    addViewOptions();
}

void CellCommands::addTools()
{
    // In the order of Tool.
    const QList<Actions::Spec> specs{
        {"tool.brush", tr("Brush"), "B", "brush"},
        {"tool.scatter", tr("Scatter Brush"), "A", "scatter"},
        {"tool.cave", tr("Cave Brush"), "C", "cave"},
        {"tool.line", tr("Line"), "L", "line"},
        {"tool.rectangle", tr("Rectangle"), "P", "rectangle"},
        {"tool.ellipse", tr("Ellipse"), "O", "ellipse"},
        {"tool.room", tr("Room"), "M", "walls"},
        {"tool.fill", tr("Fill"), "F", "fill"},
        {"tool.eraser", tr("Eraser"), "E", "eraser"},
        {"tool.pick", tr("Pick"), "I", "color-picker"},
        {"tool.type", tr("Type"), "T", "type"},
        {"tool.moveSpawn", tr("Move Spawns"), "V", "boss"},
        {"tool.selectBox", tr("Select Box"), "R", "select-box"},
        {"tool.lasso", tr("Lasso"), "Q", "lasso"},
        {"tool.selectConnected", tr("Select Connected"), "W", "select-connected"},
        {"tool.selectAlike", tr("Select All Alike"), "S", "select-alike"},
    };
    Actions &actions = m_context.actions;
    QMenu *menu = actions.addSubmenu(Menu::Map, tr("&Tool"));
    auto *group = new QActionGroup(this);
    // These have no scope, so they work wherever the focus is, unless that takes text.
    for (Actions::Spec spec : specs) {
        spec.submenu = menu;
        m_tools.append(group->addAction(actions.add(Menu::Map, spec, [this, tool = Tool(m_tools.size())] {
            m_state.setTool(tool);
            m_view.setFocus();
        })));
        m_tools.last()->setCheckable(true);
    }
    menu->addSeparator();
    actions.addToggle(Menu::Map, {"tool.filled", tr("Filled Shapes"), "Shift+P", "filled", nullptr, menu},
                      [this](bool isOn) { m_state.setOption(&MapState::Options::fillsShapes, isOn); });
    actions.add(Menu::Map, {"tool.larger", tr("Larger Brush"), ".", nullptr, nullptr, menu},
                [this] { m_state.setBrushSize(m_state.brushSize() + 1); });
    actions.add(Menu::Map, {"tool.smaller", tr("Smaller Brush"), ",", nullptr, nullptr, menu},
                [this] { m_state.setBrushSize(m_state.brushSize() - 1); });
    actions
        .addToggle(Menu::Map, {"tool.round", tr("Round Brush"), "Shift+O", "ellipse", nullptr, menu},
                   [this](bool isOn) { m_state.setOption(&MapState::Options::hasRoundBrush, isOn); })
        ->setChecked(true);
    m_tools.first()->setChecked(true);
    connect(&m_state, &MapState::toolChanged, this,
            [this] { m_tools[int(m_state.tool())]->setChecked(true); });
}

void CellCommands::addSelectionCommands()
{
    QMenu *submenu = nullptr;
    const auto add = [&](Actions::Spec spec, const std::function<void()> &run) {
        spec.scope = &m_view;
        spec.submenu = submenu;
        m_context.actions.add(Menu::Map, spec, run);
    };
    const auto copy = [this](bool isCut) {
        m_state.noteClipboard(isCut);
        QGuiApplication::clipboard()->setText(m_state.selection().takenFrom(m_state.level()).toText());
    };
    const auto erase = [this](const QString &title) {
        const Cells cells =
            m_state.selection().isEmpty() ? Cells(m_state.cursor(), voidGlyph) : m_state.selection();
        return m_state.paint(title, cells.mapped([](QPoint, Glyph) { return voidGlyph; }));
    };
    add({"map.cut", tr("Cu&t Cells"), "Ctrl+X", "edit-cut"}, [this, copy, erase] {
        if (m_state.hasSelection()) {
            copy(true);
            if (!erase(tr("Cut Cells")))
                m_state.noteClipboard(false);
        }
    });
    add({"map.copy", tr("&Copy Cells"), "Ctrl+C", "edit-copy"}, [this, copy] {
        if (m_state.hasSelection())
            copy(false);
    });
    add({"map.paste", tr("&Paste as Stamp"), "Ctrl+V", "edit-paste"}, [this] { paste(); });
    add({"map.erase", tr("&Erase Cells"), "Del", "edit-delete"}, [erase] { erase(tr("Erase")); });
    submenu = m_context.actions.addSubmenu(Menu::Map, tr("Se&lect"));
    add({"map.selectAll", tr("Select &All"), "Ctrl+A"},
        [this] { m_state.setSelection(cellsIn(m_state.level(), m_state.level().bounds())); });
    add({"map.selectNone", tr("Select &None"), "Ctrl+Shift+A"}, [this] { m_state.setSelection({}); });
    add({"map.invert", tr("&Invert Selection"), "Ctrl+Shift+I"}, [this] {
        m_state.setSelection(
            cellsIn(m_state.level(), m_state.level().bounds()).mapped([this](QPoint cell, Glyph glyph) {
                return m_state.selection().contains(cell) ? Glyph() : glyph;
            }));
    });
    add({"map.grow", tr("&Grow Selection"), "Shift+G"}, [this] {
        if (m_state.hasSelection())
            m_state.setSelection(grown(m_state.level(), m_state.selection()));
    });
    add({"map.shrink", tr("&Shrink Selection"), "Shift+H"}, [this] {
        if (m_state.hasSelection())
            m_state.setSelection(shrunk(m_state.selection()));
    });
    submenu = m_context.actions.addSubmenu(Menu::Map, tr("&Flip and Turn"));
    add({"map.flipAcross", tr("Flip East to West"), "X", "object-flip-horizontal"},
        [this] { transform(tr("Flip Cells"), CellTransform::FlipAcross); });
    add({"map.flipDown", tr("Flip North to South"), "Y", "object-flip-vertical"},
        [this] { transform(tr("Flip Cells"), CellTransform::FlipDown); });
    add({"map.turnRight", tr("Turn Right"), "Z", "object-rotate-right"},
        [this] { transform(tr("Turn Cells"), CellTransform::TurnRight); });
    add({"map.turnLeft", tr("Turn Left"), "Shift+Z", "object-rotate-left"},
        [this] { transform(tr("Turn Cells"), CellTransform::TurnLeft); });
    submenu = nullptr;
    add({"map.replace", tr("&Replace Glyph…"), "Shift+R", "edit-find-replace"}, [this] { replaceGlyph(); });
}

void CellCommands::addViewOptions()
{
    using Options = MapState::Options;
    Actions &actions = m_context.actions;
    QMenu *menu = actions.addSubmenu(Menu::Map, tr("&Show"));
    actions
        .addToggle(Menu::Map, {"map.gridLines", tr("Grid Lines"), "Ctrl+G", "view-grid", nullptr, menu},
                   [this](bool isOn) {
                       m_state.setOption(&Options::hasGridLines, isOn);
                       m_context.preferences.store().setValue("map/gridLines", isOn);
                   })
        ->setChecked(m_context.preferences.store().value("map/gridLines").toBool());
    actions.addToggle(Menu::Map,
                      {"map.highlight", tr("Highlight the Brush’s Glyph"), "H", "highlight", &m_view, menu},
                      [this](bool isOn) { m_state.setOption(&Options::highlightsGlyph, isOn); });
    actions
        .addToggle(
            Menu::Map,
            {"map.showSpawns", tr("Bosses, Lairs, Artifacts and Cell Rows"), "4", nullptr, &m_view, menu},
            [this](bool isOn) { m_state.setOption(&Options::showsSpawns, isOn); })
        ->setChecked(true);
    const auto addOneOf = [&]<typename T>(T Options::*option,
                                          const QList<std::pair<Actions::Spec, T>> &choices) {
        menu->addSeparator();
        auto *group = new QActionGroup(this);
        group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
        for (auto [spec, value] : choices) {
            spec.submenu = menu;
            group->addAction(actions.addToggle(Menu::Map, spec, [this, option, value](bool isOn) {
                if (isOn || m_state.options().*option == value)
                    m_state.setOption(option, isOn ? value : T());
            }));
        }
    };
    addOneOf(&Options::ghost,
             {{{"map.ghostAbove", tr("Level Above, Faintly"), "[", "level-above", &m_view}, 1},
              {{"map.ghostBelow", tr("Level Below, Faintly"), "]", "level-below", &m_view}, -1}});
    addOneOf(&Options::overlay,
             {{{"map.walkable", tr("Walkable Cells"), "1", nullptr, &m_view}, Overlay::Walkable},
              {{"map.noRecall", tr("No-Recall Cells"), "2", nullptr, &m_view}, Overlay::NoRecall},
              {{"map.town", tr("Town Cells"), "3", nullptr, &m_view}, Overlay::Town}});
    addOneOf(
        &Options::lens,
        {{{"map.seenFromHere", tr("What a Player Sees from Here"), "5", "sight", &m_view},
          Lens::SeenFromHere},
         {{"map.seeingHere", tr("Where This Cell Is Seen From"), "6", nullptr, &m_view}, Lens::SeeingHere}});
}

void CellCommands::paste()
{
    const Cells cells = Cells::fromText(QGuiApplication::clipboard()->text());
    if (cells.isEmpty())
        return emit m_context.workspace.refused(tr("The clipboard holds no text to paste."));
    m_state.setPastedStamp(cells);
    emit m_context.workspace.informed(
        tr("The brush now holds the pasted cells. Click, or press Enter, to place them."));
}

void CellCommands::transform(const QString &title, CellTransform::Kind kind)
{
    if (m_state.tool() >= Tool::SelectBox
        || (m_state.stamp().count() == 1 && !m_state.selection().isEmpty())) {
        if (m_state.hasSelection())
            m_state.transformSelection(title, kind);
    } else {
        m_state.transformStamp(kind);
    }
}

void CellCommands::replaceGlyph()
{
    FormDialog dialog(&m_view, tr("Replace Glyph"));
    const auto addGlyph = [&](const QString &label, Glyph glyph) {
        auto *edit = dialog.add(label, lineEdit(QString(label).remove(u'&')));
        auto *name = dialog.add(u" "_s, plainLabel({}, QPalette::PlaceholderText));
        edit->setFont(m_context.preferences.fixedFont());
        edit->setMaxLength(2);
        connect(edit, &QLineEdit::textChanged, name, [this, name](const QString &text) {
            name->setText(m_state.legend()[Glyph::fromText(text)].name);
        });
        edit->setText(glyph.exists() ? glyph.text() : voidGlyph.text());
        edit->selectAll();
        return edit;
    };
    const auto *from = addGlyph(tr("&Replace"), m_state.level().at(m_state.cursor()));
    const auto *to = addGlyph(tr("&With"), m_state.glyph());
    dialog.add({}, plainLabel(m_state.selection().isEmpty() ? tr("Throughout this level.")
                                                            : tr("Within the selection.")));
    dialog.run([&] {
        const Cells &selection = m_state.selection();
        const Glyph replacement = Glyph::fromText(to->text());
        const Cells cells =
            cellsHolding(m_state.level(), Glyph::fromText(from->text())).mapped([&](QPoint cell, Glyph) {
                return selection.isEmpty() || selection.contains(cell) ? replacement : Glyph();
            });
        if (cells.isEmpty())
            return tr("No cell there holds “%1”.").arg(from->text());
        m_state.paint(tr("Replace Glyph"), cells);
        return QString();
    });
}

void CellCommands::goToCell()
{
    FormDialog dialog(&m_view, tr("Go to Cell"));
    auto *place = dialog.add(tr("&Cell, as x, y or x, y, z"), lineEdit(tr("Coordinates")));
    place->setText(u"%1, %2"_s.arg(m_state.cursor().x()).arg(m_state.cursor().y()));
    place->selectAll();
    dialog.run([&] {
        static const QRegularExpression form(
            uR"(^\s*(-?\d{1,6})[\s,]+(-?\d{1,6})(?:[\s,]+(-?\d{1,9}))?\s*$)"_s);
        const auto match = form.match(place->text());
        const int z = match.hasCaptured(3) ? match.capturedView(3).toInt() : m_state.z();
        if (!match.hasMatch() || !m_state.map().level(z).exists())
            return match.hasMatch()
                       ? tr("There is no level at z=%1.").arg(z)
                       : tr("Type two or three whole numbers of up to six digits, as in 12, 30.");
        emit m_context.workspace.reveal(Place::of(
            m_state.document(), {{match.capturedView(1).toInt(), match.capturedView(2).toInt()}, z}));
        return QString();
    });
}

void CellCommands::followPassage()
{
    const Passages passages(m_state.map(), m_state.legend());
    const MapPosition start{m_state.cursor(), m_state.z()};
    if (const rows::Effect *effect = m_state.rows().at(start); effect && effect->link) {
        const World &world = m_context.workspace.world();
        const DocumentId map =
            rows::mapLedTo(world, m_state.book(), world.relativePath(m_state.document()), *effect->link);
        if (map < 0)
            return emit m_context.workspace.refused(tr("No open map has the number that this link names."));
        return emit m_context.workspace.reveal(Place::of(map, effect->link->target));
    }
    QList<Picker::Item> ways;
    for (const Passage passage : passages.from(m_state.level().at(start.cell))) {
        ways.append({{},
                     passage == Passage::Up     ? tr("Up")
                     : passage == Passage::Down ? tr("Down")
                                                : tr("Fall"),
                     {},
                     [this, arrival = passages.follow(start, passage)] {
                         if (!arrival)
                             return emit m_context.workspace.refused(tr(
                                 "This leads nowhere: the game would send a player to the respawn point."));
                         emit m_context.workspace.reveal(Place::of(m_state.document(), arrival->position));
                         if (!arrival->isPartner)
                             emit m_context.workspace.informed(
                                 tr("Nothing matches this exit, so the game would leave a player here."));
                     }});
    }
    if (ways.isEmpty())
        emit m_context.workspace.refused(tr("Put the cursor on stairs, a climb, a pit or open air first."));
    else if (ways.size() == 1)
        ways.first().run();
    else
        new Picker(&m_view, tr("Which way?"), Picker::among(ways));
}

void CellCommands::pinNewRoom()
{
    Workspace &workspace = m_context.workspace;
    if (const Pin *pin = m_view.pinAt(m_state.cursor()))
        return workspace.revealRecord(pin->room);
    QList<Picker::Item> zones;
    for (const DocumentId zone : workspace.world().documents(Document::ZoneFile)) {
        zones.append(
            {icon(Document::ZoneFile), workspace.world().relativePath(zone), {}, [this, &workspace, zone] {
                 const auto created = wj::describeCell(workspace.world(), zone, m_state.document(),
                                                       {m_state.cursor(), m_state.z()});
                 if (workspace.perform(tr("Pin Location"), created.transform(editIn)))
                     workspace.revealRecord({zone, created->record},
                                            workspace.world().game().traits().proseField);
             }});
    }
    if (zones.isEmpty())
        emit workspace.refused(tr("A location needs a zone to live in. Choose File > New Zone first."));
    else if (zones.size() == 1)
        zones.first().run();
    else
        new Picker(&m_view, tr("Add the location to which zone?"), Picker::among(zones));
}

void CellCommands::pinRoom()
{
    const World &world = m_context.workspace.world();
    const auto pin = [this, &world, map = m_state.document(),
                      place = MapPosition{m_state.cursor(), m_state.z()}](RecordAddress room) {
        m_context.workspace.perform(tr("Pin Location"), setPin(world, {room, map, place}));
    };
    new Picker(&m_view, tr("Pin which location to this cell?"), Picker::rooms(world, pin));
}

} // namespace wj
