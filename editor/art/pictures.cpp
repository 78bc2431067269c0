#include "editor/art/pictures.h"

#include "editor/art/decalpainter.h"
#include "editor/art/drawing.h"

#include <cmath>

namespace tw {
namespace {

void paintArrowHead(QPainter &painter, QPointF tip, QPointF along, const QColor &colour)
{
    const QPointF aside(along.y(), -along.x());
    draw::polygon(
        painter, {tip, tip - along * 0.3 + aside * 0.17, tip - along * 0.3 - aside * 0.17}, colour);
}

/// `viewport` says which part of the level falls on `image`.
void renderPart(QImage &image, TileRenderer &tiles, const Scene &scene, GridIndex grid,
                const Viewport &viewport)
{
    tiles.render(image, scene,
                 {grid, viewport,
                  viewport.cellsIn(image.rect()).intersected(scene.level.grid(grid).bounds())});
    QPainter painter(&image);
    painter.setTransform(viewport.transform());
    paintContents(painter, scene, grid);
}

void paintPath(QPainter &painter, const Guide &guide, const QColor &colour)
{
    const QLineF path(draw::centreOf(guide.from), draw::centreOf(guide.to));
    if (guide.from == guide.to)
        return;
    const QPointF along = (path.p2() - path.p1()) / path.length();
    const QPointF end = path.p2() + along * 0.4;
    paintArrowHead(painter, end, along, colour);
    if (guide.kind == Guide::Kind::Patrol) {
        paintArrowHead(painter, path.p1() - along * 0.4, -along, colour);
        painter.setPen(QPen(colour, 0.09, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(path.p1() - along * 0.1, end - along * 0.3);
        return;
    }
    QPen dots = draw::roundPen(colour, 0.11);
    dots.setDashPattern({0.05, 2.5});
    painter.setPen(dots);
    painter.drawLine(path.p1(), end - along * 0.4);
}

/// What a subject covers, in cells from the top left of its own.
QRectF extentOf(const PictureSubject &subject, const Scene &scene)
{
    const Schema &schema = *scene.level.schema;
    const QSizeF cell = cellSizeOf(schema);
    QRectF all;
    if (const auto *tile = std::get_if<TileRef>(&subject)) {
        // A tuft behind the chief sprite is cut off, so that ground still fills its square.
        for (const Coat &coat : artFor(*scene.level.game).coatsOf(*tile, scene))
            all = coat.part ? coat.part->pieces.front().extentIn(cell, 0) : all;
    } else if (const EntityKind *kind = schema.entityKind(std::get<Entity>(subject).kind);
               kind && kind->look.picture) {
        for (const FigurePart &part : kind->look.picture->parts)
            all |= part.pieces.front().extentIn(cell, 0);
    }
    const QRectF cells = QTransform::fromScale(1 / cell.width(), 1 / cell.height()).mapRect(all);
    return all.isEmpty() || draw::unitSquare.contains(cells) ? draw::unitSquare : cells;
}

/// Draws the whole subject in the middle of a square, in cells of that `aspect`.
QImage fittedSubject(const Scene &scene, const PictureSubject &subject, int side, double aspect)
{
    const auto *tile = std::get_if<TileRef>(&subject);
    const Art &art = artFor(*scene.level.game);
    const Backdrop *backdrop = backdropOf(*scene.level.schema, scene.level.properties);
    const QRectF extent = extentOf(subject, scene);
    const double scale = 1 / std::max({extent.width(), extent.height() * aspect, 1.0, aspect});
    return draw::picture(side, QImage::Format_ARGB32_Premultiplied, [&](QPainter &painter) {
        if (tile && tile->grid == GridIndex::Main && backdrop)
            painter.fillRect(draw::unitSquare, toColour(backdrop->colour));
        painter.translate(draw::middle);
        painter.scale(scale, scale * aspect);
        painter.translate(-extent.center());
        if (tile)
            art.paintTile(painter, *tile, scene);
        else
            art.paintEntity(painter, std::get<Entity>(subject), scene);
    });
}

QImage subjectPicture(const Scene &scene, const PictureSubject &subject, int side, double aspect)
{
    const auto *tile = std::get_if<TileRef>(&subject);
    const bool isLayered = scene.level.schema->isLayered;
    if (!tile || scene.level.schema->scenery || (isLayered && tile->grid != GridIndex::Main))
        return fittedSubject(scene, subject, side, aspect);
    // Among blank cells, so that a wall shows all of its edges.
    Level lone = isLayered ? scene.level.game->emptyLevel() : scene.level;
    for (std::size_t i = 0; isLayered && i < lone.grids.size(); ++i)
        lone.grids[i] = Grid({3, 3}, lone.game->schema().grids[i].blank);
    lone.grid(tile->grid) = Grid({3, 3}, lone.game->grid(tile->grid).blank);
    lone.grid(tile->grid).set({1, 1}, tile->cell);
    QImage image(side, side, QImage::Format_RGB32);
    const Viewport viewport{static_cast<double>(side), {-side, -side}};
    TileRenderer().render(image, {lone, scene.look}, {tile->grid, viewport, {{1, 1}, {1, 1}}});
    return image;
}

} // namespace

void paintContents(QPainter &painter, const Scene &scene, GridIndex grid)
{
    const Art &art = artFor(*scene.level.game);
    const draw::Saved saved(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    art.paintOver(painter, grid, scene);
    if (grid == GridIndex::Main || scene.level.schema->isLayered)
        paintEntities(painter, scene);
}

void paintEntities(QPainter &painter, const Scene &scene, double seconds)
{
    const Art &art = artFor(*scene.level.game);
    const Schema &schema = *scene.level.schema;
    const bool hasTrueSizes = schema.scenery && schema.scenery->cellSize;
    const Rect near{{-limits::cellsPerSide, -limits::cellsPerSide},
                    {3 * limits::cellsPerSide, 3 * limits::cellsPerSide}};
    for (const Entity &entity : scene.level.entities) {
        if (!near.contains(entity.at))
            continue;
        const draw::Saved each(painter);
        QRectF area = draw::areaOf(entity);
        const TileLook &look = schema.entityKind(entity.kind)->look;
        const bool isTrue = hasTrueSizes && look.picture;
        if (entity.size != Extent() && !isTrue) {
            const QColor colour = toColour(look.colour);
            painter.setPen(draw::hairPen(colour, 1.5));
            painter.setBrush(draw::withAlpha(colour, 0.25));
            painter.drawRect(area);
        }
        if (!isTrue) {
            // A large sign would hide what lies in the area.
            const double side =
                std::min({area.width(), area.height(), look.picture ? area.width() : 1.5});
            area = {area.center() - draw::middle * side, QSizeF(side, side)};
        }
        if (look.picture) {
            for (const FigurePart &part : look.picture->parts)
                paintPart(painter, part, area, schema, seconds);
            continue;
        }
        painter.translate(area.topLeft());
        painter.scale(area.width(), area.height());
        art.paintEntity(painter, entity, scene);
    }
}

void paintGuides(QPainter &painter, const Scene &scene, const std::set<std::size_t> &emphasised)
{
    for (const Guide &guide : scene.level.game->guides(scene.level)) {
        const draw::Saved saved(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        if (guide.kind == Guide::Kind::Goal) {
            painter.translate(draw::cornerOf(guide.from));
            painter.setOpacity(0.55);
            artFor(*scene.level.game).paintGoal(painter, scene);
            continue;
        }
        const QColor usual(guide.kind == Guide::Kind::Patrol ? 0x1b7f37 : 0xc9261c);
        painter.setOpacity(guide.entity && emphasised.contains(*guide.entity) ? 1 : 0.6);
        paintPath(painter, guide, scene.colour(LookRole::EnemyPath, usual));
    }
    paintFields(painter, scene.level, emphasised);
}

Viewport boardViewport(const PlayFrame &frame)
{
    constexpr double mostRowsShown = 30;
    const Size cells = frame.scene.level.size();
    const double aspect = cellAspectOf(*frame.scene.level.schema);
    const Viewport whole = Viewport::fitting(cells, {{}, frame.size}, aspect);
    Viewport near =
        viewportOf(frame.scene.level, frame.size.height() / mostRowsShown / std::min(aspect, 1.0));
    if (whole.scale >= near.scale)
        return whole;
    const QPointF eye = near.inPixels(frame.eye.value_or(draw::centreOf(frame.play.position())));
    const auto originFor = [](double looked, double board, double screen) {
        return qRound(board <= screen ? (screen - board) / 2
                                      : std::clamp(screen / 2 - looked, screen - board, 0.0));
    };
    near.origin = {originFor(eye.x(), cells.width * near.scale, frame.size.width()),
                   originFor(eye.y(), cells.height * near.rowHeight(), frame.size.height())};
    return near;
}

void paintWholeBoard(QPainter &painter, const PlayFrame &frame)
{
    const Rect cells = frame.scene.level.grid().bounds();
    QImage image(frame.size, QImage::Format_RGB32);
    const Viewport viewport = boardViewport(frame);
    image.fill(Qt::black);
    frame.tiles.render(image, frame.scene,
                       {.viewport = viewport,
                        .cells = viewport.cellsIn(image.rect()).intersected(cells),
                        .seconds = frame.seconds});
    painter.drawImage(0, 0, image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(viewport.transform(), true);
}

Viewport viewportOf(const Level &level, double scale)
{
    return {Viewport::usableScale(scale), {}, cellAspectOf(*level.schema)};
}

QImage renderLevel(const Scene &scene, GridIndex grid, double scale)
{
    const Viewport viewport = viewportOf(scene.level, scale);
    const Rect cells = scene.level.grid(grid).bounds();
    QImage image(viewport.pixelsOf(cells).size(), QImage::Format_RGB32);
    if (image.isNull())
        return image;
    TileRenderer tiles;
    renderPart(image, tiles, scene, grid, viewport);
    return image;
}

Result<QByteArray> renderLevelPng(const Scene &scene, int scale)
{
    constexpr int pixelsPerBand = 2'000'000;
    const Viewport viewport = viewportOf(scene.level, scale);
    const QRect whole = viewport.pixelsOf(scene.level.grid().bounds());
    const Size size{whole.width(), whole.height()};
    QImage band(size.width, std::clamp(pixelsPerBand / size.width, 1, size.height),
                QImage::Format_RGB32);
    TileRenderer tiles;
    return writePng(size, [&](int y, std::span<Cell> row) {
        if (y % band.height() == 0)
            renderPart(band, tiles, scene, GridIndex::Main, viewport.seenFrom({0, y}));
        const auto *colours = reinterpret_cast<const QRgb *>(band.constScanLine(y % band.height()));
        std::transform(colours, colours + size.width, row.begin(),
                       [](QRgb colour) { return opaque(Cell{colour}); });
    });
}

QImage renderThumbnail(const Scene &scene, GridIndex grid, QSize room)
{
    const Size cells = scene.level.grid(grid).size();
    const QSizeF size(cells.width, cells.height * cellAspectOf(*scene.level.schema));
    const QSizeF exact = size.scaled(room, Qt::KeepAspectRatio);
    const QSize fitted =
        QSize(qFloor(exact.width() + 1e-6), qFloor(exact.height() + 1e-6)).expandedTo({1, 1});
    // Drawn larger and then reduced, so that thin walls fade instead of vanishing.
    const double scale =
        std::min(2.0 * room.width() / size.width(), 2.0 * room.height() / size.height());
    return renderLevel(scene, grid, scale < 1 ? scale : std::ceil(scale))
        .scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage levelPicture(const Scene &scene, QSize room)
{
    const QImage own = artFor(*scene.level.game).icon(scene, room);
    return own.isNull() ? renderThumbnail(scene, GridIndex::Main, room) : own;
}

QImage renderSubject(const Scene &scene, const PictureSubject &subject, int side)
{
    return subjectPicture(scene, subject, side, cellAspectOf(*scene.level.schema));
}

PicturePainter tilesetPainter()
{
    return [](const Level &level, const PictureSubject &subject, int side) {
        return toPixels(subjectPicture({level, Look()}, subject, side, 1));
    };
}

Result<QByteArray> bankPicturePng(const Bank &bank)
{
    constexpr int mostShown = 60;
    constexpr QSize room(320, 240);
    constexpr int gap = 16;
    constexpr int heading = 28;
    constexpr QSize step(room.width() + gap, room.height() + heading + gap);
    const int count = std::clamp(bank.count(), 1, mostShown);
    const int columns = std::min(6, static_cast<int>(std::ceil(std::sqrt(count))));
    QImage image(columns * step.width() + gap,
                 (count + columns - 1) / columns * step.height() + gap, QImage::Format_RGB32);
    image.fill(0x14161c);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; const auto &[slot, ref] : bank.levels) {
        if (slot == Slot::Menu || index == count)
            continue;
        const Result<Level> level = ref.load();
        if (!level)
            return level.error();
        const QPoint corner(gap + index % columns * step.width(),
                            gap + index / columns * step.height());
        draw::digits(painter, slotText(slot), corner + QPoint(room.width() / 2, heading / 3),
                     heading / 2.0, Qt::white);
        const QImage picture = renderThumbnail({*level, Look()}, GridIndex::Main, room);
        painter.drawImage(corner + QPoint((room.width() - picture.width()) / 2, heading), picture);
        ++index;
    }
    painter.end();
    return writePng(toPixels(image));
}

} // namespace tw
