#include "app/forms/players_dialog.h"

#include "app/widgets/banner.h"
#include "app/widgets/progress.h"
#include "app/widgets/theme.h"
#include "core/atlas/players_share.h"
#include "core/map/picture_options.h"
#include "core/store/exports.h"
#include "core/text/lists.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTreeWidget>

#include <set>

namespace wj {
namespace {

constexpr QSize levelSketchSize(260, 260);

/// One pixel for each cell of ground: grey if players get it, and red if they do not.
QPixmap sketchForPlayers(const Level &level, const MapFile &view, const Legend &legend,
                         const QPalette &palette)
{
    const QRect box = level.bounds();
    if (box.isEmpty())
        return {};
    const int stride = (std::max(box.width(), box.height()) - 1) / levelSketchSize.width() + 1;
    QImage image((box.width() - 1) / stride + 1, (box.height() - 1) / stride + 1, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    const QRgb hidden = colourOf(Severity::Error, palette).rgb();
    forEachGround(level, view, legend, [&](QPoint cell, bool isShown) {
        image.setPixel((cell.x() - box.x()) / stride, (cell.y() - box.y()) / stride,
                       isShown ? qRgb(150, 150, 150) : hidden);
    });
    return QPixmap::fromImage(image.scaled(levelSketchSize, Qt::KeepAspectRatio));
}

class PlayersDialog : public FormDialog
{
public:
    PlayersDialog(QWidget *parent, const World &world, DocumentId jar, DocumentId only, Place selection)
        : FormDialog(parent, Tr::tr("What Players Get")), m_draft(world), m_jar(jar), m_only(only),
          m_selection(std::move(selection))
    {
        QLabel *help = plainLabel(
            Tr::tr("Players get what they can walk to from a start without passing a secret or a "
                   "spoiler. Where a map begins, or a script or a portal takes them, mark a start."),
            QPalette::PlaceholderText);
        m_tree->setAccessibleName(Tr::tr("Zones, rooms and levels"));
        m_tree->setHeaderLabels({Tr::tr("Place"), Tr::tr("Marked"), Tr::tr("Left out")});
        m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_tree->setUniformRowHeights(true);
        m_tree->header()->resizeSection(0, 280);
        m_tree->header()->resizeSection(1, 80);
        m_tree->setMinimumSize(640, 340);
        m_sketch->setAccessibleName(Tr::tr("The level’s ground, in red where it is left out"));
        m_sketch->setToolTip(m_sketch->accessibleName());
        m_sketch->setFixedWidth(levelSketchSize.width());
        m_sketch->setAlignment(Qt::AlignCenter);
        QWidget *middle = widgetOf(rowOf({m_tree, m_sketch}));
        middle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        // One row, since a form may give a wrapped label the height that it had at another width.
        add({}, widgetOf(columnOf({m_advice, help, middle,
                                   widgetOf(rowOf({m_spoiler, m_start, nullptr, m_onlyLeftOut}))})));

        connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &PlayersDialog::showSelection);
        connect(m_spoiler, &QCheckBox::clicked, this,
                [this](bool isOn) { mark(marks::Kind::Spoiler, isOn); });
        connect(m_start, &QCheckBox::clicked, this, [this](bool isOn) { mark(marks::Kind::Start, isOn); });
        connect(m_onlyLeftOut, &QCheckBox::toggled, this, &PlayersDialog::filter);
        refresh();
    }

    /// The marks made, or nothing after Cancel.
    std::optional<Edit> review(PlayersPurpose purpose)
    {
        const bool isExporting = purpose == PlayersPurpose::Exporting;
        m_onlyLeftOut->setChecked(isExporting && std::ranges::any_of(m_shares, [](const PlayersShare &share) {
                                      return !share.whole.leftOut.isEmpty();
                                  }));
        goToSelection();
        m_tree->setFocus();
        const bool isAccepted = run([&] {
            if (isExporting && m_checked && std::ranges::none_of(m_shares, &PlayersShare::isShown))
                return Tr::tr("Players would get nothing. Choose a room or a level, and tick “Players "
                              "start here”.");
            return isExporting ? m_checked.error_or(QString()) : QString();
        });
        return isAccepted ? std::optional(*m_draft.result()) : std::nullopt;
    }

private:
    const World &world() const { return m_draft.world(); }

    const PlayersShare &shareOf(QTreeWidgetItem *item) const
    {
        return m_shares[m_tree->indexOfTopLevelItem(item->parent() ? item->parent() : item)];
    }

    const PlayersShare::Part &partOf(QTreeWidgetItem *item) const
    {
        return item->parent() ? shareOf(item).parts[item->data(0, Qt::UserRole).toInt()]
                              : shareOf(item).whole;
    }

    bool has(marks::Kind kind, marks::Spot spot) const
    {
        return m_marked.contains({int(kind), spot.file, spot.record, spot.z});
    }

    void refresh()
    {
        QList<marks::Mark> all;
        QList<PlayersShare> shares;
        runWithProgress(isVisible() ? this : parentWidget(), Tr::tr("Finding what players get…"),
                        [&, world = world()](Progress &) {
                            all = marks::read(world);
                            shares = playersShares(world, all, m_only);
                        });
        m_shares = shares;
        m_checked = checkForPlayers(world(), all);
        m_marked.clear();
        for (const marks::Mark &one : std::as_const(all))
            m_marked.insert({int(one.kind), one.spot.file, one.spot.record, one.spot.z});
        // Marks change no zone or level, so the rows stay as they are.
        for (int index = 0; index < m_shares.size(); ++index) {
            const PlayersShare &share = m_shares[index];
            QTreeWidgetItem *top = index < m_tree->topLevelItemCount() ? m_tree->topLevelItem(index)
                                                                       : new QTreeWidgetItem(m_tree);
            fill(top, share.whole, share.whole.spot.record >= 0);
            for (int row = 0; row < share.parts.size(); ++row) {
                QTreeWidgetItem *item = row < top->childCount() ? top->child(row) : new QTreeWidgetItem(top);
                item->setData(0, Qt::UserRole, row);
                fill(item, share.parts[row], true);
            }
        }
        showAdvice();
        showSelection();
    }

    void fill(QTreeWidgetItem *item, const PlayersShare::Part &part, bool canBeMarked) const
    {
        QStringList words;
        if (canBeMarked && has(marks::Kind::Spoiler, part.spot))
            words.append(Tr::tr("Spoiler"));
        if (canBeMarked && has(marks::Kind::Start, part.spot))
            words.append(Tr::tr("Start"));
        item->setText(0, printable(part.title.simplified()));
        item->setText(1, commaList(words));
        item->setText(2, printable(part.leftOut));
        if (!part.leftOut.isEmpty() && item->isHidden())
            item->setHidden(false);
    }

    void showAdvice()
    {
        if (m_checked)
            return m_advice->hide();
        QList<Banner::Choice> choices;
        if (has(marks::Kind::Spoiler, {}))
            choices.append({Tr::tr("Remove Lost Marks"), [this] {
                                make(marks::remove(world(), m_jar, marks::Kind::Spoiler, {marks::Spot()}));
                            }});
        m_advice->tell(Severity::Error, m_checked.error(), choices);
    }

    void filter(bool isOn)
    {
        for (QTreeWidgetItemIterator item(m_tree); *item; ++item)
            (*item)->setHidden(isOn && (*item)->text(2).isEmpty());
    }

    void goToSelection()
    {
        const RecordAddress room = roomOf(world(), world().locate(m_selection.record));
        const marks::Spot wanted = m_selection.z ? marks::Spot{m_selection.document, -1, *m_selection.z}
                                                 : marks::Spot{room.document, room.record};
        QTreeWidgetItem *current = nullptr;
        for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::NotHidden); *item; ++item) {
            constexpr int fewZones = 8;
            if (!(*item)->parent() && m_shares.size() <= fewZones)
                (*item)->setExpanded(true);
            if (!current || ((*item)->parent() && partOf(*item).spot == wanted))
                current = *item;
        }
        m_tree->setCurrentItem(current);
    }

    /// Those of the selected rows that can take such a mark.
    QList<marks::Spot> chosenFor(marks::Kind kind) const
    {
        QList<marks::Spot> spots;
        for (QTreeWidgetItem *item : m_tree->selectedItems()) {
            if (item->parent() || (kind == marks::Kind::Spoiler && partOf(item).spot.record >= 0))
                spots.append(partOf(item).spot);
        }
        return spots;
    }

    void showSelection()
    {
        for (const auto &[box, kind] :
             {std::pair(m_spoiler, marks::Kind::Spoiler), {m_start, marks::Kind::Start}}) {
            const QList<marks::Spot> spots = chosenFor(kind);
            box->setEnabled(!spots.isEmpty());
            box->setChecked(!spots.isEmpty()
                            && std::ranges::all_of(spots, [&](marks::Spot spot) { return has(kind, spot); }));
        }
        QTreeWidgetItem *item = m_tree->currentItem();
        const marks::Spot spot = item && item->parent() ? partOf(item).spot : marks::Spot();
        const bool isLevel = spot.file >= 0 && spot.record < 0;
        m_sketch->setVisible(std::ranges::any_of(
            m_shares, [this](const PlayersShare &share) { return world()[share.whole.spot.file].isMap(); }));
        m_sketch->setPixmap(isLevel ? sketchForPlayers(world()[spot.file].map().level(spot.z),
                                                       shareOf(item).view, world().legend(), palette())
                                    : QPixmap());
    }

    void mark(marks::Kind kind, bool isOn)
    {
        const QList<marks::Spot> spots = chosenFor(kind);
        if (!isOn)
            return make(marks::remove(world(), m_jar, kind, spots));
        QList<marks::Mark> wanted;
        for (const marks::Spot spot : spots) {
            if (kind == marks::Kind::Start && spot.record < 0)
                wanted += askForStarts(spot);
            else
                wanted.append({kind, spot});
        }
        make(marks::add(world(), m_jar, wanted));
    }

    QList<marks::Mark> askForStarts(marks::Spot level)
    {
        FormDialog dialog(this, Tr::tr("Start on Level %1").arg(level.z));
        QLineEdit *cells = dialog.add(Tr::tr("&Cell, as x,y"), lineEdit(Tr::tr("Cell"), u"12,3"_s));
        dialog.addHint(Tr::tr("For several, put semicolons between them."));
        if (m_selection.document == level.file && m_selection.z == level.z && m_selection.cell)
            cells->setText(u"%1,%2"_s.arg(m_selection.cell->x()).arg(m_selection.cell->y()));
        cells->selectAll();
        QList<marks::Mark> starts;
        const bool isAccepted = dialog.run([&] {
            starts.clear();
            for (const QString &text : cells->text().split(u';')) {
                const QList<int> cell = numbersIn(text);
                if (cell.size() != 2)
                    return Tr::tr("Give x and y with a comma between them, as in 12,3.");
                starts.append({marks::Kind::Start, level, {cell[0], cell[1]}});
            }
            return marks::add(world(), m_jar, starts).error_or(QString());
        });
        return isAccepted ? starts : QList<marks::Mark>();
    }

    void make(const Result<Edit> &edit)
    {
        if (edit)
            m_draft.apply(edit);
        refresh();
        if (!edit)
            m_advice->tell(Severity::Error, edit.error());
    }

    Draft m_draft;
    DocumentId m_jar;
    DocumentId m_only;
    Place m_selection;
    QList<PlayersShare> m_shares;
    std::set<std::array<int, 4>> m_marked; ///< each kind, with its spot
    Result<void> m_checked;
    Banner *m_advice = new Banner;
    QTreeWidget *m_tree = new QTreeWidget;
    QLabel *m_sketch = new QLabel;
    QCheckBox *m_spoiler = new QCheckBox(Tr::tr("A &spoiler"));
    QCheckBox *m_start = new QCheckBox(Tr::tr("&Players start here"));
    QCheckBox *m_onlyLeftOut = new QCheckBox(Tr::tr("List only what is &left out"));
};

} // namespace

bool reviewForPlayers(Workspace &workspace, QWidget *parent, DocumentId only, PlayersPurpose purpose)
{
    emit workspace.flushRequested();
    const DocumentId jar = workspace.settingsJar(marks::jarName);
    const std::optional<Edit> edit =
        PlayersDialog(parent, workspace.world(), jar, only, workspace.selection()).review(purpose);
    return edit && workspace.perform(Tr::tr("Mark for Players"), *edit);
}

} // namespace wj
