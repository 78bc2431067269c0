#include "editor/bench/comparison.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/canvas/marks.h"
#include "io/image/picture.h"
#include "io/merge/headings.h"
#include "model/base/tr.h"

#include <QPainter>

namespace tw {

namespace {

constexpr int gapBetweenVersions = 12;

/// The first that differs, if the main one does not.
GridIndex gridToShow(const LevelChange &change, const Game &game)
{
    const std::vector<CellSet> cells =
        change.diff && !game.schema().isLayered ? change.diff->cells : std::vector<CellSet>();
    const auto found = std::ranges::find(cells, false, &CellSet::isEmpty);
    return found == cells.end() ? GridIndex::Main : static_cast<GridIndex>(found - cells.begin());
}

void paintVersion(QPainter &painter, const Scene &scene, GridIndex grid, const Viewport &viewport,
                  const CellSet &changed)
{
    const draw::Saved saved(painter);
    painter.drawImage(viewport.origin, renderLevel(scene, grid, viewport.scale));
    painter.setTransform(viewport.transform(), true);
    const Surface surface{painter, viewport, scene.level.grid(grid).bounds()};
    const CellSet inside = changed.intersected(CellSet(surface.visible));
    if (inside.isEmpty())
        return;
    // The rest steps back, so that the tiles that differ keep their own colours.
    tintCells(surface, CellSet(surface.visible).subtracted(inside), draw::withAlpha(0x10131a, 0.4));
    outlineCells(surface, inside, 0xffc933);
    if (const Rect block = inside.bounds(); viewport.scale < Viewport::smallestPicture) {
        const int margin = qCeil(surface.cells(4));
        markBlock(surface,
                  {block.origin - Point{margin, margin},
                   {block.size.width + 2 * margin, block.size.height + 2 * margin}},
                  0xffc933);
    }
}

} // namespace

Result<Comparison> Comparison::of(Bank before, Bank after, const Storage &storage)
{
    const std::vector<Headings> headings = takeHeadings({&before, &after}, HeadingUse::Comparing);
    Result<std::vector<LevelChange>> changes = changesBetween(before, after, storage);
    if (!changes)
        return changes.error();
    return Comparison{std::move(before), std::move(after), std::move(*changes),
                      changedHeadings(headings[0], headings[1])};
}

QStringList Comparison::bankLines() const
{
    QStringList lines = headingLines;
    if (hasOtherPlayCount())
        lines.append(Tr::tr("%1 was %2 and is %3")
                         .arg(Tr::tr("The number of levels played"))
                         .arg(*before.playCount)
                         .arg(*after.playCount));
    for (const QString &name : descriptionFiles)
        lines.append(Tr::tr("Replaced: %1").arg(name));
    return lines;
}

QStringList Comparison::linesOf(const LevelChange &change) const
{
    QStringList lines;
    if (change.files)
        lines.append(Tr::tr("%1 was %2 and is %3")
                         .arg(Tr::tr("The file"), change.files->first, change.files->second));
    if (change.diff)
        lines += change.diff->lines(*before.find(*change.before)->load(),
                                    *after.find(*change.after)->load());
    return lines;
}

QImage Comparison::pictureOf(const LevelChange &change, const Look &look, QSize room,
                             const QColor &ground) const
{
    const auto levelIn = [](const Bank &bank, std::optional<Slot> slot) {
        std::optional<Level> found;
        if (const DecodedLevel level = slot ? bank.find(*slot)->hold() : nullptr; level && *level)
            found = **level;
        return found;
    };
    const std::array versions{levelIn(before, change.before), levelIn(after, change.after)};
    QImage picture(room, QImage::Format_RGB32);
    picture.fill(ground);
    if (!versions[0] && !versions[1])
        return picture;
    const Game &game = *(versions[1] ? versions[1] : versions[0])->game;
    const GridIndex grid = gridToShow(change, game);
    const CellSet changed = !change.diff ? CellSet()
                            : grid == GridIndex::Main
                                ? change.diff->places(game)
                                : change.diff->cells[static_cast<std::size_t>(grid)];
    // Both at one scale, so that a cell lies at the same height in each.
    Size largest;
    for (const std::optional<Level> &level : versions)
        largest = level ? Size{std::max(largest.width, level->grid(grid).width()),
                               std::max(largest.height, level->grid(grid).height())}
                        : largest;
    const int half = (room.width() - gapBetweenVersions) / 2;
    QPainter painter(&picture);
    for (int left = 0; const std::optional<Level> &level : versions) {
        if (level)
            paintVersion(painter, {*level, look}, grid,
                         Viewport::fitting(largest, {left, 0, half, room.height()},
                                           cellAspectOf(*level->schema)),
                         changed);
        left += half + gapBetweenVersions;
    }
    return picture;
}

Result<QByteArray> Comparison::png() const
{
    constexpr QSize room(1600, 600);
    constexpr std::size_t mostShown = 100;
    constexpr QRgb ground = 0x2a2e37;
    std::vector<LevelChange> shown = changes;
    if (!std::ranges::all_of(shown, &LevelChange::isOnlyMoved))
        std::erase_if(shown, std::mem_fn(&LevelChange::isOnlyMoved));
    if (shown.empty() && !before.levels.empty() && !after.levels.empty())
        shown.push_back({before.filledSlots().front(), after.filledSlots().front()});
    const int rowHeight = room.height() + gapBetweenVersions;
    const auto rows = static_cast<int>(std::clamp<std::size_t>(shown.size(), 1, mostShown));
    QImage band;
    return writePng(
        {room.width(), rows * rowHeight - gapBetweenVersions}, [&](int y, std::span<Cell> row) {
            if (y % rowHeight == 0)
                band = pictureOf(shown.empty() ? LevelChange() : shown[y / rowHeight], Look(), room,
                                 ground);
            for (int x = 0; x < room.width(); ++x)
                row[x] = opaque(
                    Cell{y % rowHeight < room.height() ? band.pixel(x, y % rowHeight) : ground});
        });
}

} // namespace tw
