#include "app/grid/levels/generator_dialog.h"

#include "app/drawing/map_painter.h"
#include "app/grid/level_inputs.h"
#include "core/edits/stamps.h"
#include "core/map/shapes.h"

#include <QRandomGenerator>

#include <cmath>

namespace wj {
namespace {

constexpr int largestSeed = 999'999;
constexpr QSize previewSize(560, 420);

QImage previewOf(MapPainter painter, const MapScene &scene, QRect box, QSize size)
{
    const double fitting =
        std::min({double(size.width()) / box.width(), double(size.height()) / box.height(), 32.0});
    const double side = fitting >= 1 ? std::floor(fitting) : 1 / std::ceil(1 / fitting);
    QImage image(size, QImage::Format_RGB32);
    painter.render(image, scene, (QRectF(box).center() * side - QRectF(image.rect()).center()).toPoint(),
                   side);
    return image;
}

} // namespace

GeneratorDialog::GeneratorDialog(MapState &state, Preferences &preferences, QWidget *parent, int freeZ)
    : QDialog(parent), m_state(state), m_preferences(preferences), m_kind(comboBox(tr("Kind"))),
      m_target(comboBox(tr("Into"))), m_name(lineEdit(tr("Name"))),
      m_z(numberBox(freeZ, -highestLevel, highestLevel)), m_width(numberBox(60, 1, longestLevelSide)),
      m_height(numberBox(40, 1, longestLevelSide)),
      m_seed(numberBox(QRandomGenerator::global()->bounded(1, 10'000), 0, largestSeed)),
      m_preview(plainLabel()), m_caution(plainLabel())
{
    setWindowTitle(tr("Generate"));
    for (const Recipe::Kind kind :
         {Recipe::Cave, Recipe::Dungeon, Recipe::Island, Recipe::Ruin, Recipe::Town})
        m_kind->addItem(nameOf(kind));
    offerTargets(freeZ);
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_form->addRow(tr("&Kind"), m_kind);
    m_form->addRow(tr("&Into"), m_target);
    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("&z, in feet"), m_z);
    m_form->addRow(tr("&Width"), m_width);
    m_form->addRow(tr("&Height"), m_height);
    m_sliders = {addSlider(), addSlider(), addSlider()};
    m_form->addRow(tr("&Seed"), m_seed);
    auto *another = pushButton(
        tr("&Another Seed"), [this] { m_seed->setValue(QRandomGenerator::global()->bounded(largestSeed)); });
    another->setAutoDefault(false);
    m_form->addRow(QString(), another);
    m_form->addRow(plainLabel(
        tr("All the ground is connected. Stairs that lack a partner get one, so paint those first."),
        QPalette::PlaceholderText));
    m_form->addRow(m_caution);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize(previewSize);
    auto *buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QWidget *form = widgetOf(m_form);
    setLayout(columnOf({widgetOf(rowOf({form, m_preview})), buttons}));
    layout()->setContentsMargins(8, 8, 12, 12);
    layout()->setSpacing(10);

    connect(this, &QDialog::rejected, this, [this] { m_job.cancel(); });
    keepSettings();
    connect(m_kind, &QComboBox::currentIndexChanged, this, &GeneratorDialog::showKind);
    connect(m_target, &QComboBox::currentIndexChanged, this, &GeneratorDialog::showTarget);
    for (const QSpinBox *box : {m_z, m_width, m_height, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &GeneratorDialog::generate);
    connect(m_name, &QLineEdit::textChanged, this, &GeneratorDialog::generate);
    m_kind->setFocus();
    showTarget();
}

void GeneratorDialog::offerTargets(int freeZ)
{
    constexpr int mostOffered = 8;
    const auto offer = [&](const QString &text, Target target, QRect under = {}) {
        m_target->addItem(text);
        m_choices.append({target, {m_state.z(), under}, freeZ});
    };
    if (!m_state.selection().isEmpty()) {
        offer(tr("The selection"), Selection);
        offer(tr("A new level under the selection"), NewLevel, m_state.selection().bounds());
    }
    // The stairs at the cursor, and then those that lead down to nothing yet.
    QList<Stairway> ways = waysOf(m_state.map(), m_state.legend());
    const auto isChosen = [this](const Stairway &way) { return way.from.cell == m_state.cursor(); };
    ways.removeIf([&](const Stairway &way) {
        return way.from.z != m_state.z() || (!isChosen(way) && (way.to || way.passage == Passage::Up));
    });
    std::ranges::stable_sort(
        ways, {}, [&](const Stairway &way) { return std::pair(!isChosen(way), way.passage == Passage::Up); });
    for (const Stairway &way : ways.mid(0, mostOffered))
        offerStairs(way);
    offer(tr("A new level"), NewLevel);
    if (!m_state.level().bounds().isEmpty())
        offer(tr("All of this level"), WholeLevel);
}

void GeneratorDialog::offerStairs(const Stairway &way)
{
    const auto &[cell, from] = way.from;
    const bool isUp = way.passage == Passage::Up;
    m_target->addItem(
        (isUp ? tr("A new level over the stairs at %1, %2") : tr("A new level under the stairs at %1, %2"))
            .arg(cell.x())
            .arg(cell.y()));
    // A storey on, or halfway to the partner that they have.
    qint64 z = way.to ? (qint64(from) + way.to->z) / 2 : qint64(from) + (isUp ? 10 : -10);
    while (std::abs(z) < highestLevel && m_state.map().level(int(z)).exists())
        z += (isUp ? 1 : -1) * (way.to ? 1 : 10);
    m_choices.append(
        {NewLevel, {from, {cell, QSize(1, 1)}}, int(std::clamp<qint64>(z, -highestLevel, highestLevel))});
}

void GeneratorDialog::keepSettings()
{
    QSettings &store = m_preferences.store();
    const QRect bounds = m_state.level().bounds();
    m_kind->setCurrentIndex(std::clamp(store.value("generator/kind").toInt(), 0, m_kind->count() - 1));
    m_ownSize = store.value("generator/size", bounds.isEmpty() ? QSize(60, 40) : bounds.size()).toSize();
    const auto keyOf = [this](QSlider *slider) {
        return u"generator/slider%1"_s.arg(m_sliders.indexOf(slider));
    };
    for (QSlider *slider : std::as_const(m_sliders)) {
        const QSignalBlocker quiet(slider);
        slider->setValue(store.value(keyOf(slider), slider->value()).toInt());
    }
    for (const QSpinBox *box : {m_width, m_height}) {
        connect(box, &QSpinBox::valueChanged, this, [this, &store] {
            m_ownSize = {m_width->value(), m_height->value()};
            store.setValue("generator/size", m_ownSize);
        });
    }
    connect(this, &QDialog::finished, this, [this, &store, keyOf] {
        store.setValue("generator/kind", m_kind->currentIndex());
        for (QSlider *slider : std::as_const(m_sliders))
            store.setValue(keyOf(slider), slider->value());
    });
}

void GeneratorDialog::showTarget()
{
    const Choice &choice = m_choices[m_target->currentIndex()];
    const QSize under = choice.anchor.box.size();
    const QSize size = under.width() > 1 && under.height() > 1 ? under : m_ownSize;
    for (const auto &[box, value] :
         {std::pair(m_z, choice.z), {m_width, size.width()}, {m_height, size.height()}}) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    showKind();
}

QSlider *GeneratorDialog::addSlider()
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setValue(50);
    m_form->addRow(new QLabel, slider);
    connect(slider, &QSlider::valueChanged, this, &GeneratorDialog::generate);
    return slider;
}

void GeneratorDialog::showKind()
{
    const QList<QStringList> names{{tr("Open ground"), tr("Halls"), tr("Pools")},
                                   {tr("Rooms"), tr("Room size"), tr("Furnishings")},
                                   {tr("Land"), tr("Bay size"), tr("Forest")},
                                   {tr("Rooms"), tr("Room size"), tr("Set pieces and water")},
                                   {tr("Town size"), tr("Block size"), tr("Trees and landmarks")}};
    for (qsizetype index = 0; QSlider * slider : std::as_const(m_sliders)) {
        slider->setAccessibleName(names[m_kind->currentIndex()][index++]);
        static_cast<QLabel *>(m_form->labelForField(slider))->setText(slider->accessibleName());
    }
    m_name->setPlaceholderText(m_kind->currentText());
    for (QWidget *input : QList<QWidget *>{m_name, m_z, m_width, m_height})
        m_form->setRowVisible(input, target() == NewLevel);
    generate();
}

void GeneratorDialog::generate()
{
    Recipe recipe{Recipe::Kind(m_kind->currentIndex()),
                  quint64(m_seed->value()),
                  m_sliders[0]->value(),
                  m_sliders[1]->value(),
                  m_sliders[2]->value(),
                  mapped(stampsOf(m_state.workspace().world()), &NamedStamp::cells)};
    for (const rows::Effect &effect : m_state.rows().all()) {
        if (effect.position.z == targetZ())
            recipe.keptOpen.set(effect.position.cell, voidGlyph);
        if (effect.link && !effect.leavesMap && effect.link->target.z == targetZ())
            recipe.keptOpen.set(effect.link->target.cell, voidGlyph);
    }
    const Anchor anchor = m_choices[m_target->currentIndex()].anchor;
    const QSize size(m_width->value(), m_height->value());
    const QPoint corner =
        anchor.box.isEmpty() ? m_state.level().bounds().topLeft() : cornerUnder(m_state.map(), anchor, size);
    const Header header{targetZ(), corner.x(), corner.y(),
                        m_name->text().isEmpty() ? m_kind->currentText() : m_name->text()};
    m_isAccepting = false;
    m_job.start(
        [recipe, header, anchor, size, world = m_state.workspace().world(), map = m_state.map(),
         target = target(), selection = m_state.selection(),
         painter = MapPainter(m_preferences.fixedFont(), palette()),
         pixels = previewSize
                  * devicePixelRatio()](const std::stop_token &stop) -> std::pair<Result<Splices>, QImage> {
            if (stop.stop_requested())
                return {};
            const Level level = map.level(header.z);
            const Result<Splices> splices =
                target == NewLevel
                    ? generateLevel(map, header, size, recipe, world.legend())
                          .and_then([&](const Splices &added) {
                              return sparingOtherStairs(map, added, header.z, anchor, world.legend());
                          })
                    : generateInto(map, header.z,
                                   target == Selection ? selection : cellsIn(level, level.bounds()), recipe,
                                   world.legend());
            if (!splices)
                return {splices, {}};
            MapFile after = map;
            after.apply(*splices);
            const Level made = after.level(header.z);
            return {splices,
                    previewOf(painter, {made, world.legend()},
                              target == Selection ? selection.bounds().adjusted(-2, -2, 2, 2) : made.bounds(),
                              pixels)};
        },
        [this](const std::pair<Result<Splices>, QImage> &result) {
            showResult(result.first, result.second);
        });
}

void GeneratorDialog::showResult(const Result<Splices> &splices, const QImage &picture)
{
    m_splices = splices;
    MapFile made = m_state.map();
    const bool isTown = splices && m_kind->currentIndex() == Recipe::Town;
    made.apply(isTown ? *splices : Splices());
    const Cells doors =
        isTown ? cellsWith(made.level(targetZ()), m_state.legend(), LegendEntry::Door) : Cells();
    m_caution->setText(
        isTown
                && (target() == Selection
                        ? m_state.selection().mapped([&](QPoint cell, Glyph) { return doors.at(cell); })
                        : doors)
                       .isEmpty()
            ? Tr::tr("This is too small for a town’s buildings. Try 40 × 30.")
            : QString());
    QPixmap pixmap = QPixmap::fromImage(picture);
    pixmap.setDevicePixelRatio(devicePixelRatio());
    splices ? m_preview->setPixmap(pixmap) : m_preview->setText(splices.error());
    if (std::exchange(m_isAccepting, false))
        accept();
}

void GeneratorDialog::accept()
{
    m_isAccepting = m_job.isRunning();
    if (m_isAccepting || !m_splices)
        return;
    if (!m_state.perform(tr("Generate"), editOf(m_state.document(), m_splices)))
        return;
    m_state.open(m_state.document(), targetZ());
    QDialog::accept();
}

} // namespace wj
