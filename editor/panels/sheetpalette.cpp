#include "editor/panels/panels.h"
#include "editor/panels/tilesheets.h"
#include "editor/tools/drag.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/elidedlabel.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/metrics.h"
#include "editor/widgets/sheetview.h"
#include "io/games/games.h"
#include "io/image/sprites.h"
#include "model/base/tr.h"

namespace tw {
namespace {

class SheetPalette final : public QWidget
{
public:
    SheetPalette(Workspace &workspace, QWidget &canvas, std::function<void(bool)> setOffered)
        : m_workspace(workspace), m_setOffered(std::move(setOffered))
    {
        m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setLayout(columnLayout(
            {m_choice, {m_view, 1}, rowLayout({{m_brushName, 1}, m_view->makeZoomButtons()})},
            QMargins(metrics::margin, metrics::gap, metrics::gap, 2), 2));
        setFirstControl(*this, m_view);
        connect(m_choice, &QComboBox::activated, this, [this](int index) {
            showSheet(index);
            markBrush();
        });
        connect(m_view, &SheetView::picked, this, &SheetPalette::pick);
        connect(m_view, &SheetView::activated, &canvas, qOverload<>(&QWidget::setFocus));
        followNowAndOn(workspace, this, [this] { followGrid(); });
        connect(&workspace, &Workspace::toolsChanged, this, &SheetPalette::followBrush);
    }

private:
    /// A stamp that was picked here.
    struct Picked
    {
        Clip stamp;
        BlobId sheet;
        Rect block;
    };

    /// Null unless the sheets are those of the grid being edited, and there are any.
    const TileSheet *shown() const
    {
        const bool isCurrent = m_workspace.level() && m_spec == &m_workspace.gridSpec();
        return isCurrent && !m_sheets.empty() ? &m_sheets[m_choice->currentIndex()] : nullptr;
    }

    bool isPickedInHand() const { return m_picked && m_workspace.tools().stamp == m_picked->stamp; }

    QString nameOf(const TileSheet &sheet) const
    {
        for (const auto &[name, file] : gameFilesOf(*m_workspace.level()->game).definition.files) {
            if (file.identity() == sheet.whole.image.identity())
                return fileNameOf(name);
        }
        return sheet.tiles.begin()->second->name;
    }

    void followGrid()
    {
        if (!m_workspace.level() || m_spec == &m_workspace.gridSpec())
            return;
        m_schema = m_workspace.level()->schema;
        m_spec = &m_workspace.gridSpec();
        m_sheets = sheetsOf(*m_spec);
        const QString former = m_choice->currentText();
        m_choice->clear();
        for (const TileSheet &sheet : m_sheets)
            m_choice->addItem(nameOf(sheet));
        m_choice->setVisible(m_sheets.size() > 1);
        m_setOffered(!m_sheets.empty());
        if (m_sheets.empty()) {
            m_view->showSheet({}, {});
            return;
        }
        showSheet(std::max(0, m_choice->findText(former)));
        // A block of the sheet is meant for whichever layer is being edited.
        if (isPickedInHand() && m_picked->sheet == shown()->whole.image.identity())
            takeBlock(m_picked->block, m_workspace.tools().tool);
        followBrush();
    }

    void showSheet(int index)
    {
        m_choice->setCurrentIndex(index);
        const TileSheet &sheet = m_sheets[index];
        m_view->showSheet(imageOf(sheet.whole), sheet.cut, [&sheet](Point place) {
            const auto found = sheet.tiles.find(place);
            return found == sheet.tiles.end() ? QString() : found->second->name;
        });
    }

    const TileKind *tileInHand() const
    {
        const Toolbox &tools = m_workspace.tools();
        return tools.holdsTile() ? m_spec->tileOf(tools.cell) : nullptr;
    }

    /// Turns to the sheet of a tile that was chosen in another way.
    void followBrush()
    {
        if (!shown())
            return;
        const TileKind *tile = tileInHand();
        if (std::exchange(m_followed, tile) != tile && tile && !shown()->placeOf(*tile)) {
            const auto own = std::ranges::find_if(
                m_sheets, [&](const TileSheet &sheet) { return sheet.placeOf(*tile).has_value(); });
            if (own != m_sheets.end())
                showSheet(static_cast<int>(own - m_sheets.begin()));
        }
        markBrush();
    }

    void markBrush()
    {
        if (!shown())
            return;
        const TileKind *tile = tileInHand();
        std::optional<Rect> block;
        if (const std::optional<Point> place = tile ? shown()->placeOf(*tile) : std::nullopt)
            block = Rect{*place, {1, 1}};
        else if (isPickedInHand() && m_picked->sheet == shown()->whole.image.identity())
            block = m_picked->block;
        m_view->mark(block);
        const std::optional<Clip> &stamp = m_workspace.tools().stamp;
        m_brushName->setText(tile    ? tile->name
                             : stamp ? Tr::tr("Stamp, %1").arg(sizeText(stamp->cells.size()))
                                     : QString());
    }

    void pick(Rect block)
    {
        if (shown() && !takeBlock(block, {}))
            Q_EMIT m_workspace.message(Tr::tr("This picture is no tile."));
    }

    /// One tile becomes the brush, and more a stamp. False if there is none in the block.
    bool takeBlock(Rect block, std::optional<Tool> kept)
    {
        std::vector<Span> spans;
        for (const auto &[place, tile] : shown()->tiles) {
            if (block.contains(place))
                spans.push_back({place.y, place.x, place.x + 1});
        }
        const CellSet places(std::move(spans));
        if (places.isEmpty())
            return false;
        const Rect used = places.bounds();
        Clip stamp{m_workspace.level()->game, m_schema, m_workspace.grid(),
                   Grid(used.size, m_spec->blank), places.translated(-used.origin)};
        places.forEach([&](Point place) {
            stamp.cells.set(place - used.origin, shown()->tiles.at(place)->cell);
        });
        m_picked = Picked{stamp, shown()->whole.image.identity(), block};
        m_workspace.changeTools([&](Toolbox &tools) {
            if (places.count() == 1)
                tools.take(stamp.cells.at({0, 0}));
            else
                tools.take(stamp);
            tools.tool = kept.value_or(tools.tool);
        });
        return true;
    }

    Workspace &m_workspace;
    std::function<void(bool)> m_setOffered;
    QComboBox *m_choice = comboBox(Tr::tr("Sheet"));
    SheetView *m_view = new SheetView(SheetView::Picking::Block);
    ElidedLabel *m_brushName = new ElidedLabel(Tr::tr("Brush"));
    std::shared_ptr<const Schema> m_schema; ///< Keeps alive what the sheets point into.
    const GridSpec *m_spec = nullptr;
    std::vector<TileSheet> m_sheets;
    const TileKind *m_followed = nullptr;
    std::optional<Picked> m_picked;
};

} // namespace

QWidget *makeSheetPalette(Workspace &workspace, QWidget &canvas,
                          std::function<void(bool)> setOffered)
{
    return new SheetPalette(workspace, canvas, std::move(setOffered));
}

} // namespace tw
