#pragma once

#include "editor/art/tilerenderer.h"
#include "io/image/picture.h"
#include "model/bank/bank.h"
#include "model/schema/scenery.h"

#include <set>

/// Whole pictures made from the art: of a level, a tile or an entity.
namespace tw {

/// The entities and whatever else lies over a grid's cells. The painter's units are cells.
void paintContents(QPainter &painter, const Scene &scene, GridIndex grid);
void paintEntities(QPainter &painter, const Scene &scene, double seconds = 0);
/// The lines of fire, patrols and goals; those of `emphasised` entities stronger.
void paintGuides(QPainter &painter, const Scene &scene, const std::set<std::size_t> &emphasised);
/// That of a field's lines and handles.
QColor fieldColour(const FieldSpec &spec);
/// Where a line from the middle of `area` to `place` leaves it. Lines hide no entity's picture.
QPointF edgeTowards(const QRectF &area, QPointF place);
/// The entities' points, paths, links and directions, in units of cells. Those that a game shows
/// in its own way are left out.
void paintFields(QPainter &painter, const Level &level, const std::set<std::size_t> &emphasised);

/// For play: the main grid in the middle of the screen or, if its cells would then be too small,
/// the part around the player.
Viewport boardViewport(const PlayFrame &frame);
/// Draws that, and leaves the painter in units of cells.
void paintWholeBoard(QPainter &painter, const PlayFrame &frame);

/// The view of a level from its top left, with cells that are about `scale` wide.
Viewport viewportOf(const Level &level, double scale);
QImage renderLevel(const Scene &scene, GridIndex grid, double scale);
/// The main grid as a PNG, drawn and packed a band at a time so that it is never all in memory.
Result<QByteArray> renderLevelPng(const Scene &scene, int scale);
/// As large as fits in `room`, keeping its shape.
QImage renderThumbnail(const Scene &scene, GridIndex grid, QSize room);
/// The picture that stands for a level in the bank, as large as fits in `room`.
QImage levelPicture(const Scene &scene, QSize room);
/// One tile, or one entity or tile of an upper layer on a transparent ground. What is larger than a
/// cell is shrunk to fit.
QImage renderSubject(const Scene &scene, const PictureSubject &subject, int side);
/// `renderSubject` for formats that write tilesets. There a cell is square, whatever its game says.
PicturePainter tilesetPainter();

/// The levels side by side under their numbers, for players to look at. A long bank shows its
/// first sixty.
Result<QByteArray> bankPicturePng(const Bank &bank);

} // namespace tw
